// Starting Python, and starting it again.

import { startLesson, taught } from "../game/exercise-game.js";
import { report } from "../game/flow.js";
import { isLocal } from "../game/game.js";
import { shown } from "../game/shown.js";
import { checkForRelays } from "../online/servers.js";
import {
  ask,
  fetchWeights,
  keepMemory,
  python,
  startPython,
  whenPythonDies,
} from "../python/client.js";
import { addEntriesFor } from "../state/address.js";
import { dismiss, notify, toast } from "../state/notices.js";
import { until } from "../state/reactive.js";
import { eraseExpired } from "../storage/bin.js";
import { readLocal } from "../storage/local.js";
import { shelf } from "../storage/shelf.js";
import { followAddress } from "./links.js";
import { keepCheckingTheSite, offline } from "./offline.js";

const OPENING_MS = 2000;
const CALM_MS = 60_000; // A second death within this would only lead to a third.

let lastDeath = Number.NEGATIVE_INFINITY;

/** The offer holds nothing up, and goes after the first trick. */
async function offerLessons() {
  const run = () => {
    dismiss("lessons");
    addEntriesFor(1); // So that Back returns to the match.
    startLesson("tricks").catch(report);
  };
  notify("lessons", "New to Spades? Six short lessons teach it.", { label: "Learn", run });
  await until(() => shown.state?.last_trick.length || taught.teaching || !isLocal());
  dismiss("lessons");
}

/** A newcomer's hand is dealt without Python, and its cards must be asked for before Python's files. */
function newcomersHand() {
  const isNewcomer = !(location.search || location.hash || readLocal("preview"));
  if (isNewcomer) offerLessons();
  return isNewcomer ? until(() => shown.state || shown.isWaiting, OPENING_MS) : undefined;
}

/** It waits until the site is saved, so that nothing is downloaded twice. */
async function speedUpLaterVisits() {
  await until(() => offline.status === "ready");
  if (python.ready && !python.isFromMemory) await keepMemory();
  document.documentElement.dataset.memory = "kept";
}

export async function start() {
  await Promise.all([startPython(newcomersHand()), followAddress()]);
  document.documentElement.dataset.start = python.isFromMemory ? "from-memory" : "afresh";
  // Only now, so that the first move waits for none of it.
  checkForRelays();
  await fetchWeights();
  ask("prepare", {}).catch(() => {}); // A hint will say what is wrong.
  await keepCheckingTheSite();
  await eraseExpired();
  await speedUpLaterVisits().catch(() => {}); // They start in the ordinary way.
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
