// Export and import. Nothing that comes in replaces anything that would be lost.

import { ask, Refusal } from "../python/client.js";
import { keysInOrder } from "./catalogue.js";
import { changeSettings, settings } from "./settings.js";
import { readEntries, readSave, swap } from "./shelf.js";
import { addTables } from "./tables.js";

const LARGEST_IMPORT = 50e6;

/**
 * Put a save on the shelf beside what is there: under a new id, if the two have parted ways.
 * @param {unknown} incoming
 * @param {(save: Save) => number} updated
 * @returns {Promise<Save | null>} What was stored, or null if the shelf already held all of it.
 */
export async function absorb(incoming, updated) {
  const { id } = Object(incoming);
  const stored = await readSave(String(id));
  const { save } = await ask("merge", { incoming, stored });
  if (!save) return null;
  const entry = { save, updated: updated(save) };
  return save.id === id && (await swap(id, stored?.record, entry)) ? save : absorb(save, updated);
}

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

export async function exportAll() {
  const saves = (await readEntries(await keysInOrder())).map(({ save }) => save);
  download("spades-backup.json", (await ask("backup", { saves, settings })).text);
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal("The file couldn’t be opened."));
    reader.readAsDataURL(file);
  });
}

/**
 * @param {File} file A record or a backup.
 * @returns {Promise<string>} What came of it, for the player.
 */
export async function importFile(file) {
  if (file.size > LARGEST_IMPORT) throw new Refusal("It is too large: the limit is 50 MB.");
  const found = await ask("read", { base64: await base64Of(file) });
  const problems = [];
  let added = 0;
  for (const [index, incoming] of found.saves.entries()) {
    try {
      // Each takes its place in the history by its own date, in the file's order.
      if (await absorb(incoming, (save) => (Date.parse(save.summary.date) || 0) - index)) added++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(error.message);
    }
  }
  const { tables, ...others } = found.settings ?? {};
  changeSettings(others);
  addTables(tables);
  const known = found.saves.length - added - problems.length;
  return [
    `Imported ${added} ${added === 1 ? "match" : "matches"}.`,
    known ? `${known} ${known === 1 ? "was" : "were"} here already.` : "",
    problems.length ? `${problems.length} couldn’t be read. ${problems[0]}` : "",
  ].join(" ");
}
