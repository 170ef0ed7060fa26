// What this browser keeps so that it can come back to an online table, by the table's code.

import { localNames, readLocal, writeLocal } from "./local.js";

const PREFIX = "table:";
const KEPT_MS = 30 * 24 * 3600 * 1000;

/** @typedef {{ticket: unknown, keys?: HostKeys, isLive: boolean, updated: number}} Kept */

/** @param {string} code @returns {Kept | null} */
export const readTicket = (code) => readLocal(PREFIX + code);

/** @param {string} code @param {Omit<Kept, "updated"> | null} kept */
export const writeTicket = (code, kept) =>
  writeLocal(PREFIX + code, kept && { ...kept, updated: Date.now() });

/** The latest table at which a seat is still waiting. Old tickets that hold no match are dropped. */
export function liveTable() {
  const all = localNames(PREFIX).map((code) => ({ code, updated: 0, ...readTicket(code) }));
  for (const { code, updated, keys, isLive } of all) {
    if (Date.now() - updated > KEPT_MS && !(keys && isLive)) writeTicket(code, null);
  }
  return all.filter((each) => each.isLive).sort((a, b) => b.updated - a.updated)[0];
}
