// What this browser keeps so that it can come back to an online table, by the table's code.

import { SCOPE } from "./scope.js";

const PREFIX = `${SCOPE}table:`;
const KEPT_MS = 30 * 24 * 3600 * 1000;

/** @typedef {{ticket: unknown, keys?: HostKeys, isLive: boolean, updated: number}} Kept */

/** @param {string} code @returns {Kept | null} */
export function readTicket(code) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + code) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} code
 * @param {Omit<Kept, "updated"> | null} kept
 * @returns {boolean} Whether the browser took it.
 */
export function writeTicket(code, kept) {
  try {
    if (kept) localStorage.setItem(PREFIX + code, JSON.stringify({ ...kept, updated: Date.now() }));
    else localStorage.removeItem(PREFIX + code);
    return true;
  } catch {
    return false;
  }
}

function codes() {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

/** The latest table at which a seat is still waiting. Old tickets that hold no match are dropped. */
export function liveTable() {
  const all = codes().map((code) => ({ code, updated: 0, ...readTicket(code) }));
  for (const { code, updated, keys, isLive } of all) {
    if (Date.now() - updated > KEPT_MS && !(keys && isLive)) writeTicket(code, null);
  }
  return all.filter((each) => each.isLive).sort((a, b) => b.updated - a.updated)[0];
}
