// Saves the live match after every move, without ever overwriting another tab's.

import { dismiss, notify } from "../notices.js";
import { isAllStored, swap } from "../storage/shelf.js";
import { absorb, exportAll } from "../storage/transfer.js";

let hasWarned = false;
let hasAskedToKeep = false;

/**
 * @param {Save} save
 * @param {Save | null} before What this tab last saved, or the save that it has just opened.
 * @returns {Promise<Save>} The save to go on from: a copy, if another tab has parted ways with us.
 */
export async function autosave(save, before) {
  const isSameMatch = before?.id === save.id;
  const entry = { save, updated: Date.now() };
  const expected = isSameMatch ? before.record : undefined;
  // Looking back at a finished match isn't playing it, so it keeps its place in the history.
  const isOnlyALook = save.summary.result && save.record === expected;
  const isStored = isOnlyALook || (await swap(save.id, expected, entry));
  const kept = isStored ? save : ((await absorb(save, Date.now)) ?? save);
  // A reload comes back to this tab's match, whatever other tabs have played since.
  if (history.state?.match !== kept.id) history.replaceState({ match: kept.id }, "");
  if (save.summary.played) askBrowserToKeep();
  warnIfUnstored();
  return kept;
}

/** @param {Save} save A match that is being left. One with no move of the player's isn't kept. */
export async function dropIfUnplayed(save) {
  if (!save.summary.played) await swap(save.id, save.record, null);
}

function askBrowserToKeep() {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

function warnIfUnstored() {
  if (isAllStored()) {
    dismiss("storage");
  } else if (!hasWarned) {
    const text = "Storage is blocked or full. You can play on, but it isn’t being saved.";
    notify("storage", text, { label: "Export", run: exportAll });
  }
  hasWarned = !isAllStored();
}
