// The log of progress. An entry is only ever added, so tabs and backups can't overwrite each other.

import { createStore, promisifyRequest, values } from "idb-keyval";
import { reactive } from "../state/reactive.js";
import { promptly } from "./database.js";
import { localNames, writeLocal } from "./local.js";
import { SCOPE } from "./scope.js";

/** @typedef {{key: string}} LogEntry Only Python reads the rest of it. */

const OWED = "report:";
const store = createStore(`${SCOPE}progress`, "log");
/** @type {Map<string, LogEntry>} What the browser has refused so far. */
const waiting = new Map();

export const log = reactive({
  isAllStored: true,
  /** Rises with each addition. */
  revision: 0,
  /** Each hand that has been scored and is not in the log yet, as its number and its match's id. */
  owed: localNames(OWED),
});

/** @returns {Promise<LogEntry[]>} */
export async function readLog() {
  const stored = await promptly(() => values(store)).catch(() => []);
  const keys = new Set(stored.map((entry) => entry?.key));
  return [...stored, ...[...waiting.values()].filter(({ key }) => !keys.has(key))];
}

/**
 * @param {unknown[]} [entries] One whose key is taken is left out. With none, it only tries again.
 * @returns {Promise<number>} How many were stored.
 */
export async function addToLog(entries = []) {
  for (const entry of entries.map(Object)) {
    if (typeof entry.key === "string" && !waiting.has(entry.key)) waiting.set(entry.key, entry);
  }
  if (!waiting.size) return 0;
  const [batch, added] = [[...waiting.values()], new Set()];
  /** @param {IDBObjectStore} stored */
  const inOneTransaction = (stored) => {
    for (const entry of batch) {
      const counting = stored.count(entry.key);
      counting.onsuccess = () => {
        try {
          if (!counting.result) added.add(stored.put(entry, entry.key));
        } catch {
          stored.transaction.abort();
        }
      };
    }
    return promisifyRequest(stored.transaction);
  };
  try {
    await promptly(() => store("readwrite", inOneTransaction));
    for (const { key } of batch) waiting.delete(key);
  } catch {
    added.clear();
  }
  log.isAllStored = !waiting.size;
  if (entries.length) log.revision++;
  return added.size;
}

/**
 * The debt outlasts the page, so that closing it can't hide a bad hand from the rating.
 * @param {string} hand
 * @param {boolean} isOwed
 */
export function noteOwed(hand, isOwed) {
  if (isOwed || log.isAllStored) writeLocal(OWED + hand, isOwed || null);
  log.owed = [...log.owed.filter((each) => each !== hand), ...(isOwed ? [hand] : [])];
}
