// Keeping an eye on storage: saying when it fails, and using it as soon as it works again.

import { computed, effect } from "@preact/signals-core";
import { localGame } from "../game/local-game.js";
import { dismiss, notify } from "../state/notices.js";
import { exportAll } from "../storage/exporting.js";
import { retryUnstored } from "../storage/library.js";
import { addToLog, log } from "../storage/progress.js";
import { shelf } from "../storage/shelf.js";

const RETRY_MS = 5000;

const tryAgain = () => Promise.all([retryUnstored(), addToLog()]);

export function watchStorage() {
  effect(() => {
    if (shelf.isAllStored && log.isAllStored) return dismiss("storage");
    const text = "Storage is blocked or full. You can play on, but it isn’t being saved.";
    notify("storage", text, { label: "Export", run: exportAll });
    const timer = setInterval(tryAgain, RETRY_MS);
    return () => clearInterval(timer);
  });
  document.addEventListener("visibilitychange", tryAgain);

  const hasPlayed = computed(() => localGame.kept.save?.summary.played || log.revision > 0);
  const stopAsking = effect(() => {
    if (!hasPlayed.value) return;
    navigator.storage?.persist?.().catch(() => {});
    stopAsking();
  });
}
