// A copy of Python's memory as it is once the game has been imported, kept so that later visits
// skip the start. Pyodide's interface for this is private, so the ordinary start is the fallback.

const CACHE = `spades-memory:${new URL("..", import.meta.url).pathname}`;
const ADDRESS = `${import.meta.url}.memory`; // The worker's address changes with the build.
const LEAST_ROOM = 200e6; // Bytes. Saved matches matter more.

/** @typedef {import("./runtime.js").Pyodide} Pyodide */
/** @typedef {[path: string, content: Uint8Array<ArrayBuffer>][]} Files */
/** @typedef {{memory: Uint8Array, files: Files}} Kept */

/** @param {ArrayBuffer} content Pyodide would load a damaged copy without complaint. */
const checksumOf = async (content) =>
  new Uint8Array(await crypto.subtle.digest("SHA-256", content)).join(".");

/** @param {Pyodide} pyodide @returns {Files} What micropip has installed. Files are not in memory. */
export function installedFiles(pyodide) {
  const paths = pyodide.runPython(`
import json, pathlib, site
found = pathlib.Path(site.getsitepackages()[0]).rglob("*")
json.dumps([str(path) for path in found if path.is_file() and path.suffix != ".bin"])`);
  return JSON.parse(paths).map((/** @type {string} */ path) => [path, pyodide.FS.readFile(path)]);
}

/** @param {Pyodide} pyodide @param {Files} files */
function install({ FS }, files) {
  for (const [path, content] of files) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content);
  }
}

/**
 * It takes a fresh interpreter: one that has run micropip holds objects that can't be copied.
 * @param {import("./runtime.js").Starter} start
 * @param {Files} files
 */
export async function keepMemory(start, files) {
  await caches.delete(CACHE);
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  if (quota - usage < LEAST_ROOM) throw new Error("There is too little room.");
  const pyodide = await start({ _makeSnapshot: true }, (fresh) => install(fresh, files));
  pyodide.runPython("import importlib; importlib.invalidate_caches(); import spades.page");
  const memory = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
  const index = JSON.stringify(files.map(([path, content]) => [path, content.length]));
  const parts = [memory, ...files.map(([, content]) => content)];
  const whole = await new Blob([...parts, index]).arrayBuffer();
  const headers = {
    "Memory-Bytes": String(memory.length),
    "Index-From": String(parts.reduce((sum, part) => sum + part.length, 0)),
    Checksum: await checksumOf(whole),
  };
  await (await caches.open(CACHE)).put(ADDRESS, new Response(whole, { headers }));
}

/** @returns {Promise<Kept>} Throws if none is kept for this build, or if it is damaged. */
export async function keptMemory() {
  const response = await caches.match(ADDRESS, { cacheName: CACHE });
  if (!response) throw new Error("None is kept.");
  const [whole, { headers }] = [await response.arrayBuffer(), response];
  if (headers.get("Checksum") !== (await checksumOf(whole))) throw new Error("It is damaged.");
  const bytes = new Uint8Array(whole);
  /** @type {[string, number][]} */
  const index = JSON.parse(
    new TextDecoder().decode(bytes.subarray(Number(headers.get("Index-From")))),
  );
  let at = 0;
  /** @param {number} length */
  const next = (length) => {
    at += length;
    return bytes.subarray(at - length, at);
  };
  const memory = next(Number(headers.get("Memory-Bytes")));
  return { memory, files: index.map(([path, length]) => [path, next(length)]) };
}

/** @param {import("./runtime.js").Starter} start @param {Kept} kept */
export const startFromMemory = (start, { memory, files }) =>
  start({ _loadSnapshot: memory }, (pyodide) => {
    install(pyodide, files);
    pyodide.runPython("import random; random.seed()");
  });
