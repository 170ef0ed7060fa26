// The browser's store of matches, by id. Any of this may fail.

import { createStore, getMany, keys, promisifyRequest } from "idb-keyval";
import { SCOPE } from "./scope.js";

const PATIENCE_MS = 4000; // Some browsers leave a blocked database unanswered.

/**
 * Only Python can tell whether a `save` is really one. The times are in milliseconds.
 * @typedef {{save: Py.Save, updated: number, deleted?: number}} Entry
 */

const store = createStore(SCOPE, "matches");
let isStuck = false;

/**
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export function promptly(work) {
  return new Promise((resolve, reject) => {
    if (isStuck) throw new Error("storage is not answering");
    const working = work();
    const timer = setTimeout(() => {
      isStuck = true;
      reject(new Error("storage is not answering"));
    }, PATIENCE_MS);
    working.then(resolve, reject).finally(() => {
      clearTimeout(timer);
      isStuck = false;
    });
  });
}

/**
 * Whatever is found is passed on as the save, so that it can be kept and downloaded.
 * @param {unknown} found
 * @returns {Entry | undefined}
 */
function asEntry(found) {
  if (found === undefined) return undefined;
  const { save = found, updated, deleted } = Object(found);
  return { save, updated: Number(updated) || 0, ...(deleted ? { deleted } : {}) };
}

/** @param {{save: Py.Save} | undefined} entry What a write must know of an entry to replace it. */
export const recordOf = (entry) => entry && String(entry.save?.record ?? "");

export const storedKeys = async () => (await promptly(() => keys(store))).map(String);

/** @param {string[]} wanted */
export const storedEntries = async (wanted) =>
  (await promptly(() => getMany(wanted, store))).map(asEntry);

/**
 * Store an entry, or with null remove one, unless something else has changed it meanwhile.
 * @param {string} key
 * @param {string | undefined} expected The record that the caller last saw there.
 * @param {Entry | null} entry
 * @returns {Promise<boolean>} False if another record is there.
 */
export function swap(key, expected, entry) {
  /** @param {IDBObjectStore} matches */
  const inOneTransaction = (matches) => {
    const reading = matches.get(key);
    let isAsExpected = false;
    reading.onsuccess = () => {
      isAsExpected = [undefined, expected].includes(recordOf(asEntry(reading.result)));
      try {
        if (isAsExpected) entry ? matches.put(entry, key) : matches.delete(key);
      } catch {
        matches.transaction.abort();
      }
    };
    return promisifyRequest(matches.transaction).then(() => isAsExpected);
  };
  return promptly(() => store("readwrite", inOneTransaction));
}
