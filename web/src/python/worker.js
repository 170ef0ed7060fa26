// Runs Python off the page's thread. Only JSON strings cross, since proxies leak.

import { expose } from "comlink";
import { download } from "./download.js";
import { keepInterpreter } from "./interpreter.js";
import { installedFiles, keepMemory, keptMemory, startFromMemory } from "./memory.js";
import { fetchRuntime } from "./runtime.js";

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

/** @param {Runtime["weights"][0]} file */
async function installWeights(file) {
  const content = new Uint8Array(await download(file, () => report(1, "")));
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.FS.writeFile(`${packages}/${file.place}`, content);
}

/**
 * The ordinary start, in which micropip installs the wheel.
 * @param {Promise<import("./runtime.js").Starter>} runtime
 * @param {(bytes: number) => void} count
 */
async function startAfresh(runtime, count) {
  const [start, micropip, wheel] = await Promise.all([
    runtime,
    download(RUNTIME.micropip, count),
    download(RUNTIME.wheel, count),
  ]);
  report(DOWNLOADED, "Starting the game");
  const wheelPath = `/tmp/${RUNTIME.wheel.name}`;
  return start({}, async (fresh) => {
    report(STARTED, "Seating the bots");
    fresh.FS.writeFile("/tmp/micropip.zip", new Uint8Array(micropip));
    fresh.FS.writeFile(wheelPath, new Uint8Array(wheel));
    fresh.runPython("import sys; sys.path.append('/tmp/micropip.zip')");
    await fresh.pyimport("micropip").install(`emfs:${wheelPath}`);
  });
}

/** @param {import("pyodide").PyodideAPI} started */
function openDoor(started) {
  pyodide = started;
  answer = pyodide.runPython("from spades.page import Door; Door().handle");
}

/** @param {number} value The page's. Pyodide needs it to avoid a crash on an iPad. */
const setTouchPoints = (value) => Object.defineProperty(navigator, "maxTouchPoints", { value });

const door = {
  /**
   * @param {Report} onProgress
   * @param {number} maxTouchPoints
   * @param {boolean} mayUseMemory
   */
  async start(onProgress, maxTouchPoints, mayUseMemory) {
    report = onProgress;
    setTouchPoints(maxTouchPoints);
    const count = progressCounter();
    const runtime = fetchRuntime(count);
    let isFromMemory = false;
    try {
      if (!mayUseMemory) throw new Error("It is not trusted.");
      const [start, kept] = await Promise.all([runtime, keptMemory()]);
      report(STARTED, "Starting the game");
      openDoor(await startFromMemory(start, kept));
      isFromMemory = true;
    } catch {
      openDoor(await startAfresh(runtime, count));
    }
    keepInterpreter().catch(() => {}); // It only makes later starts quicker.
    return isFromMemory;
  },

  installedFiles: () => installedFiles(pyodide),

  /**
   * The whole work of a second worker.
   * @param {import("./memory.js").Files} files
   * @param {number} maxTouchPoints
   */
  async keepMemory(files, maxTouchPoints) {
    setTouchPoints(maxTouchPoints);
    await keepMemory(await fetchRuntime(() => {}), files);
  },

  /** @returns {Promise<string>} What went wrong, if anything. Another call tries again. */
  async fetchWeights() {
    weighing ??= Promise.all(RUNTIME.weights.map(installWeights));
    try {
      await weighing;
      return "";
    } catch (error) {
      weighing = null;
      return `Expert, the coach and the puzzles need a download first. ${Object(error).message}`;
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
