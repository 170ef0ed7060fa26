// Starting Python, and starting it again.

import { toast } from "../notices.js";
import { keepForOffline } from "../offline.js";
import { checkForRelays } from "../online/servers.js";
import { fetchWeights, startPython, whenPythonDies } from "../python/client.js";
import { isAllStored } from "../storage/shelf.js";
import { followAddress } from "./opening.js";

const CALM_MS = 60_000; // A second death within this would only lead to a third.

let lastDeath = Number.NEGATIVE_INFINITY;

export async function start() {
  await Promise.all([startPython(), followAddress()]);
  // Only now, so that the first move waits for none of it.
  checkForRelays();
  await fetchWeights();
  await keepForOffline();
}

/** A reload also finds a new version, if this one's files have gone from the server. */
export const tryAgain = () => (isAllStored() ? location.reload() : start());

export function restartOnDeath() {
  whenPythonDies(() => {
    if (Date.now() - lastDeath < CALM_MS) return;
    lastDeath = Date.now();
    toast("The game stopped, and has restarted.");
    start();
  });
}
