// The table as it was last drawn, so that a saved match is on show before Python has started.

import { readLocal, writeLocal } from "../storage/local.js";

/** @param {Save} save A snapshot is good for one position, and for the build that made it. */
const stampOf = (save) => `${WORKER_URL} ${save.id} ${save.record?.length} ${save.summary?.of}`;

/**
 * @param {Save} save
 * @param {Snapshot} state
 * @param {TableRules | null} table
 */
export function keepPreview(save, state, table) {
  // Whoever reloads a shared device may not be the one whose cards are up.
  writeLocal("preview", state.people.length ? null : { stamp: stampOf(save), state, table });
}

/** @param {string} id @param {ScoredHand[]} sheet Only the last hand's details can be on show. */
export function keepSheet(id, sheet) {
  const rows = sheet.map((row) => (row === sheet.at(-1) ? row : { ...row, items: [], hands: [] }));
  if (!writeLocal("sheet", { id, rows })) writeLocal("sheet", null);
}

/**
 * @param {Save} save
 * @returns {{state: Snapshot, table: TableRules, sheet: ScoredHand[]} | null}
 */
export function previewOf(save) {
  const [preview, sheet] = [readLocal("preview"), readLocal("sheet")];
  if (preview?.stamp !== stampOf(save) || sheet?.id !== save.id) return null;
  return { state: preview.state, table: preview.table, sheet: sheet.rows };
}

/**
 * How the table looks while a move waits for Python to start.
 * @param {Snapshot} state
 * @param {string} move
 * @returns {Snapshot}
 */
export function withMoveTaken(state, move) {
  const card = state.phase === "play" && state.cards.find((each) => each.card === move);
  return {
    ...state,
    ...{ legal: [], bids: [], tips: [], objections: {}, claim: null, prompt: "One moment…" },
    cards: state.cards.map((each) => (each.card === move ? { ...each, held: false } : each)),
    trick: card ? [...state.trick, { ...card, seat: state.player, best: false }] : state.trick,
  };
}
