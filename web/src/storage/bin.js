// Deleting a match. It stays on the shelf for a while with a mark on it, so that it can be restored.

import { listed } from "./catalogue.js";
import { recordOf } from "./database.js";
import { amend, retryUnstored } from "./library.js";
import { readEntry, shelve } from "./shelf.js";

export const DAYS_KEPT = 30;
const DAY_MS = 24 * 3600 * 1000;

/**
 * @param {string} key
 * @param {number | undefined} deleted
 */
async function mark(key, deleted) {
  const entry = await readEntry(key);
  if (entry && !(await amend(key, entry.save, { deleted }))) await mark(key, deleted);
}

/** @param {string} key */
export const deleteMatch = (key) => mark(key, Date.now());

/** @param {string} key */
export const restoreMatch = (key) => mark(key, undefined);

/** The matches that can be restored, the last deleted first. */
export const binned = async () =>
  (await listed()).filter(({ deleted }) => deleted).sort((a, b) => b.deleted - a.deleted);

/** @param {{key: string}[]} matches One that has been restored or played meanwhile is spared. */
export async function eraseMatches(matches) {
  for (const { key } of matches) {
    const entry = await readEntry(key);
    if (entry?.deleted) await shelve(key, recordOf(entry), null);
  }
  await retryUnstored();
}

export async function eraseExpired() {
  const expiry = Date.now() - DAYS_KEPT * DAY_MS;
  await eraseMatches((await binned()).filter(({ deleted }) => deleted < expiry));
}
