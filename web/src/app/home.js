// The home screen: the match under way, and the ways to everything else.

import { html, nothing } from "lit-html";
import { setUpPanel } from "../analysis/set-up.js";
import { coachPanel } from "../coach/coach.js";
import { resign } from "../game/actions.js";
import { report } from "../game/flow.js";
import { dailyMatch, newMatch, openStored } from "../game/opening.js";
import { shown } from "../game/shown.js";
import { historyPanel } from "../history/history.js";
import { statisticsPanel } from "../history/statistics.js";
import { learnPanel, progressPanel, puzzlesPanel, trendView } from "../learn/panels.js";
import { forgetProgress, progress } from "../learn/standing.js";
import { pipsView } from "../learn/tutor.js";
import { friendsWays, onlineVenue, strangersWays } from "../online/venue.js";
import { python } from "../python/client.js";
import { passAndPlayPanel } from "../settings/pass-and-play.js";
import { settingsPanel, youPanel } from "../settings/settings.js";
import { tablesPanel } from "../settings/tables.js";
import { settings } from "../storage/settings.js";
import { dealsPanel } from "../table/deals.js";
import { guidePanel } from "../table/guide.js";
import { face } from "../ui/cards.js";
import { askFirst, closePanels, openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { personsPortrait, portrait, seatsPortrait } from "../ui/portraits.js";
import { actionRow, closing, row } from "../ui/rows.js";
import { keepForOffline, offline } from "./offline.js";

const LONG_SCORES = 22; // Characters.

const OFFLINE_STATUS = {
  saving: "Saving for offline play…",
  ready: "Ready to play offline",
  disconnected: "Not saved for offline play yet, since there is no connection.",
  failed: "Couldn’t download all that offline play needs.",
  unavailable: "Offline play needs HTTPS, outside a private window.",
};

function askToResign() {
  askFirst("Resign this match?", shown.state?.resign_question ?? "", "Resign", () => {
    closePanels();
    resign();
  });
}

/** @param {Py.Snapshot} state */
function standingText({ hand, result, turn, player, phase, people }) {
  if (result) return result.title;
  const isYours = turn === player && !people.length;
  return `Hand ${hand}${phase === "scored" ? " · scored" : isYours ? " · your turn" : ""}`;
}

const FAN = ["JC", "QD", "AS"].map((card) => ({ card, name: "", promoted: false }));

/** @param {boolean} ready */
function matchView(ready) {
  const [{ state }, venue] = [shown, onlineVenue()];
  const scores = state?.sides.map(({ name, score }) => `${name}\u00a0${score}`).join(", ");
  const others = state?.seats.filter(({ is_you }) => !is_you) ?? [];
  return html`<section class="current baize" aria-label="The match on the table">
    <p>${state ? standingText(state) : nothing}</p>
    <h3 class=${(scores?.length ?? 0) > LONG_SCORES ? "long" : ""}>${scores ?? (venue ? "An online table" : "No match is on the table yet")}</h3>
    <div class="faces">${state && others.map((seat) => seatsPortrait(state, seat))}</div>
    <div class="flourish">${FAN.map((card) => face(card))}</div>
    <div class="buttons">
      <button class="gold" @click=${closePanels}>${icon.play} ${state?.result ? "See the result" : "Continue"}</button>
      ${
        venue
          ? html`<button class="ghost" @click=${venue.askToLeave}>Leave the table</button>`
          : html`<button class="ghost" ?disabled=${!ready} @click=${closing(() => newMatch())}>New deal</button>`
      }
    </div>
  </section>`;
}

/** @param {unknown} picture @param {string} title @param {string} note */
const tileHead = (picture, title, note) =>
  html`<b class="title">${picture} ${title}</b> <small>${note}</small>`;

/** @param {boolean} ready */
function learningTiles(ready) {
  const known = python.ready ? progress() : null;
  const { streak = 0, daily = [], next_lesson = null, course_done = [] } = known ?? {};
  const isShared = shown.state?.people.length;
  const hands = [1, 2, 3, 4].map(
    (hand, at) =>
      html`<i class="${at in daily ? "done" : ""} ${daily[at]?.startsWith("−") ? "under" : ""}">${daily[at] ?? hand}</i>`,
  );
  return html`<button class="card tile warm" ?disabled=${!ready} @click=${closing(() => dailyMatch().catch(report))}>
      ${tileHead(icon.daily, "Daily deal", `Four hands against par${isShared ? ", played alone" : ""}${streak ? `. A streak of ${streak}.` : ""}`)}
      <span class="four-hands" aria-hidden=${!daily.length}>${hands}</span>
    </button>
    <button class="card tile" ?disabled=${!ready} @click=${() => openPanel(puzzlesPanel)}>
      ${tileHead(icon.puzzle, "Puzzles", known?.puzzle_note ?? "")}
      ${known ? html`<span class="figure"><b>${known.puzzle_rating}</b>${trendView(known.puzzle_trend)}</span>` : nothing}
    </button>
    <button class="card tile" ?disabled=${!ready} @click=${() => openPanel(learnPanel)}>
      ${tileHead(icon.learn, "Learn", next_lesson ? `Next: ${next_lesson.title}` : known ? "Every lesson is done" : "")}
      ${pipsView(course_done)}
    </button>`;
}

/** @param {boolean} ready */
function tilesView(ready) {
  const [isOnline, isShared] = [Boolean(onlineVenue()), shown.state?.people.length];
  const [friends, strangers] = [friendsWays(ready), strangersWays(ready)];
  const atHome = [
    row(icon.pass, "Pass and play", () => openPanel(passAndPlayPanel()), ready && shown.table),
    isShared
      ? actionRow(icon.alone, "Play alone", () => newMatch({ isAlone: true }), ready)
      : nothing,
  ];
  return html`<div class="tiles">
    ${isOnline ? nothing : learningTiles(ready)}
    <section class="card tile" aria-label="Friends">
      ${tileHead(icon.tables, "Friends", "")} ${friends} ${isOnline ? nothing : atHome}
    </section>
    ${strangers.length ? html`<section class="card tile warm" aria-label="Anyone">${tileHead(icon.find, "Anyone", "At a public table")} ${strangers}</section>` : nothing}
  </div>`;
}

/**
 * @param {unknown} picture
 * @param {string} label
 * @param {string} note
 * @param {() => import("../ui/dialog.js").Panel} panel
 * @param {unknown} [isEnabled]
 */
const leadsTo = (picture, label, note, panel, isEnabled = true) =>
  row(
    picture,
    html`${label} <small>${note}</small> ${icon.next}`,
    () => openPanel(panel()),
    isEnabled,
  );

/** @param {boolean} ready */
function listView(ready) {
  const [{ state, table }, isOnline] = [shown, Boolean(onlineVenue())];
  return html`<div class="card list">
    ${isOnline ? nothing : leadsTo(icon.spade, "Choose a table", table?.title ?? "", tablesPanel, ready)}
    ${isOnline || !state ? nothing : leadsTo(icon.deal, "This deal", state.deal, dealsPanel, ready)}
    ${state?.tried_from ? actionRow(icon.undo, "Back to the first try’s match", () => openStored(state.tried_from).catch(report), ready) : nothing}
    ${state ? leadsTo(icon.tip, "Coach", "Review, Why? and aids", coachPanel, ready) : nothing}
    ${isOnline ? nothing : leadsTo(icon.analyse, "Analysis board", "Set up or paste a hand", setUpPanel, ready)}
    ${leadsTo(icon.history, "History", "", historyPanel, ready)}
    ${leadsTo(icon.trend, "Progress", "", () => progressPanel, ready)}
    ${leadsTo(icon.chart, "Statistics", "", statisticsPanel, ready)}
    ${leadsTo(icon.guide, "How to play", "", () => guidePanel())}
    ${leadsTo(icon.settings, "Settings", "", () => settingsPanel)}
    ${offline.install ? actionRow(icon.install, "Install", offline.install) : nothing}
    ${isOnline || !state?.resign_question ? nothing : row(icon.resign, "Resign", askToResign, ready)}
  </div>`;
}

const offlineView = () =>
  html`<span>
    ${offline.status === "ready" ? icon.offline : nothing} ${OFFLINE_STATUS[offline.status]}
    ${offline.status === "failed" ? html`<button class="plain" @click=${keepForOffline}>Try again</button>` : nothing}
  </span>`;

function ratingView() {
  const rating = python.ready && progress()?.rating;
  return rating
    ? html`<button class="plain own-rating" @click=${() => openPanel(progressPanel)}><small>Rating</small> <b>${rating}</b></button>`
    : nothing;
}

/** @type {import("../ui/dialog.js").Panel} */
export const homePanel = {
  title: "Spades",
  look: "home",
  onClose: forgetProgress,
  beside: () =>
    html`${ratingView()}<button class="plain you" aria-label=${youPanel.title} @click=${() => openPanel(youPanel)}>
      <span>${settings.name}</span> ${portrait(personsPortrait(settings.portrait))}
    </button>`,
  view() {
    const ready = python.ready || (Boolean(shown.state) && !python.problem);
    return html`${matchView(ready)} ${tilesView(ready)} ${listView(ready)}
      <p class="small footnote">
        ${offlineView()}
        <a href="licences.txt" target="_blank">Licences</a>
      </p>`;
  },
};
