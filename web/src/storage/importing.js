// Importing a record or a backup. An imported match never replaces moves or marks that it lacks.

import { ask, Refusal } from "../python/client.js";
import { persist } from "../python/patience.js";
import { absorb } from "./library.js";
import { addToLog } from "./progress.js";
import { isWaiting } from "./shelf.js";
import { addTables, savedTables } from "./tables.js";

const PART_BYTES = 1_000_000;

/**
 * What became of a file's matches. Its `settings` have not been applied.
 * @typedef {object} Tally
 * @property {number} stored
 * @property {number} unstored Held in memory, since storage failed.
 * @property {number} further Those of the above that replaced a shorter copy.
 * @property {number} known
 * @property {number} tables The saved tables that were added.
 * @property {number} progress The entries that were added to the log of progress.
 * @property {string[]} problems
 * @property {boolean} isStopped
 * @property {Record<string, unknown>} settings
 */

/**
 * @param {Blob} part
 * @returns {Promise<string>}
 */
function base64Of(part) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal("The file couldn’t be opened."));
    reader.readAsDataURL(part);
  });
}

/**
 * @param {Blob} file
 * @param {() => boolean} isWanted
 */
async function unpack(file, isWanted) {
  for (let start = 0; (start < file.size || !start) && isWanted(); start += PART_BYTES) {
    const base64 = await base64Of(file.slice(start, start + PART_BYTES));
    await ask("upload", { base64, start, size: file.size });
  }
  return persist(() => ask("unpack", {}), isWanted);
}

async function* unpackedSaves() {
  for (;;) {
    const { saves } = await ask("next-saves", {});
    if (!saves.length) return;
    yield* saves;
  }
}

/**
 * @param {Blob} file
 * @param {(done: number, count: number) => void} onProgress
 * @param {() => boolean} isWanted
 * @returns {Promise<Tally>}
 */
export async function importFile(file, onProgress, isWanted) {
  const contents = await unpack(file, isWanted);
  const { tables, ...settings } = contents?.settings ?? {};
  const [added, problems] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  const progress = await addToLog(contents?.progress);
  let [done, further] = [0, 0];
  for await (const incoming of contents ? unpackedSaves() : []) {
    if (!isWanted()) break;
    onProgress(done, contents?.count ?? 0);
    try {
      // Each takes its place in History by its own date, in the file's order.
      const timeOf = (/** @type {Py.Save} */ save) => (Date.parse(save.summary.date) || 0) - done;
      const { save, isKnown, isFurther } = await absorb(incoming, timeOf);
      if (isFurther) further++;
      if (!isKnown || isWaiting(save.id)) added.push(save.id);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(error.message);
    }
    done++;
  }
  const hadTables = savedTables().length;
  addTables(tables);
  const unstored = added.filter(isWaiting).length;
  const known = done - added.length - problems.length;
  const isStopped = done !== contents?.count;
  const counts = { stored: added.length - unstored, unstored, further, known, progress };
  return { ...counts, tables: savedTables().length - hadTables, problems, isStopped, settings };
}
