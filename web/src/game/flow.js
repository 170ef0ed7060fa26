// The flow of play: a command of the player's, and then each step that Python says comes next.

import { Refusal, Stale } from "../python/client.js";
import { finish, persist } from "../python/patience.js";
import { dismiss, notify } from "../state/notices.js";
import { change } from "../state/reactive.js";
import { settings } from "../storage/settings.js";
import { live } from "./game.js";
import { pace } from "./pace.js";
import { interruptWith, jobs } from "./queue.js";
import { show, timeOnShow, waitThinking } from "./showing.js";
import { shown } from "./shown.js";

let isReading = false;

/**
 * Interrupt whatever is going on with a command, and then let play carry on.
 * @param {(at: string) => Promise<Py.Update | null>} command It is given the position on show.
 * @param {{takesMoves?: boolean}} [meanwhile]
 * @returns {Promise<void>} Settles once the reply is on show, or Python has refused.
 */
export function perform(command, { takesMoves = false } = {}) {
  change(shown, { isWaiting: !takesMoves, isPlayingOut: false });
  return interruptWith(async (isCurrent) => {
    try {
      const update = await finish(() => command(shown.state?.at ?? ""));
      if (update) await show(update, isCurrent);
    } finally {
      if (isCurrent()) {
        shown.isWaiting = false;
        carryOn();
      }
    }
  });
}

/** @param {unknown} error A refusal is shown as a notice. */
export function report(error) {
  if (error instanceof Stale) return;
  if (!(error instanceof Refusal)) throw error;
  const run = () => {
    dismiss("refusal");
    carryOn();
  };
  notify("refusal", error.message, nextStep() ? { label: "Try again", run } : undefined);
}

/** Take every step that needs no decision from the player. */
export function carryOn() {
  if (shown.isWaiting) return; // The command under way will carry on when it is done.
  interruptWith(async (isCurrent) => {
    const goesOn = () => isCurrent() && !(isReading && live.game.waitsForReader);
    for (let step = nextStep(); step && goesOn(); step = nextStep()) {
      const [{ action, move }, { game }, at] = [step, live, shown.state?.at ?? ""];
      if (step.pause !== "none") await waitThinking(pauseBefore(step));
      const take = () => (action === "move" ? game.move(at, move) : game.advance(at));
      const update = await persist(take, goesOn);
      if (update) await show(update, isCurrent);
    }
  }).catch(report);
}

function nextStep() {
  const consents = { autoPlay: settings.autoPlay, playOut: shown.isPlayingOut };
  const own = shown.state?.next.find(({ consent }) => !consent || consents[consent]);
  return live.game.catchUp ?? own;
}

/** @param {Py.Step} step */
function pauseBefore(step) {
  const { flight, pause } = pace(shown.isPlayingOut || step.pause === "short");
  // Online, a bot has been thinking at the host's since the last move was shown.
  return flight + pause - (live.game.catchUp ? timeOnShow() : 0);
}

/** @param {boolean} isOpen Whether a panel covers the table. */
export function setReading(isOpen) {
  const hasEnded = isReading && !isOpen;
  isReading = isOpen;
  if (hasEnded && live.game.waitsForReader) carryOn();
}

/** Show what has happened elsewhere, without hurrying what is being shown already. */
export function nudge() {
  if (!jobs.backlog && live.game.catchUp) carryOn();
}

/** @param {import("./game.js").Game} game Call this from within a command. */
export async function switchTo(game) {
  const left = live.game;
  live.game = game;
  if (left !== game) await left.leave();
}

/** @param {Py.TableRules | null} table The rules of the match to come. */
export function clearTable(table) {
  change(shown, {
    state: null,
    sheet: [],
    hint: null,
    news: "",
    isPreview: false,
    earlyMove: "",
    table,
  });
}
