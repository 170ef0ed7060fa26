// Files for the player to keep.

import { ask } from "../python/client.js";
import { keysInOrder } from "./catalogue.js";
import { readLog } from "./progress.js";
import { settings } from "./settings.js";
import { displaced, readEntries } from "./shelf.js";

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

/**
 * @param {string} record
 * @param {string} deal
 */
export const exportRecord = (record, deal) => download(`spades-${deal}.txt`, record);

/** @param {unknown} save One that can't be read, just as it was found. */
export const exportRaw = (save) => download("spades-unreadable.json", JSON.stringify(save));

/** @returns {Promise<string[]>} One file, unless that would be too large to import. */
export async function backups() {
  const entries = [...(await readEntries(await keysInOrder())), ...displaced];
  const saves = entries.flatMap((entry) => (entry ? [entry.save] : []));
  return (await ask("backup", { saves, settings, progress: await readLog() })).files;
}

export async function exportAll() {
  for (const [index, text] of (await backups()).entries()) {
    download(index ? `spades-backup-${index + 1}.json` : "spades-backup.json", text);
  }
}
