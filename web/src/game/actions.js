// What the player can do to the match on the table.

import { ask, python } from "../python/client.js";
import { consult } from "../python/patience.js";
import { announce } from "../state/notices.js";
import { change } from "../state/reactive.js";
import { carryOn, perform, report } from "./flow.js";
import { isLocal, live } from "./game.js";
import { isWatched, localGame } from "./local-game.js";
import { keepEarlyMove, withMoveTaken } from "./preview.js";
import { showHint } from "./showing.js";
import { isLegal, shown } from "./shown.js";

/** @param {string} move */
export function play(move) {
  const { state } = shown;
  if (!state || !isLegal(move)) return;
  if (python.ready && !shown.isPreview) {
    // A hint on show has already said what each move costs.
    const isChecked =
      isWatched() && isLocal() && (!shown.hint || !["", move].includes(shown.hint.stopped));
    perform(() => (isChecked ? localGame.checkedMove : live.game.move)(state.at, move)).catch(
      report,
    );
  } else {
    keepEarlyMove(state, move);
    change(shown, withMoveTaken(state, move));
    announce(`You chose ${shown.earlyMove}. The game is still loading.`);
  }
}

export const undo = () => perform((at) => live.game.undo(at)).catch(report);

export const resign = () => perform(localGame.resign).catch(report);

export function handOver() {
  if (!shown.isWaiting) perform(localGame.handOver).catch(report);
}

export function playOut() {
  shown.isPlayingOut = true;
  carryOn();
}

/** The player may move while the coach thinks, and then has had no hint. */
export async function askForHint() {
  if (!shown.state || shown.hint || shown.hintComingAt === shown.state.at) return;
  const { at } = shown.state;
  const isWanted = () => shown.state?.at === at && shown.state.legal.length && !shown.isWaiting;
  shown.hintComingAt = at;
  try {
    await consult(() => live.game.workAhead(at, "hint"), isWanted);
    if (isWanted()) await perform(() => live.game.hint(at));
    await settleHint(at);
  } catch (error) {
    report(error);
  } finally {
    if (shown.hintComingAt === at) shown.hintComingAt = "";
  }
}

/** @param {string} at */
async function settleHint(at) {
  const isWanted = () => shown.state?.at === at && shown.hint?.is_settled === false;
  const settled = await consult(() => ask("settled-hint", { at }), isWanted);
  if (settled && isWanted()) showHint(settled);
}

export async function showEarlierHands() {
  const [first] = shown.sheet;
  const { rows } = await ask("earlier-rows", { before: first.index });
  if (shown.sheet[0] === first) shown.sheet = [...rows, ...shown.sheet];
}
