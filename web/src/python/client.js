// The page's line to Python: starting it, asking it, and noticing if it dies.

import { proxy, wrap } from "comlink";
import { change, reactive } from "../state/reactive.js";
import { readLocal, writeLocal } from "../storage/local.js";

const PATIENCE_SECONDS = 30;
const MEMORY = "memory"; // Set while the kept copy of Python’s memory is trusted.

export const python = reactive({
  ready: false,
  hasRun: false,
  isFromMemory: false,
  isDownloaded: false,
  /** How far the start has come, and the step that it is on. */
  share: 0,
  step: "Loading",
  problem: "",
  /** @type {number | null} How much of a long match has been read, while one is. */
  reading: null,
});

/** Python's "no" to a command, in words fit for the player. Nothing has changed. */
export class Refusal extends Error {}

/** The command answered a position that has passed, as when a tap races an automatic move. */
export class Stale extends Refusal {}

/** Python has done a slice of the command's work, and changed nothing. Send it again for more. */
export class Unfinished extends Error {}

/** Python has stopped, or never started. The table already says so. */
export class Death extends Error {}

/** @type {Worker} */
let worker;
/** @type {Promise<import("comlink").Remote<import("./worker.js").Door>>} */
let started;
let lastHeard = 0;
let onDeath = () => {};

/** @param {() => void} listener Called if Python dies after it has started. */
export function whenPythonDies(listener) {
  onDeath = listener;
}

/**
 * Comlink would wait for ever on a dead worker. Ticks are counted, not the clock, so that a
 * phone waking from sleep raises no alarm.
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
function watched(work) {
  const watching = worker;
  return new Promise((resolve, reject) => {
    let [silence, heard] = [0, lastHeard];
    const stop = new AbortController();
    const ticker = setInterval(() => {
      [silence, heard] = [heard === lastHeard ? silence + 1 : 0, lastHeard];
      if (silence >= PATIENCE_SECONDS) fail("It stopped answering.");
    }, 1000);
    const finish = () => {
      clearInterval(ticker);
      stop.abort();
    };
    /** @param {string} problem */
    const fail = (problem) => {
      finish();
      watching.terminate();
      writeLocal(MEMORY, null); // In case that was the cause.
      const wasReady = watching === worker && python.ready;
      if (watching === worker) change(python, { ready: false, problem });
      reject(new Death(problem));
      if (wasReady) onDeath();
    };
    watching.addEventListener("error", (event) => fail(event.message || "It didn’t download."), {
      signal: stop.signal,
    });
    // A Python traceback ends with its cause.
    work.then(resolve, (error) => fail(error.message.trim().split("\n").at(-1))).finally(finish);
  });
}

/** @param {Promise<unknown>} [turn] Nothing is downloaded until it has settled. */
export function startPython(turn) {
  change(python, { ready: false, share: 0, step: "Loading", problem: "" });
  worker = new Worker(WORKER_URL, { type: "module" });
  /** @type {Awaited<typeof started>} */
  const door = wrap(worker);
  /** @type {import("./worker.js").Report} */
  const report = (share, step) => {
    lastHeard += 1;
    if (!step || step === python.step) return;
    change(python, { share, step, isDownloaded: !step.startsWith("Loading") });
  };
  const start = () =>
    door.start(proxy(report), navigator.maxTouchPoints, Boolean(readLocal(MEMORY)));
  started = watched(Promise.resolve(turn).then(start)).then((isFromMemory) => {
    change(python, { ready: true, hasRun: true, isFromMemory });
    return door;
  });
  return started;
}

/** Have a second worker keep a copy of a fresh Python's memory, for later visits to start from. */
export async function keepMemory() {
  const maker = new Worker(WORKER_URL, { type: "module" });
  /** @type {Awaited<typeof started>} */
  const door = wrap(maker);
  try {
    await door.keepMemory(await (await started).installedFiles(), navigator.maxTouchPoints);
    writeLocal(MEMORY, true);
  } finally {
    maker.terminate();
  }
}

/** @returns {Promise<string>} What went wrong, if anything. */
export const fetchWeights = async () => watched((await started).fetchWeights());

// Whoever was waiting on a dead worker has nothing to add.
addEventListener(
  "unhandledrejection",
  (event) => event.reason instanceof Death && event.preventDefault(),
);

/**
 * Send one command through Python's door.
 * @template {keyof Py.Commands} Name
 * @param {Name} command
 * @param {Py.Commands[Name]["request"]} request
 * @returns {Promise<Py.Commands[Name]["reply"]>}
 */
export async function ask(command, request) {
  const door = await started;
  if (!python.ready) throw new Death(python.problem);
  const reply = JSON.parse(await watched(door.handle(JSON.stringify({ ...request, command }))));
  /** @type {Partial<Py.More & Py.Refused>} */
  const { more, share, error, stale } = reply;
  python.reading = (more && share) || null;
  if (more) throw new Unfinished();
  if (error) throw new (stale ? Stale : Refusal)(error);
  return reply;
}
