// The openings from which a newcomer's first deal is picked. The page fetches only one.

import { readFile } from "node:fs/promises";
import { writeLasting } from "./lasting.js";

const [count, id, date] = [256, "unnamed-match", "2000-01-01"];

/**
 * @param {string} site
 * @param {import("pyodide").PyodideAPI} pyodide It has the wheel installed.
 * @returns {Promise<typeof OPENINGS>}
 */
export async function writeOpenings(site, pyodide) {
  const deal = pyodide.runPython(`${await readFile("build/openings.py", "utf8")}\nopenings`);
  /** @type {string[]} */
  const dealt = JSON.parse(deal(count, id, date));
  const files = Object.fromEntries(dealt.map((opening, at) => [`openings/${at}.json`, opening]));
  return { folder: `lasting/${await writeLasting(site, files)}/openings`, count, id, date };
}
