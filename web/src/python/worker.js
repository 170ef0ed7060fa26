// Runs Python off the page's thread. Only JSON strings cross, since proxies leak.

import { expose } from "comlink";
import { download } from "./download.js";
import { compileInterpreter, keepInterpreter } from "./interpreter.js";

// How the progress bar is shared out: by bytes up to the first, and then by stage.
const DOWNLOADED = 0.8;
const STARTED = 0.92;
const REPORT_MS = 200; // Each one redraws the page, which competes for the processor.

/** @typedef {(share: number, step: string) => void} Report */

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {Report} */
let report;
/** @type {(request: string) => string} */
let answer;
/** @type {Promise<unknown> | null} */
let weighing = null;

/** @returns {(bytes: number) => void} */
function progressCounter() {
  const { wasm, library, micropip, wheel, loader, glue } = RUNTIME;
  const total = [wasm, library, micropip, wheel, loader, glue].reduce(
    (sum, { size }) => sum + size,
    0,
  );
  let [received, reportedAt] = [0, performance.now()];
  return (bytes) => {
    received = Math.min(received + bytes, total);
    if (performance.now() - reportedAt < REPORT_MS) return;
    reportedAt = performance.now();
    const [done, all] = [received, total].map((size) => (size / 1e6).toFixed(1));
    report((DOWNLOADED * received) / total, `Loading ${done} of ${all} MB`);
  };
}

/** @param {Promise<ArrayBuffer>} source */
const importFrom = async (source) =>
  import(URL.createObjectURL(new Blob([await source], { type: "text/javascript" })));

/**
 * Pyodide fetches its files itself, and hangs if one fails or has the wrong type. Answering from
 * memory rules that out, along with its fallbacks to other hosts.
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer} library
 * @param {() => Promise<void>} load
 */
async function servedFromMemory(module, library, load) {
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  globalThis.fetch = async (address) => {
    if (String(address).endsWith(RUNTIME.library.name)) return new Response(library);
    if (String(address).endsWith(RUNTIME.wasm.name)) return new Response();
    throw new Error(`${address} is not part of this site.`);
  };
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  await load();
  globalThis.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;
}

/** @param {Runtime["weights"][0]} file */
async function installWeights(file) {
  const content = new Uint8Array(await download(file, () => report(1, "")));
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.FS.writeFile(`${packages}/${file.place}`, content);
}

const door = {
  /**
   * @param {Report} onProgress
   * @param {number} maxTouchPoints The page's. Pyodide needs it to avoid a crash on an iPad.
   */
  async start(onProgress, maxTouchPoints) {
    report = onProgress;
    Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
    const count = progressCounter();
    const [module, library, micropip, wheel, { loadPyodide }, glue] = await Promise.all([
      compileInterpreter(count),
      download(RUNTIME.library, count),
      download(RUNTIME.micropip, count),
      download(RUNTIME.wheel, count),
      importFrom(download(RUNTIME.loader, count)),
      importFrom(download(RUNTIME.glue, count)),
    ]);
    report(DOWNLOADED, "Starting the game");
    const wheelPath = `/tmp/${RUNTIME.wheel.name}`;
    await servedFromMemory(module, library, async () => {
      pyodide = await loadPyodide({
        indexURL: new URL(".", import.meta.url).href,
        lockFileContents: RUNTIME.lock,
        createPyodideModule: glue.default,
      });
      report(STARTED, "Seating the bots");
      pyodide.FS.writeFile("/tmp/micropip.zip", new Uint8Array(micropip));
      pyodide.FS.writeFile(wheelPath, new Uint8Array(wheel));
      pyodide.runPython("import sys; sys.path.append('/tmp/micropip.zip')");
      await pyodide.pyimport("micropip").install(`emfs:${wheelPath}`);
    });
    answer = pyodide.runPython("from spades.page import Door; Door().handle");
    keepInterpreter().catch(() => {}); // It only makes later starts quicker.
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
   * @param {string} request
   * @returns {Promise<string>}
   */
  async handle(request) {
    try {
      return answer(request);
    } catch (error) {
      // Python wants the weights. A command that fails changes nothing, so it can be sent again.
      if (Object(error).type !== "FileNotFoundError") throw error;
      const problem = await door.fetchWeights();
      return problem ? JSON.stringify({ error: problem }) : answer(request);
    }
  },
};

/** @typedef {typeof door} Door */

expose(door);
