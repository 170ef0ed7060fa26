// An index of the shelf, so that nothing has to read every save. It is a cache: whatever it lacks,
// or the shelf has marked as changed, is read again.

import { ask } from "../python/client.js";
import { readLocal, writeLocal } from "./local.js";
import { changedKeys, readEntries, settle, shelfKeys } from "./shelf.js";

const NAME = "catalogue";
const SAVES_A_CALL = 20; // Python can't be interrupted, and may have to replay each of them.

/** @typedef {[key: string, updated: number, digest: string | null]} Item */

/** @returns {Promise<{version: number, items: Item[]}>} The last played first. */
async function upToDate() {
  const [keys, changed] = [await shelfKeys(), changedKeys()];
  const stored = readLocal(NAME);
  /** @type {Item[]} */
  const known = Array.isArray(stored?.items) ? stored.items : [];
  const kept = known.filter((item) => !changed.has(item?.[0]) && keys.delete(item?.[0]));
  if (!keys.size && kept.length === known.length) return { version: stored?.version, items: kept };
  const entries = await readEntries([...keys]);
  const fresh = entries.map(({ key, updated }) => /** @type {Item} */ ([key, updated, null]));
  const catalogue = {
    version: stored?.version,
    items: [...fresh, ...kept].sort((a, b) => b[1] - a[1]),
  };
  if (writeLocal(NAME, catalogue)) for (const entry of entries) settle(entry);
  return catalogue;
}

/** The key of every save, the last played first. */
export const keysInOrder = async () => (await upToDate()).items.map(([key]) => key);

/** Python's digest of every save, in that order too. */
export async function allDigests() {
  const { version } = await ask("digests", { saves: [] });
  const { version: stored, items } = await upToDate();
  const lacking = items.filter(([, , digest]) => digest === null || version !== stored);
  for (let at = 0; at < lacking.length; at += SAVES_A_CALL) {
    const batch = lacking.slice(at, at + SAVES_A_CALL);
    const saves = (await readEntries(batch.map(([key]) => key))).map(({ save }) => save);
    const { digests } = await ask("digests", { saves });
    for (const [index, item] of batch.entries()) item[2] = digests[index];
  }
  if (lacking.length) writeLocal(NAME, { version, items });
  return { keys: items.map(([key]) => key), digests: items.map(([, , digest]) => digest) };
}
