// Putting a match on the shelf without losing a move, of its own or of whatever is there already.

import { askFully } from "../python/patience.js";
import { Turns } from "../state/turns.js";
import { recordOf } from "./database.js";
import { displaced, isWaiting, readEntry, release, shelf, shelve, storeWaiting } from "./shelf.js";

const retries = new Turns();

/**
 * Merge a save with the copy on the shelf. If the two have parted ways, it gets an id of its own.
 * @param {unknown} incoming
 * @param {(save: Py.Save) => number} timeOf When it was last played.
 * @returns {Promise<{save: Py.Save, isKnown: boolean, isFurther?: boolean}>} The save that now
 *   holds its moves, and whether History had all of them before, or only the first few.
 */
export async function absorb(incoming, timeOf) {
  const id = String(Object(incoming).id);
  const stored = await readEntry(id);
  const { save, outcome } = await askFully("merge", { incoming, stored: stored?.save });
  if (outcome === "apart") return absorb(save, timeOf);
  const isKnown = outcome === "known" && !stored?.deleted;
  if (isKnown && save.record === recordOf(stored)) return { save, isKnown };
  const updated = Math.max(stored?.updated ?? -Infinity, isKnown ? -Infinity : timeOf(save));
  const isShelved = await shelve(id, recordOf(stored), { save, updated });
  const isFurther = outcome === "further" && !stored?.deleted;
  return isShelved ? { save, isKnown, isFurther } : absorb(save, timeOf);
}

/**
 * Save a match that this tab has changed.
 * @param {Py.Save} save
 * @param {string | undefined} expected Its record before the change.
 * @param {number} updated
 * @returns {Promise<Py.Save>} The save to go on from. Another tab's play may have altered it.
 */
export async function keep(save, expected, updated) {
  const isShelved = await shelve(save.id, expected, { save, updated });
  const kept = isShelved ? save : (await absorb(save, () => updated)).save;
  if (!isWaiting(kept.id)) retryUnstored();
  return kept;
}

/**
 * Change an entry where it lies, unless it has gone or its record has changed.
 * @param {string} key
 * @param {Py.Save} seen The save on which the change is based.
 * @param {Partial<import("./database.js").Entry>} changes
 */
export async function amend(key, seen, changes) {
  const entry = await readEntry(key);
  return Boolean(entry && (await shelve(key, recordOf({ save: seen }), { ...entry, ...changes })));
}

/** Store whatever is held only in memory, if the browser will take it now. */
export async function retryUnstored() {
  if (shelf.isAllStored) return;
  await retries.take(async () => {
    await storeWaiting();
    for (const entry of displaced) {
      await absorb(entry.save, () => entry.updated);
      release(entry);
    }
  });
}
