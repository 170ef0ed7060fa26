// Taking a new version, at a moment when a reload costs nothing.

import { game } from "./game/game.js";
import { dismiss, notify } from "./notices.js";
import { SCOPE } from "./storage/scope.js";
import { isAllStored } from "./storage/shelf.js";

/** @type {ServiceWorker | null} */
let waiting = null;
let isOnOffer = false;

// Every tab holds this, so that they can be counted.
navigator.locks?.request(SCOPE, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

async function update() {
  const { held = [] } = await navigator.locks.query();
  // Another tab would go on running the old version, with its files gone.
  if (held.filter(({ name }) => name === SCOPE).length > 1) {
    return notify("update", "Close your other Spades tabs first.", {
      label: "Update",
      run: update,
    });
  }
  if (waiting?.state !== "installed") return location.reload();
  waiting.addEventListener("statechange", () => location.reload());
  waiting.postMessage("take-over");
}

/** @param {ServiceWorker | null} [newer] */
export function offerUpdateIfSafe(newer = waiting) {
  waiting = newer;
  const isAtRest =
    ["scored", "over"].includes(game.state?.phase ?? "") || !game.save?.summary.played;
  const isSafe = Boolean(waiting) && isAtRest && !game.remote && isAllStored();
  if (isSafe === isOnOffer) return;
  isOnOffer = isSafe;
  if (!isSafe) return dismiss("update");
  notify("update", "A new version is ready. Your match carries over.", {
    label: "Update",
    run: update,
  });
}
