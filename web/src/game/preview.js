// The table as it was last drawn, so that a saved match can be played before Python has started.

import { localNames, readLocal, writeLocal } from "../storage/local.js";
import { sheetAfter } from "./shown.js";

/** @typedef {{state: Py.Snapshot, table: Py.TableRules, sheet: Py.SheetRow[]}} Preview */

/** @type {Omit<Preview, "state"> | null} What the updates so far add up to. */
let latest = null;
/** @type {{at: string, move: string} | null} For when it can't be stored. */
let madeEarly = null;

/** @param {Py.Save} save A snapshot is good for one position, and for the build that made it. */
const stampOf = (save) => `${WORKER_URL} ${save.id} ${save.record?.length} ${save.summary?.of}`;

/**
 * @param {Py.Save} save
 * @param {Py.Snapshot} state
 * @param {Pick<Py.Update, "table" | "sheet">} update
 */
export function keepPreview(save, state, { table = latest?.table, sheet }) {
  if (!table) return;
  latest = { table, sheet: sheetAfter(latest?.sheet ?? [], sheet) };
  // Whoever reloads a shared device may not be the one whose cards are up.
  writeLocal("preview", state.people.length ? null : { stamp: stampOf(save), state, table });
  if (sheet) keepSheet(save.id, latest.sheet);
}

/**
 * @param {string} id
 * @param {Py.SheetRow[]} sheet Only the last hand's details can be on show.
 */
function keepSheet(id, sheet) {
  const rows = sheet.map((row) => (row === sheet.at(-1) ? row : { ...row, items: [], hands: [] }));
  if (!writeLocal("sheet", { id, rows })) writeLocal("sheet", null);
}

/**
 * @param {Py.Save} save
 * @returns {Preview | null}
 */
export function previewOf(save) {
  const [preview, sheet] = [readLocal("preview"), readLocal("sheet")];
  if (preview?.stamp !== stampOf(save) || sheet?.id !== save.id) return null;
  const move = earlyMove(preview.state);
  const taken = move ? withMoveTaken(preview.state, move) : { state: preview.state };
  return { ...taken, table: preview.table, sheet: sheet.rows };
}

/**
 * A move that is made before Python has started waits here until its match is opened.
 * @param {Py.Snapshot} state
 * @param {string} move
 */
export function keepEarlyMove({ id, at }, move) {
  madeEarly = { at, move };
  writeLocal(`early:${id}`, madeEarly);
}

/**
 * @param {Py.Snapshot} state
 * @returns {string | undefined} The move that was made early in that position.
 */
export const earlyMove = ({ id, at, legal }) =>
  [madeEarly, readLocal(`early:${id}`)].find((it) => it?.at === at && legal.includes(it.move))
    ?.move;

/** The ids of the matches that have such a move waiting. */
export const owedEarlyMoves = () => localNames("early:");

/** @param {string} id */
export function forgetEarlyMove(id) {
  madeEarly = null;
  writeLocal(`early:${id}`, null);
}

/**
 * How the table looks while a move waits for Python to start.
 * @param {Py.Snapshot} state
 * @param {string} move
 * @returns {{state: Py.Snapshot, earlyMove: string}}
 */
export function withMoveTaken(state, move) {
  const own = state.cards.find(({ card }) => card === move);
  const trick = own && state.phase === "play" ? [{ ...own, seat: state.player, best: false }] : [];
  return {
    earlyMove: own
      ? `the ${own.name}`
      : (state.bids.find((bid) => bid.move === move)?.name ?? move),
    state: {
      ...state,
      ...{ legal: [], bids: [], tips: [], next: [], objections: {}, claim: null },
      cards: state.cards.map((each) => (each === own ? { ...each, held: false } : each)),
      trick: [...state.trick, ...trick],
    },
  };
}
