// Saved matches, by id. What the browser won't store is held in memory, so play goes on.

import { createStore, getMany, keys, promisifyRequest } from "idb-keyval";
import { localNames, readLocal, writeLocal } from "./local.js";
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

export const isAllStored = () => unstored.size === 0;

export async function shelfKeys() {
  const found = await promptly(() => keys(store)).catch(() => []);
  return new Set([...found.map(String), ...unstored.keys()]);
}

/**
 * Whatever is found is passed on as the save: Python decides whether it can be read.
 * @param {string[]} wanted
 * @returns {Promise<(Entry & {key: string})[]>}
 */
export async function readEntries(wanted) {
  const found = await promptly(() => getMany(wanted, store)).catch(() => []);
  return wanted.map((key, at) => {
    const entry = unstored.get(key) ?? found[at];
    return { key, save: entry?.save ?? entry, updated: Number(entry?.updated) || 0 };
  });
}

/** @param {string} key @returns {Promise<Save | undefined>} */
export const readSave = async (key) => (await readEntries([key]))[0].save;

// Each write leaves a mark for the catalogue, which names what is about to be stored.
const MARK = "changed:";

/** @param {Entry} entry */
const stampOf = ({ save, updated }) => `${updated}/${save?.record?.length}`;

export const changedKeys = () => new Set([...localNames(MARK), ...unstored.keys()]);

/** @param {Entry & {key: string}} entry As the catalogue now has it. A later write keeps its mark. */
export function settle(entry) {
  if (readLocal(MARK + entry.key) === stampOf(entry)) writeLocal(MARK + entry.key, null);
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
  writeLocal(MARK + key, entry && stampOf(entry));
  try {
    return await promptly(() => store("readwrite", inOneTransaction));
  } catch {
    if (entry) unstored.set(key, entry);
    return true;
  }
}
