// The whole page, drawn again whenever anything that it reads has changed.

import { effect, signal } from "@preact/signals-core";
import { html, nothing, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { dockView } from "../coach/hint.js";
import { taught } from "../game/exercise-game.js";
import { pace } from "../game/pace.js";
import { shown } from "../game/shown.js";
import { headingView, soFarView } from "../learn/tutor.js";
import { inviting, onlineVenue } from "../online/venue.js";
import { python } from "../python/client.js";
import { settings } from "../storage/settings.js";
import { intent } from "../table/intent.js";
import { followPlay } from "../table/keyboard.js";
import { flightOrNone } from "../table/motion.js";
import { scoresView } from "../table/scores.js";
import { sheetView } from "../table/sheet.js";
import { tableView } from "../table/table.js";
import { setScreen } from "../table/taps.js";
import { preloadDeck } from "../ui/cards.js";
import { dialogView, topPanel } from "../ui/dialog.js";
import { noticesView, voiceView } from "../ui/notices.js";
import { tryAgain } from "./start.js";
import { toolsView } from "./tools.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const isDeviceDark = signal(prefersDark.matches);

function applyLook() {
  const root = document.documentElement;
  const isDark = settings.theme === "system" ? isDeviceDark.value : settings.theme === "dark";
  root.dataset.theme = isDark ? "dark" : "light";
  root.className = `felt-${settings.felt} back-${settings.back} ${settings.largeCards ? "large-cards" : ""}`;
  root.style.setProperty("--flight", `${flightOrNone(pace().flight)}ms`);
  const browserBar = document.querySelector("meta[name=theme-color]");
  browserBar?.setAttribute("content", isDark ? "#111614" : "#f6f2e9");
}

function pageView() {
  const [{ state, table, sheet }, venue] = [shown, onlineVenue()];
  const { teaching } = taught;
  // The analysis board has moves of its own, and a program must find only those.
  const isHidden = topPanel()?.look === "analysis";
  return html`<div class="page ${teaching ? "exercise" : ""} ${teaching?.hides_bids ? "unscored" : ""}" data-phase=${state?.phase ?? nothing}>
      <header class="standing"><h1>Spades ${table?.is_classic === false ? html`<small>${table.title}</small>` : nothing}</h1>${scoresView(state)}</header>
      <div class="play">${noticesView(teaching ? headingView(teaching) : (venue?.banner() ?? nothing))} ${isHidden ? nothing : tableView(venue, teaching ? null : inviting(), tryAgain)} ${voiceView()}</div>
      <aside class="ledger" aria-label=${teaching ? "The hand so far" : "Score sheet"}><div>${teaching ? soFarView(teaching) : guard([sheet], sheetView)}</div></aside>
      ${teaching ? nothing : dockView()}
      ${toolsView(venue)}
    </div>
    ${dialogView(venue?.call)}`;
}

function draw() {
  const { state } = shown;
  applyLook();
  render(pageView(), document.body);
  const controls = [
    state?.id,
    state?.phase,
    state?.awaited,
    state?.phase === "draw" || state?.bids.length,
    intent().confirming?.move,
    shown.hint?.stopped || null,
  ];
  setScreen([...controls, topPanel()?.title].join("/"), state?.at ?? "");
  if (state && !topPanel()) followPlay(state);
  if (python.isDownloaded) preloadDeck(); // The network is idle while Python starts.
}

export function keepPageDrawn() {
  prefersDark.addEventListener("change", ({ matches }) => {
    isDeviceDark.value = matches;
  });
  effect(draw);
}
