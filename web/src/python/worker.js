// Runs Python off the page's thread. Only JSON strings cross, since proxies leak.

import { expose } from "comlink";

// How the progress bar is shared out: by bytes up to the first, and then by stage.
const DOWNLOADED = 0.6;
const STARTED = 0.85;

/** @typedef {(share: number, step: string) => void} Report */

/** @type {Record<"table" | "room", () => (request: string) => string>} */
let doors;

/** @param {Shipped} file */
const addressOf = (file) => new URL(file.path, import.meta.url).href;

/** @param {Shipped} file */
const nameOf = (file) => file.path.replace(/.*\//, "");

/**
 * @param {Shipped} file
 * @param {(bytes: number) => void} onBytes
 */
async function download(file, onBytes) {
  const chunks = [];
  try {
    const response = await fetch(addressOf(file));
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      onBytes(read.value.length);
    }
  } catch (error) {
    const cause = error instanceof TypeError ? "no connection" : Object(error).message;
    throw new Error(`${nameOf(file)} didn’t download: ${cause}.`);
  }
  const content = await new Blob(chunks).arrayBuffer();
  if (content.byteLength === file.size) return content;
  await fetch(addressOf(file), { cache: "reload" }).catch(() => {}); // So a retry can do better.
  throw new Error(`${nameOf(file)} arrived damaged.`);
}

/** @param {Report} report */
function downloadAll(report) {
  const { wasm, library, micropip, wheel, loader, glue } = RUNTIME;
  const files = [wasm, library, micropip, wheel, loader, glue];
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    const [done, all] = [received, total].map((size) => (size / 1e6).toFixed(1));
    report((DOWNLOADED * received) / total, `Loading ${done} of ${all} MB`);
  };
  return Promise.all(files.map((file) => download(file, count)));
}

/**
 * Pyodide fetches these itself, and hangs if one fails or has the wrong type. Answering from
 * memory rules that out, along with its fallbacks to other hosts.
 * @param {Record<string, ArrayBuffer>} files By name.
 */
function serveFromMemory(files) {
  globalThis.fetch = async (address) => {
    const content = files[String(address).replace(/.*\//, "")];
    if (!content) throw new Error(`${address} is not part of this site.`);
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  };
}

const door = {
  /** @param {Report} report */
  async start(report) {
    const [wasm, library, micropip, wheel] = await downloadAll(report);
    if (!globalThis.WebAssembly?.validate(wasm)) {
      throw new Error("This needs WebAssembly, as in Chrome 112, Firefox 121 or Safari 16.4.");
    }
    report(DOWNLOADED, "Starting the game");
    serveFromMemory({ [nameOf(RUNTIME.wasm)]: wasm, [nameOf(RUNTIME.library)]: library });
    /** @type {typeof import("pyodide")} */
    const { loadPyodide } = await import(addressOf(RUNTIME.loader));
    const pyodide = await loadPyodide({
      indexURL: new URL(".", import.meta.url).href,
      lockFileContents: RUNTIME.lock,
      createPyodideModule: (await import(addressOf(RUNTIME.glue))).default,
    });
    report(STARTED, "Seating the bots");
    pyodide.unpackArchive(micropip, "zip");
    const wheelPath = `/tmp/${nameOf(RUNTIME.wheel)}`;
    pyodide.FS.writeFile(wheelPath, new Uint8Array(wheel));
    await pyodide.pyimport("micropip").install(`emfs:${wheelPath}`);
    const table = pyodide.runPython("from spades.table import Table; Table().handle");
    /** @type {typeof table} Imported on first use, so that solo play starts sooner. */
    let room;
    doors = {
      table: () => table,
      room: () => (room ??= pyodide.runPython("from spades.room import Room; Room().handle")),
    };
  },

  /** @param {keyof typeof doors} name @param {string} request */
  handle: (name, request) => doors[name]()(request),
};

/** @typedef {typeof door} Door */

expose(door);
