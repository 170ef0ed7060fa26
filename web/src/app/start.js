// Starting Python, and starting it again.

import { checkForRelays } from "../online/servers.js";
import { fetchWeights, startPython, whenPythonDies } from "../python/client.js";
import { toast } from "../state/notices.js";
import { eraseExpired } from "../storage/bin.js";
import { shelf } from "../storage/shelf.js";
import { followAddress } from "./links.js";
import { keepCheckingTheSite } from "./offline.js";

const CALM_MS = 60_000; // A second death within this would only lead to a third.

let lastDeath = Number.NEGATIVE_INFINITY;

export async function start() {
  await Promise.all([startPython(), followAddress()]);
  // Only now, so that the first move waits for none of it.
  checkForRelays();
  await fetchWeights();
  await keepCheckingTheSite();
  await eraseExpired();
}

/** A reload also finds a new version, if this one's files have gone from the server. */
export const tryAgain = () => (shelf.isAllStored ? location.reload() : start());

export function restartOnDeath() {
  whenPythonDies(() => {
    if (Date.now() - lastDeath < CALM_MS) return;
    lastDeath = Date.now();
    toast("The game stopped, and has restarted.");
    start();
  });
}
