// Connects the game to the page, and starts it.

import { effect, untracked } from "@preact/signals-core";
import { followFragment } from "./app/links.js";
import { keepPageDrawn } from "./app/page.js";
import { restartOnDeath, start } from "./app/start.js";
import { watchStorage } from "./app/storage.js";
import { isSupported } from "./app/support.js";
import { offerUpdatesWhenSafe } from "./app/update.js";
import { keepNextDealReady } from "./game/ahead.js";
import { leaveExercise } from "./game/exercise-game.js";
import { setReading } from "./game/flow.js";
import { localGame } from "./game/local-game.js";
import { workOutOwedPar } from "./game/par.js";
import { workOutOwedReports } from "./game/reports.js";
import { setStage } from "./game/showing.js";
import { keepRecapFresh } from "./learn/recap.js";
import { rememberMatch, watchAddress } from "./state/address.js";
import { watchFocus } from "./table/intent.js";
import { watchKeys } from "./table/keyboard.js";
import { stage } from "./table/stage.js";
import { guardTaps } from "./table/taps.js";
import { backToAtMost, topPanel } from "./ui/dialog.js";

function connect() {
  setStage(stage);
  keepPageDrawn();
  effect(() => {
    const isReading = Boolean(topPanel());
    untracked(() => setReading(isReading));
  });
  // A reload comes back to this tab's match, whatever other tabs have played since.
  effect(() => {
    if (localGame.kept.save) rememberMatch(localGame.kept.save.id);
  });
  watchAddress((most) => backToAtMost(most) || leaveExercise(), followFragment);
  watchStorage();
  workOutOwedPar();
  workOutOwedReports();
  keepRecapFresh();
  keepNextDealReady();
  offerUpdatesWhenSafe();
  guardTaps();
  watchKeys();
  watchFocus();
  restartOnDeath();
}

const unstarted = /** @type {HTMLElement} */ (document.getElementById("unstarted"));
if (isSupported()) {
  unstarted.remove();
  connect();
  start();
} else {
  unstarted.className = "at-once";
  unstarted.textContent =
    "This browser is too old for Spades, or has WebAssembly turned off. It needs Chrome 112, Firefox 121, Safari 16.4 or later.";
}
