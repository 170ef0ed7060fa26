// Putting an update on the table, one event at a time.

import { batch } from "@preact/signals-core";
import { persist } from "../python/patience.js";
import { announce } from "../state/notices.js";
import { change } from "../state/reactive.js";
import { live } from "./game.js";
import { pace, wait } from "./pace.js";
import { sheetAfter, shown } from "./shown.js";

/**
 * Whatever gives the events their sound and motion.
 * @typedef {object} Stage
 * @property {(event: Py.TableEvent, flight: number, draw: () => void) => void} present
 * @property {(state: Py.Snapshot, flight: number) => number} gather Gives how long that takes.
 */

/** @type {Stage} */
let stage = { present: (_event, _flight, draw) => draw(), gather: () => 0 };
/** @type {{at: string, work: Py.Update["ahead"]}} */
let ahead = { at: "", work: undefined };
let lastShownAt = 0;

/** @param {Stage} chosen */
export function setStage(chosen) {
  stage = chosen;
}

export const timeOnShow = () => performance.now() - lastShownAt;

/** @param {number} milliseconds Meanwhile, Python works on what it said would come next. */
export async function waitThinking(milliseconds) {
  const [{ at, work }, { game }] = [ahead, live];
  let isWanted = milliseconds > 0;
  // Whatever is wrong will come up again when the command is due.
  if (work)
    persist(
      () => game.workAhead(at, work),
      () => isWanted,
    ).catch(() => {});
  await wait(milliseconds);
  isWanted = false;
}

/**
 * @param {Py.Update} update
 * @param {() => boolean} isCurrent Once it is false, the rest is shown without a pause.
 */
export async function show({ events, sheet, table, ahead: work }, isCurrent) {
  const last = events[events.length - 1];
  ahead = { at: last.state.at, work };
  for (const event of events) {
    const { flight, trick } = pace(shown.isPlayingOut);
    const draw = () => {
      if (event === last) shown.sheet = sheetAfter(shown.sheet, sheet);
      if (isCurrent()) shown.isWaiting = false;
      shown.table = table ?? shown.table;
      takeIn(event);
    };
    stage.present(event, flight, () => batch(draw));
    if (event.kind !== "trick") continue;
    if (isCurrent()) await waitThinking(flight + trick);
    if (isCurrent()) await waitThinking(stage.gather(event.state, flight));
  }
}

/** @param {Py.Hint} hint */
export function showHint(hint) {
  shown.hint = hint;
  if (hint.is_settled)
    announce(`${hint.warning} ${hint.title}. ${hint.comparison} ${hint.facts}`.trim());
}

/** @param {Py.TableEvent} event */
function takeIn({ kind, state, hint, news, say }) {
  if (state.phase !== "play") shown.isPlayingOut = false;
  if (state.at !== shown.state?.at) shown.hint = null;
  if (hint) showHint(hint);
  change(shown, { state, isPreview: false, earlyMove: "" });
  if (kind === "note") return;
  lastShownAt = performance.now();
  shown.news = news;
  announce(`${say} ${state.prompt} ${state.claim ?? ""}`.trim());
}
