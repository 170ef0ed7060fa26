// What is on the table. Only this folder changes it, and the views draw it.

import { python } from "../python/client.js";
import { reactive } from "../state/reactive.js";

export const shown = reactive({
  /** @type {Py.Snapshot | null} */
  state: null,
  /** @type {Py.SheetRow[]} Of a very long match, only the latest rows. */
  sheet: [],
  /** @type {Py.TableRules | null} */
  table: null,
  /** @type {Py.Hint | null} For this turn, once it has been asked for. */
  hint: null,
  hintComingAt: "",
  news: "",
  /** Whether the table is drawn from storage, and Python has yet to open its match. */
  isPreview: false,
  /** The name of a move that has been made meanwhile. */
  earlyMove: "",
  /** From a command's sending until its reply is on show, no move is taken. */
  isWaiting: false,
  isPlayingOut: false,
});

/** @param {string} move */
export const isLegal = (move) =>
  !python.problem && !shown.isWaiting && Boolean(shown.state?.legal.includes(move));

/** What this table calls a trick. */
export const trickWord = () => shown.table?.trick_word ?? "trick";

/** Whether a score is on show in place of the seats. */
export const isBetweenHands = () => ["scored", "over"].includes(shown.state?.phase ?? "");

/**
 * @param {Py.SheetRow[]} rows
 * @param {Py.SheetChange} [change]
 */
export const sheetAfter = (rows, change) =>
  change ? [...rows.filter(({ index }) => index < change.start), ...change.rows] : rows;
