// Pyodide and the two wheels, as the worker will fetch them.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { loadPyodide } from "pyodide";

const PYODIDE = "node_modules/pyodide";

/** @param {Buffer} content */
const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/**
 * Start-up is mostly compiling Python, so Pyodide does that once, here. The result is kept: if
 * the wheel comes to import more, those modules are only compiled later, in the browser.
 * @param {string} wheel
 * @param {string} micropip
 * @returns {Promise<string>} A folder with the standard library and micropip, as zip files.
 */
async function precompiled(wheel, micropip) {
  const inputs = ["build/precompile.py", `${PYODIDE}/package.json`, micropip];
  const contents = await Promise.all(inputs.map((path) => readFile(path)));
  const folder = `../build/precompiled-${digest(Buffer.concat(contents))}`;
  if (existsSync(`${folder}/micropip.zip`)) return folder;
  const pyodide = await loadPyodide();
  pyodide.FS.writeFile("/tmp/micropip.zip", contents[2]);
  pyodide.FS.writeFile(`/tmp/${basename(wheel)}`, await readFile(wheel));
  await pyodide.runPython(`${contents[0]}\nprecompile`)(`/tmp/${basename(wheel)}`);
  await mkdir(folder, { recursive: true });
  for (const name of ["python_stdlib.zip", "micropip.zip"]) {
    await writeFile(`${folder}/${name}`, pyodide.FS.readFile(`/tmp/compiled-${name}`));
  }
  return folder;
}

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
    const folder = digest(content);
    // Stock nginx serves .mjs with a type that browsers refuse.
    const path = `${folder}/${basename(source).replace(/\.mjs$/, ".js")}`;
    await mkdir(join(site, "lasting", folder), { recursive: true });
    await writeFile(join(site, "lasting", path), content);
    return { path, size: content.length };
  }

  const compiled = await precompiled(wheel, micropip);
  const { info } = JSON.parse(await readFile(`${PYODIDE}/pyodide-lock.json`, "utf8"));
  return {
    lock: JSON.stringify({ info, packages: {} }),
    loader: await ship(`${PYODIDE}/pyodide.mjs`),
    glue: await ship(`${PYODIDE}/pyodide.asm.mjs`),
    wasm: await ship(`${PYODIDE}/pyodide.asm.wasm`),
    library: await ship(`${compiled}/python_stdlib.zip`),
    micropip: await ship(`${compiled}/micropip.zip`),
    wheel: await ship(wheel),
  };
}
