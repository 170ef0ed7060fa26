// Taking a new version, at a moment when a reload costs nothing.

import { computed, effect } from "@preact/signals-core";
import { isLocal } from "../game/game.js";
import { localGame } from "../game/local-game.js";
import { isBetweenHands } from "../game/shown.js";
import { dismiss, notify } from "../state/notices.js";
import { reactive } from "../state/reactive.js";
import { log } from "../storage/progress.js";
import { SCOPE } from "../storage/scope.js";
import { shelf } from "../storage/shelf.js";

export const newer = reactive({ worker: /** @type {ServiceWorker | null} */ (null) });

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
  const waiting = newer.worker;
  if (waiting?.state !== "installed") return location.reload();
  waiting.addEventListener("statechange", () => location.reload());
  waiting.postMessage("take-over");
}

export function offerUpdatesWhenSafe() {
  const isSafe = computed(() => {
    const isAtRest = isBetweenHands() || !localGame.kept.save?.summary.played;
    return Boolean(newer.worker) && isAtRest && isLocal() && shelf.isAllStored && log.isAllStored;
  });
  const offer = { label: "Update", run: update };
  effect(() => {
    if (isSafe.value) notify("update", "A new version is ready. Your match carries over.", offer);
    else dismiss("update");
  });
}
