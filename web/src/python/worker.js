// Runs Python off the page's thread. Only JSON strings cross, since proxies leak.

import { expose } from "comlink";
import { download } from "./download.js";

// How the progress bar is shared out: by bytes up to the first, and then by stage.
const DOWNLOADED = 0.8;
const STARTED = 0.92;
const REPORT_MS = 200; // Each one redraws the page, which competes for the processor.

/** @typedef {(share: number, step: string) => void} Report */

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {Report} */
let report;
/** @type {Record<string, (request: string) => string>} */
const doors = {};
/** @type {Promise<unknown> | null} */
let weighing = null;

function downloadRuntime() {
  const { wasm, library, micropip, wheel, loader, glue } = RUNTIME;
  const files = [wasm, library, micropip, wheel, loader, glue];
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let [received, reportedAt] = [0, performance.now()];
  /** @param {number} bytes */
  const count = (bytes) => {
    received = Math.min(received + bytes, total);
    if (performance.now() - reportedAt < REPORT_MS) return;
    reportedAt = performance.now();
    const [done, all] = [received, total].map((size) => (size / 1e6).toFixed(1));
    report((DOWNLOADED * received) / total, `Loading ${done} of ${all} MB`);
  };
  return files.map((file) => download(file, count));
}

/** @param {Promise<ArrayBuffer>} source */
const importFrom = async (source) =>
  import(URL.createObjectURL(new Blob([await source], { type: "text/javascript" })));

/**
 * Pyodide fetches its files itself, and hangs if one fails or has the wrong type. Answering from
 * memory rules that out, along with its fallbacks to other hosts.
 * @template T
 * @param {Record<string, ArrayBuffer>} files By name.
 * @param {() => Promise<T>} load
 */
async function servedFromMemory(files, load) {
  const { fetch } = globalThis;
  globalThis.fetch = async (address) => {
    const content = files[String(address).replace(/.*\//, "")];
    if (!content) throw new Error(`${address} is not part of this site.`);
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  };
  const loaded = await load();
  globalThis.fetch = fetch;
  return loaded;
}

/** @param {Runtime["weights"][0]} file */
async function installWeights(file) {
  const content = new Uint8Array(await download(file, () => report(1, "")));
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.FS.writeFile(`${packages}/${file.place}`, content);
}

const door = {
  /** @param {Report} onProgress */
  async start(onProgress) {
    report = onProgress;
    const [wasm, library, micropip, wheel, loader, glue] = downloadRuntime();
    const [{ loadPyodide }, { default: createPyodideModule }, ...files] = await Promise.all([
      importFrom(loader),
      importFrom(glue),
      wasm,
      library,
      micropip,
      wheel,
    ]);
    report(DOWNLOADED, "Starting the game");
    const wheelPath = `/tmp/${RUNTIME.wheel.name}`;
    await servedFromMemory(
      { [RUNTIME.wasm.name]: files[0], [RUNTIME.library.name]: files[1] },
      async () => {
        const indexURL = new URL(".", import.meta.url).href;
        pyodide = await loadPyodide({
          indexURL,
          lockFileContents: RUNTIME.lock,
          createPyodideModule,
        });
        report(STARTED, "Seating the bots");
        pyodide.FS.writeFile("/tmp/micropip.zip", new Uint8Array(files[2]));
        pyodide.FS.writeFile(wheelPath, new Uint8Array(files[3]));
        pyodide.runPython("import sys; sys.path.append('/tmp/micropip.zip')");
        await pyodide.pyimport("micropip").install(`emfs:${wheelPath}`);
      },
    );
    doors.table = pyodide.runPython("from spades.table import Table; Table().handle");
  },

  /** @returns {Promise<string>} What went wrong, if anything. Another call tries again. */
  async fetchWeights() {
    weighing ??= Promise.all(RUNTIME.weights.map(installWeights));
    try {
      await weighing;
      return "";
    } catch (error) {
      weighing = null;
      return `Expert and the coach need a download first. ${Object(error).message}`;
    }
  },

  /**
   * @param {"table" | "room"} name
   * @param {string} request
   * @returns {Promise<string>}
   */
  async handle(name, request) {
    try {
      doors[name] ??= pyodide.runPython("from spades.room import Room; Room().handle");
      return doors[name](request);
    } catch (error) {
      // Python wants the weights. A command that fails changes nothing, so it can be sent again.
      if (Object(error).type !== "FileNotFoundError") throw error;
      const problem = await door.fetchWeights();
      return problem ? JSON.stringify({ error: problem }) : doors[name](request);
    }
  },
};

/** @typedef {typeof door} Door */

expose(door);
