// Pyodide and the two wheels, as the worker will fetch them.

import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";

const PYODIDE = "node_modules/pyodide";

/**
 * @param {string} site
 * @param {string} wheel
 * @param {string} micropip
 * @returns {Promise<Runtime>}
 */
export async function writeRuntime(site, wheel, micropip) {
  /** @param {string} source */
  async function ship(source) {
    const content = await readFile(source);
    const folder = createHash("sha256").update(content).digest("hex").slice(0, 10);
    // Stock nginx serves .mjs with a type that browsers refuse.
    const path = `${folder}/${basename(source).replace(/\.mjs$/, ".js")}`;
    await mkdir(join(site, "lasting", folder), { recursive: true });
    await writeFile(join(site, "lasting", path), content);
    return { path, size: content.length };
  }

  const { info } = JSON.parse(await readFile(`${PYODIDE}/pyodide-lock.json`, "utf8"));
  return {
    lock: JSON.stringify({ info, packages: {} }),
    loader: await ship(`${PYODIDE}/pyodide.mjs`),
    glue: await ship(`${PYODIDE}/pyodide.asm.mjs`),
    wasm: await ship(`${PYODIDE}/pyodide.asm.wasm`),
    library: await ship(`${PYODIDE}/python_stdlib.zip`),
    micropip: await ship(micropip),
    wheel: await ship(wheel),
  };
}
