// Pyodide, the two wheels and the networks' weights with the puzzles, as the worker will fetch them.

import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { writeLasting } from "./lasting.js";

const PYODIDE = "node_modules/pyodide";
const WEIGHTS = [
  ...["policy/weights", "belief", "partners", "nil", "lone"].map(
    (name) => `spades/analysis/${name}.bin`,
  ),
  "spades/learn/puzzles.jsonl",
];

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string} wheel
 * @param {string} micropip
 * @returns {Promise<(name: string) => Uint8Array>} Reads what precompile.py has written.
 */
async function precompile(pyodide, wheel, micropip) {
  pyodide.FS.writeFile("/tmp/micropip.zip", await readFile(micropip));
  pyodide.FS.writeFile(`/tmp/${basename(wheel)}`, await readFile(wheel));
  const script = await readFile("build/precompile.py", "utf8");
  await pyodide.runPython(`${script}\nprecompile`)(`/tmp/${basename(wheel)}`);
  return (name) => pyodide.FS.readFile(`/tmp/out/${name}`);
}

/**
 * @param {string} site
 * @param {import("pyodide").PyodideAPI} pyodide It is left with the wheel installed.
 * @param {string} wheel
 * @param {string} micropip
 * @returns {Promise<Runtime>}
 */
export async function writeRuntime(site, pyodide, wheel, micropip) {
  /**
   * Gzipped, under a name that no host will unpack or give a type that matters.
   * @param {string} name
   * @param {Uint8Array} content
   */
  async function ship(name, content) {
    const packed = gzipSync(content, { level: 9 });
    const folder = await writeLasting(site, { [`${name}.pack`]: packed });
    return { name, path: `${folder}/${name}.pack`, size: packed.length };
  }

  /** @param {string} name */
  const shipStock = async (name) => ship(name, await readFile(`${PYODIDE}/${name}`));

  const compiled = await precompile(pyodide, wheel, micropip);
  const { info } = JSON.parse(await readFile(`${PYODIDE}/pyodide-lock.json`, "utf8"));
  const weights = WEIGHTS.map(async (place) => ({
    place,
    ...(await ship(basename(place), compiled(basename(place)))),
  }));
  return {
    lock: JSON.stringify({ info, packages: {} }),
    loader: await shipStock("pyodide.mjs"),
    glue: await shipStock("pyodide.asm.mjs"),
    wasm: await shipStock("pyodide.asm.wasm"),
    library: await ship("python_stdlib.zip", compiled("library")),
    micropip: await ship("micropip.zip", compiled("micropip")),
    wheel: await ship(basename(wheel), compiled("wheel")),
    weights: await Promise.all(weights),
  };
}
