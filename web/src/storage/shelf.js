// Saved matches, by id. What the browser won't store is held in memory, so play goes on.

import { createStore, entries, get, promisifyRequest } from "idb-keyval";
import { SCOPE } from "./scope.js";

const PATIENCE_MS = 4000; // Some browsers leave a blocked database unanswered.

/** @typedef {{save: Save, updated: number}} Entry */

const store = createStore(SCOPE, "matches");
/** @type {Map<string, Entry>} */
const unstored = new Map();
let isStuck = false;

/**
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
function promptly(work) {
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
 * Whatever was found is passed on as the save: Python decides whether it can be read.
 * @param {Entry | undefined} entry
 */
const saveIn = (entry) => entry?.save ?? /** @type {Save | undefined} */ (entry);

export const isAllStored = () => unstored.size === 0;

/** @param {string} key */
export async function readSave(key) {
  return saveIn(unstored.get(key) ?? (await promptly(() => get(key, store)).catch(() => {})));
}

/** Every save, the last played first. */
export async function allSaves() {
  /** @type {[IDBValidKey, Entry][]} */
  const found = await promptly(() => entries(store)).catch(() => []);
  return [...new Map([...found, ...unstored])]
    .sort(([, a], [, b]) => (b?.updated ?? 0) - (a?.updated ?? 0))
    .map(([key, entry]) => ({ key: String(key), save: saveIn(entry) }));
}

/** The record that this tab last stored under each key, while a later one waits in memory. */
const lastStored = new Map();

/**
 * Store an entry, or with null remove one, unless another tab has changed it meanwhile.
 * @param {string} key
 * @param {string | undefined} expected The record that the caller last saw there.
 * @param {Entry | null} entry
 * @returns {Promise<boolean>} False if another tab got there first.
 */
export async function swap(key, expected, entry) {
  if (!unstored.has(key)) lastStored.set(key, expected);
  /** @param {IDBObjectStore} matches */
  const inOneTransaction = (matches) => {
    const reading = matches.get(key);
    let isOurs = false;
    reading.onsuccess = () => {
      const record = reading.result?.save?.record;
      isOurs = !reading.result || (record && [expected, lastStored.get(key)].includes(record));
      try {
        if (isOurs) entry ? matches.put(entry, key) : matches.delete(key);
      } catch {
        matches.transaction.abort();
      }
    };
    return promisifyRequest(matches.transaction).then(() => Boolean(isOurs));
  };
  unstored.delete(key);
  try {
    return await promptly(() => store("readwrite", inOneTransaction));
  } catch {
    if (entry) unstored.set(key, entry);
    return true;
  }
}
