// Saved matches, by id. What the browser won't store waits in memory, so that play goes on.

import { reactive } from "../state/reactive.js";
import { Turns } from "../state/turns.js";
import { forgetChange, noteChange } from "./changes.js";
import { recordOf, storedEntries, storedKeys, swap } from "./database.js";

/** @typedef {import("./database.js").Entry} Entry */

/** @type {Map<string, {entry: Entry, base: string | undefined}>} `base` is the stored record. */
const waiting = new Map();
/** @type {Set<Entry>} Those that waited, and then found that another tab had taken their place. */
export const displaced = new Set();
const writes = new Turns();

export const shelf = reactive({ isAllStored: true });

function takeStock() {
  shelf.isAllStored = waiting.size + displaced.size === 0;
}

/** @param {string} key */
export const isWaiting = (key) => waiting.has(key);

export async function shelfKeys() {
  return new Set([...waiting.keys(), ...(await storedKeys().catch(() => []))]);
}

/** @param {string[]} keys */
export function readEntries(keys) {
  return writes.take(async () => {
    const stored = await storedEntries(keys).catch(() => []);
    return keys.map((key, at) => waiting.get(key)?.entry ?? stored[at]);
  });
}

/** @param {string} key */
export const readEntry = async (key) => (await readEntries([key]))[0];

/** @param {string} key Nothing is found if that match has been deleted. */
export async function readSave(key) {
  const entry = await readEntry(key);
  return entry?.deleted ? undefined : entry?.save;
}

/**
 * Shelve an entry, or with null remove one. If storage fails, the entry waits in memory.
 * @param {string} key
 * @param {string | undefined} expected The record that the caller last saw on the shelf.
 * @param {Entry | null} entry
 * @returns {Promise<boolean>} False if another record is there, and so nothing was done.
 */
export function shelve(key, expected, entry) {
  return writes.take(async () => {
    const held = waiting.get(key);
    if (held && recordOf(held.entry) !== expected) return false;
    return write(key, held ? held.base : expected, entry);
  });
}

/**
 * @param {string} key
 * @param {string | undefined} base
 * @param {Entry | null} entry
 */
async function write(key, base, entry) {
  const held = waiting.get(key);
  if (entry) noteChange(key, entry);
  const isStored = await swap(key, base, entry).catch(() => null);
  if (isStored && !entry) forgetChange(key);
  waiting.delete(key);
  if (isStored === null && entry) waiting.set(key, { entry, base });
  if (isStored === false && held) displaced.add(held.entry);
  takeStock();
  return isStored !== false;
}

/** Store what is waiting, until one fails. That one goes last, so that it can't block the rest. */
export async function storeWaiting() {
  for (const key of [...waiting.keys()]) {
    await writes.take(async () => {
      const held = waiting.get(key);
      if (held) await write(key, held.base, held.entry);
    });
    if (waiting.has(key)) return;
  }
}

/** @param {Entry} entry A displaced one, whose moves are now on the shelf. */
export function release(entry) {
  displaced.delete(entry);
  takeStock();
}

/**
 * Store a summary that Python has had to work out again. Nothing is lost if this fails.
 * @param {string} key
 * @param {Entry} seen
 * @param {Py.Summary} summary
 */
export function cacheSummary(key, seen, summary) {
  return writes.take(async () => {
    const [entry] = await storedEntries([key]).catch(() => []);
    if (!entry || recordOf(entry) !== recordOf(seen)) return;
    await swap(key, recordOf(seen), { ...entry, save: { ...entry.save, summary } }).catch(() => {});
  });
}
