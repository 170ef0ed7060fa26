// Puts the page together and starts the game.

import { html, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { game } from "./game/game.js";
import { pace } from "./game/pace.js";
import { restartOnDeath, start } from "./game/start.js";
import { icon } from "./icons.js";
import { noticesView, voiceView } from "./notices.js";
import { offerLinkedTable, returnToLinkedTable } from "./online/arrival.js";
import { connectionView } from "./online/lobby.js";
import { dialogView, topPanel } from "./panels/dialog.js";
import { sheetView } from "./panels/sheet.js";
import { python } from "./python/client.js";
import { onRedraw } from "./redraw.js";
import { settings } from "./storage/settings.js";
import { isSupported } from "./support.js";
import { preloadDeck } from "./table/cards.js";
import { intent } from "./table/intent.js";
import { followPlay, watchKeys } from "./table/keyboard.js";
import { flightOrNone } from "./table/motion.js";
import { scoresView } from "./table/scores.js";
import { tableView } from "./table/table.js";
import { guardTaps, setScreen } from "./table/taps.js";
import { toolsView } from "./table/tools.js";
import { offerUpdateIfSafe } from "./update.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function applyLook() {
  const root = document.documentElement;
  const isDark = settings.theme === "system" ? prefersDark.matches : settings.theme === "dark";
  root.dataset.theme = isDark ? "dark" : "light";
  root.classList.toggle("large-cards", settings.largeCards);
  root.style.setProperty("--flight", `${flightOrNone(pace().flight)}ms`);
  const browserBar = document.querySelector("meta[name=theme-color]");
  browserBar?.setAttribute("content", isDark ? "#111614" : "#f6f2e9");
}

const pageView = () =>
  html`<div class="page">
      <header class="standing"><h1>${icon.spade} Spades ${game.table?.is_classic === false ? html`<small>${game.table.title}</small>` : ""}</h1>${scoresView(game.state)}</header>
      <div class="play">${noticesView(connectionView())} ${tableView()} ${voiceView()}</div>
      <aside class="ledger" aria-label="Score sheet"><div>${guard([game.sheet], sheetView)}</div></aside>
      ${toolsView()}
    </div>
    ${dialogView()}`;

function draw() {
  const { state } = game;
  applyLook();
  render(pageView(), document.body);
  const controls = [
    state?.id,
    state?.phase,
    state?.awaited,
    state?.phase === "draw" || state?.bids.length,
    intent().confirming?.move,
  ];
  setScreen([...controls, topPanel()?.title].join("/"), state?.at ?? "");
  if (state && !topPanel()) followPlay(state);
  if (python.isDownloaded) preloadDeck(); // The network is idle while Python starts.
  offerUpdateIfSafe();
}

const unstarted = /** @type {HTMLElement} */ (document.getElementById("unstarted"));
if (isSupported()) {
  unstarted.remove();
  onRedraw(draw);
  prefersDark.addEventListener("change", draw);
  addEventListener("hashchange", async () => (await returnToLinkedTable()) || offerLinkedTable());
  guardTaps();
  watchKeys();
  restartOnDeath();
  start();
} else {
  unstarted.className = "at-once";
  unstarted.textContent =
    "This browser is too old for Spades, or has WebAssembly turned off. It needs Chrome 112, Firefox 121, Safari 16.4 or later.";
}
