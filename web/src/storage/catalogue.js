// An index of the shelf, so that nothing has to read every save. It is a cache: whatever it lacks,
// or has been told is changed, is read again.

import { askFully } from "../python/patience.js";
import { Turns } from "../state/turns.js";
import { CATALOGUE, changedKeys, noteCatalogued } from "./changes.js";
import { readLocal, writeLocal } from "./local.js";
import { isWaiting, readEntries, shelfKeys } from "./shelf.js";

const READ_AT_A_TIME = 50;

/**
 * The digest is null until Python has been asked for it, and empty if the save can't be read.
 * @typedef {[key: string, updated: number, digest: string | null, deal?: string, deleted?: number]} Item
 */

const revisions = new Turns();

/**
 * @template T
 * @param {T[]} all
 */
function* inBatches(all) {
  for (let at = 0; at < all.length; at += READ_AT_A_TIME) yield all.slice(at, at + READ_AT_A_TIME);
}

/** @returns {Promise<{version: number, items: Item[]}>} The last played first. */
async function upToDate() {
  const [keys, changed] = [await shelfKeys(), changedKeys()];
  const { version, items: stored } = Object(readLocal(CATALOGUE));
  /** @type {Item[]} */
  const known = Array.isArray(stored) ? stored : [];
  /** @param {string} key */
  const isUnchanged = (key) => !changed.has(key) && !isWaiting(key);
  const items = known.filter((item) => isUnchanged(item?.[0]) && keys.delete(item?.[0]));
  if (!keys.size && items.length === known.length) return { version, items };
  const lacking = [...keys];
  const fresh = (await readEntries(lacking)).flatMap((entry, at) =>
    entry ? { key: lacking[at], entry } : [],
  );
  for (const { key, entry } of fresh) items.push([key, entry.updated, null, "", entry.deleted]);
  items.sort((a, b) => b[1] - a[1]);
  if (writeLocal(CATALOGUE, { version, items })) {
    for (const { key, entry } of fresh) if (!isWaiting(key)) noteCatalogued(key, entry);
  }
  return { version, items };
}

/** @param {Item} item */
const named = ([key, , digest, deal = "", deleted]) => ({
  key,
  digest: digest ?? "",
  deal,
  deleted: deleted ?? 0,
});

/** Every match, the last played first. It needs no Python, and so may lack digests and deals. */
export const listed = () => revisions.take(async () => (await upToDate()).items.map(named));

/** The key of every match in History, in that order too. */
export const keysInOrder = async () =>
  (await listed()).flatMap(({ key, deleted }) => (deleted ? [] : key));

/**
 * @param {unknown[]} saves
 * @returns {Promise<Py.Description[]>}
 */
export async function describe(saves) {
  const found = [];
  while (found.length < saves.length) {
    found.push(...(await askFully("describe", { saves: saves.slice(found.length) })).descriptions);
  }
  return found;
}

/**
 * Every match that can be read, with its digest and its deal, the last played first.
 * @param {(share: number) => void} [onProgress]
 */
export async function digested(onProgress) {
  const { version } = await askFully("describe", { saves: [] });
  return revisions.take(async () => {
    const { version: stored, items } = await upToDate();
    const lacking = items.filter(([, , digest]) => digest === null || version !== stored);
    let done = 0;
    for (const batch of inBatches(lacking)) {
      const entries = await readEntries(batch.map(([key]) => key));
      const descriptions = await describe(entries.map((entry) => entry?.save ?? null));
      for (const [at, { summary }] of descriptions.entries()) {
        batch[at].splice(2, 2, summary?.digest ?? "", summary?.deal ?? "");
      }
      done += batch.length;
      onProgress?.(done / lacking.length);
    }
    if (lacking.length) writeLocal(CATALOGUE, { version, items });
    return items.map(named).filter(({ digest }) => digest);
  });
}
