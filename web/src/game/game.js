// The live match: sends commands one at a time, and shows each reply's events in turn.

import { announce, dismiss, notify } from "../notices.js";
import { python, Refusal, Stale } from "../python/client.js";
import { consult, persist } from "../python/patience.js";
import { redraw } from "../redraw.js";
import { settings } from "../storage/settings.js";
import { animate, gatherTrick } from "../table/motion.js";
import { sound } from "../table/sound.js";
import { dropIfUnplayed } from "./autosave.js";
import { exchange, sheetAfter, workAhead } from "./exchange.js";
import { pace, skipWait, wait } from "./pace.js";
import { previewOf, withMoveTaken } from "./preview.js";

export const game = {
  /** @type {Snapshot | null} The table on show. */
  state: null,
  /** @type {ScoredHand[]} */
  sheet: [],
  /** @type {TableRules | null} */
  table: null,
  /** @type {Save | null} */
  save: null,
  /** @type {Hint | null} For this turn, once it has been asked for. */
  hint: null,
  isHintComing: false,
  /** @type {Remote | null} At an online table, where the moves go. */
  remote: null,
  news: "",
  /** From a command's sending until its reply is on show, no move is taken. */
  isWaiting: false,
  isPlayingOut: false,
  isHeld: false,
};

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let latestJob = 0;
let jobsLeft = 0;
let lastShownAt = 0;

/** @param {string} move */
export const isLegal = (move) =>
  !python.problem && !game.isWaiting && Boolean(game.state?.legal.includes(move));

/** @param {string} move */
export function play(move) {
  const { state } = game;
  if (!state || !isLegal(move)) return;
  if (!python.ready) game.state = withMoveTaken(state, move);
  run("move", { move, at: state.at });
}

/**
 * Put a saved match on the table. If it was the last one drawn, a move can be made at once.
 * @param {Save} save
 */
export function sitDown(save) {
  const preview = !game.state && previewOf(save);
  if (!preview) return send("open", { save });
  Object.assign(game, preview);
  redraw();
  return enqueue(async (isCurrent) => {
    const update = await exchange("open", { save });
    game.sheet = update.sheet?.rows ?? [];
    if (isCurrent()) await show(update, isCurrent);
    if (isCurrent()) carryOn();
  });
}

export function undo() {
  run("undo", { skip_forced: settings.autoPlay });
}

/** The player may move while the coach thinks, and then has had no hint. */
export async function askForHint() {
  if (game.hint || game.isHintComing) return;
  const at = game.state?.at;
  const isWanted = () => game.state?.at === at && game.state?.legal.length && !game.isWaiting;
  game.isHintComing = true;
  redraw();
  try {
    await consult(() => workAhead("hint", at), isWanted);
    if (isWanted()) await send("hint", { at });
  } catch (error) {
    report(error);
  } finally {
    game.isHintComing = false;
    redraw();
  }
}

export function playOut() {
  game.isPlayingOut = true;
  carryOn();
}

/** @param {boolean} isHeld The bots wait while the player is reading something else. */
export function hold(isHeld) {
  game.isHeld = isHeld;
  if (!isHeld && (game.state || game.remote)) carryOn();
}

/** Show what has happened at an online table, without hurrying what is being shown already. */
export function nudge() {
  if (!jobsLeft && game.remote?.isBehind()) carryOn();
}

/**
 * Leave the match on the table for an online one, once any command under way has been answered.
 * @param {TableRules | null} table
 * @param {Remote} remote
 */
export async function goRemote(table, remote) {
  await enqueue(async () => {
    Object.assign(game, { remote, isWaiting: false });
    clearTable(table);
  });
  carryOn();
}

/** @param {TableRules | null} table The rules of the match to come. */
export function clearTable(table) {
  if (game.save) dropIfUnplayed(game.save);
  Object.assign(game, { state: null, sheet: [], save: null, hint: null, news: "", table });
  redraw();
}

/**
 * As `send`, with a refusal shown as a notice.
 * @param {TableCommand} command
 * @param {object} fields
 */
export function run(command, fields) {
  send(command, fields).catch(report);
}

/**
 * Interrupt whatever is going on with a command, and then let play carry on.
 * @param {TableCommand} command
 * @param {object} fields
 * @returns {Promise<void>} Settles once the reply is on show, or Python has refused.
 */
export function send(command, fields) {
  game.isWaiting = true;
  game.isPlayingOut = false;
  redraw();
  return enqueue(async (isCurrent) => {
    try {
      await show(await exchange(command, fields), isCurrent);
    } finally {
      if (isCurrent()) {
        game.isWaiting = false;
        redraw();
        carryOn();
      }
    }
  });
}

/**
 * A command that leaves the position as it is, and so interrupts nothing.
 * @param {TableCommand} command
 */
export const sendQuietly = (command) =>
  afterJobs(async () => show(await exchange(command, {}), () => false));

/** @param {(isCurrent: () => boolean) => Promise<void>} work */
function enqueue(work) {
  const job = ++latestJob;
  skipWait();
  return afterJobs(() => work(() => job === latestJob));
}

/** @param {() => Promise<void>} work */
export function afterJobs(work) {
  const done = queue.then(work);
  jobsLeft++;
  queue = done.catch(() => {}).then(() => jobsLeft--);
  return done;
}

/** Settles when the jobs now queued are done. Null if there are none. */
export const jobs = () => (jobsLeft ? queue : null);

/** @param {unknown} error */
function report(error) {
  if (error instanceof Stale) return;
  if (!(error instanceof Refusal)) throw error;
  const run = () => {
    dismiss("refusal");
    carryOn();
  };
  notify("refusal", error.message, unaskedMove() ? { label: "Try again", run } : undefined);
}

/** Make every move that needs no decision from the player. */
function carryOn() {
  if (game.isWaiting) return; // The command under way will carry on when it is done.
  enqueue(async (isCurrent) => {
    const goesOn = () => isCurrent() && !game.isHeld;
    for (let next = unaskedMove(); next && goesOn(); next = unaskedMove()) {
      const { flight, pause } = pace(game.isPlayingOut || game.state?.phase === "draw");
      const { command } = next;
      // Online, a bot has been thinking at the host's since the last move was shown.
      const spent = command === "next" ? performance.now() - lastShownAt : 0;
      if (isWorthAPause(command)) await waitThinking(flight + pause - spent, game.state);
      const update = await persist(() => exchange(command, { ...next }), goesOn);
      if (update) await show(update, isCurrent);
    }
  }).catch(report);
}

/**
 * Wait, and meanwhile let Python work on what comes next.
 * @param {number} milliseconds
 * @param {Snapshot | null} state The position that Python has reached.
 * @param {boolean} [isParNext]
 */
async function waitThinking(milliseconds, state, isParNext = false) {
  const command = isParNext ? "par" : isBotsTurn(state) && !game.remote ? "bot" : null;
  let isOver = milliseconds <= 0;
  const isWanted = () => !isOver && !game.isHeld;
  // Whatever is wrong will come up again when the command is due.
  if (command) persist(() => workAhead(command, state?.at), isWanted).catch(() => {});
  await wait(milliseconds);
  isOver = true;
}

/** @param {Snapshot | null} state */
const isBotsTurn = (state) =>
  Boolean(state && state.turn !== null && state.seats[state.turn].level);

/** @param {TableCommand} command A person's move is shown the moment that it arrives. */
const isWorthAPause = (command) => command !== "next" || isBotsTurn(game.state);

/** @returns {{command: TableCommand, move?: string} | null} */
function unaskedMove() {
  const { state, remote } = game;
  if (remote?.isBehind()) return { command: "next" };
  if (!state || state.turn === null) return null;
  if (state.awaited) return null;
  if (state.turn !== state.player) return remote ? null : { command: "bot" };
  if (state.automatic) return { command: "move", move: state.automatic };
  if (game.isPlayingOut && state.claim) return { command: "move", move: state.claim.move };
  const isForced = state.phase === "play" && state.legal.length === 1;
  return isForced && settings.autoPlay ? { command: "move", move: state.legal[0] } : null;
}

/**
 * @param {TableUpdate} update
 * @param {() => boolean} isCurrent Once it is false, the rest is shown without a pause.
 */
async function show({ events, sheet, table, owes_par }, isCurrent) {
  const last = events[events.length - 1];
  const isParNext = last.kind === "score" && owes_par;
  for (const event of events) {
    const { kind, state } = event;
    const { flight, trick } = pace(game.isPlayingOut);
    if (sheet && event === last) game.sheet = sheetAfter(sheet);
    game.table = table ?? game.table;
    if (state.phase !== "play") game.isPlayingOut = false;
    if (isCurrent()) game.isWaiting = false;
    game.hint = event.hint ?? (state.at === game.state?.at ? game.hint : null);
    if (kind !== "note") {
      lastShownAt = performance.now();
      game.news = event.news;
      const claim = state.claim?.offered ? state.claim.text : "";
      announce(`${event.say} ${state.prompt} ${claim}`.trim());
    }
    sound(event);
    animate(event, flight, () => {
      game.state = state;
      redraw();
    });
    if (kind === "trick" && isCurrent()) await waitThinking(flight + trick, last.state, isParNext);
    if (kind === "trick" && isCurrent())
      await waitThinking(gatherTrick(state, flight), last.state, isParNext);
  }
}
