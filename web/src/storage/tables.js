// The tables that the player has saved under a name. They are kept among the settings.

import { changeSettings, settings } from "./settings.js";

/** @typedef {{name: string, rules: string}} SavedTable */

/** @param {unknown} list @returns {SavedTable[]} */
const readable = (list) =>
  (Array.isArray(list) ? list : []).filter(
    (table) => typeof table?.name === "string" && typeof table?.rules === "string",
  );

export const savedTables = () => readable(settings.tables);

/** @param {string} name */
export function forgetTable(name) {
  changeSettings({ tables: savedTables().filter((table) => table.name !== name) });
}

/** @param {SavedTable} table It replaces one of the same name. */
export function saveTable(table) {
  forgetTable(table.name);
  changeSettings({ tables: [table, ...savedTables()] });
}

/** @param {unknown} incoming From a link or a backup. One whose name is taken gets a number. */
export function addTables(incoming) {
  for (const { name, rules } of readable(incoming).reverse()) {
    const taken = new Map(savedTables().map((table) => [table.name, table.rules]));
    let free = name;
    for (let n = 2; (taken.get(free) ?? rules) !== rules; n++) free = `${name} ${n}`;
    saveTable({ name: free, rules });
  }
}
