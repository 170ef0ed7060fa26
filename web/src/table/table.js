// The green table: seats, trick, the line that says what to do, and the hand.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { noteView, stillOutView } from "../coach/hint.js";
import { handOver, playOut } from "../game/actions.js";
import { taught } from "../game/exercise-game.js";
import { skipWait } from "../game/pace.js";
import { isBetweenHands, shown, trickWord } from "../game/shown.js";
import { teacherView } from "../learn/tutor.js";
import { python } from "../python/client.js";
import { screen } from "../state/screen.js";
import { settings } from "../storage/settings.js";
import { openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { thinkingView } from "../ui/thinking.js";
import { biddingView } from "./bidding.js";
import { dealsPanel } from "./deals.js";
import { guidePanel } from "./guide.js";
import { faceDownView, handView } from "./hand.js";
import { currentTip, intend, intent, warningInFocus } from "./intent.js";
import { outcomeView } from "./outcome.js";
import { resultView } from "./result.js";
import { isCounting, seatView } from "./seats.js";
import { drawView, trickView } from "./trick.js";

/** @typedef {import("./venue.js").Venue} Venue */
/** @typedef {import("./venue.js").Invite} Invite */

/** @param {Py.Snapshot} state */
function promptView(state) {
  const { lifted, objection = warningInFocus() } = intent();
  const tip = currentTip();
  if (taught.teaching) return teacherView(taught.teaching, objection, Boolean(lifted));
  if (shown.earlyMove) return waitingView(shown.earlyMove);
  if (objection) return html`<p class="objection">${objection}</p>`;
  if (shown.hint && !screen.isDesktop) return noteView(shown.hint);
  if (lifted) return html`<p>Tap it again to ${state.phase} it.</p>`;
  if (!shown.hint && shown.hintComingAt === state.at)
    return html`<p>${thinkingView("The coach is thinking…")}</p>`;
  if (state.claim && !shown.isPlayingOut) {
    return html`<p>${state.claim}</p><button @click=${playOut}>Play it out</button>`;
  }
  if (tip && !shown.hint) return html`<p class="tip">${icon.tip}<span>${tip.text}</span></p>`;
  const [, first, rest] = state.prompt.match(/^(Your \w+\.)?(.*)$/) ?? [];
  return html`<p><span class="aside">${state.note}</span> ${shown.news} ${first ? html`<b>${first}</b>` : nothing}${rest}</p>`;
}

/** @param {string} name Of the move that the player has made before Python could answer. */
const waitingView = (name) =>
  html`<p class="waiting">
    <span>You chose <b>${name}</b>. The bots are on their way…</span>
    <progress aria-label="Loading the game" .value=${python.reading ?? python.share}></progress>
  </p>`;

function tableName() {
  if (shown.table?.is_classic !== false) return nothing;
  const { title } = shown.table;
  return html`<button class="plain" aria-label="${title}: the rules" @click=${() => openPanel(guidePanel())}>${title}</button>`;
}

/** @param {Py.Snapshot} state Tab goes straight to the moves, and the menu has the deal too. */
function cornersView({ hand, of_hands, progress, caption, deal, phase, spades_broken }) {
  const spades = phase === "play" && spades_broken !== null;
  return html`<p class="corner left">
      ${tableName()}${taught.teaching ? nothing : html`<b class="detail">Hand ${hand}${of_hands ? ` of ${of_hands}` : ""}</b>`}
      <span>${progress}</span> ${caption ? html`<b>${caption}</b>` : nothing}
    </p>
    <p class="corner right">
      ${deal ? html`<button class="plain" tabindex="-1" @click=${() => openPanel(dealsPanel())}>Deal ${deal}</button>` : nothing}
      ${spades ? html`<span class=${spades_broken ? "broken" : "detail"}>Spades ${spades_broken ? "broken" : "unbroken"}</span>` : nothing}
    </p>`;
}

/** A tap on the felt puts a lifted card back, or gathers a finished trick. */
function tapFelt() {
  if (shown.state?.winner !== null) skipWait();
  intend({ group: intent().group });
}

/**
 * @param {Py.Snapshot} state
 * @param {Venue | null} venue
 * @param {Invite} invite
 */
function playView(state, venue, invite) {
  /** @param {number} seat */
  const plate = (seat) => seatView(state, seat, venue?.saidBy(seat), invite);
  // With no pauses, the last trick stays until the next card so that it is seen at all.
  const lingers =
    settings.speed === "instant" &&
    state.phase === "play" &&
    !state.trick.length &&
    !shown.hint &&
    !taught.teaching;
  const crowded = state.phase === "play" && (state.trick.length || state.last_trick.length);
  const others = state.seats.map((_, seat) => seat).filter((seat) => seat !== state.player);
  return html`<div class="felt ${classMap({ lingers, bidding: state.bids.length, crowded, gathering: Boolean(state.landing) })}" @click=${tapFelt}>
      <i class="ripple"></i> ${cornersView(state)}
      ${isCounting() && state.count ? stillOutView(state.count, "count") : nothing}
      ${others.map(plate)}
      ${state.note ? html`<p class="note">${state.note}</p>` : nothing}
      ${trickView(state, lingers ? state.last_trick : state.trick, lingers ? `Last ${trickWord()}` : `This ${trickWord()}`)}
      ${state.phase === "draw" ? drawView(state) : nothing}
    </div>
    <div class="strip ${taught.teaching ? "tutored" : ""} ${shown.hint && !screen.isDesktop && !intent().objection ? "noted" : ""}">${plate(state.player)} ${promptView(state)}</div>
    ${state.bids.length || state.phase === "draw" ? biddingView(state) : nothing}
    ${handView(state)}
    ${state.awaited ? coverView(state.awaited) : nothing}`;
}

/** @param {string} name */
const coverView = (name) =>
  html`<div class="cover" role="group" aria-label="Pass to ${name}" tabindex="-1">
    <button @click=${handOver}>I’m ${name}${shown.state?.phase === "blind" ? "" : ": show my cards"}</button>
  </div>`;

/** @param {() => unknown} tryAgain */
function loadingView(tryAgain) {
  const status = python.problem
    ? html`<div role="alert">
          <h2>The game ${python.hasRun ? "stopped" : "didn’t load"}</h2>
          <p>${python.problem}</p>
        </div>
        <button class="primary" @click=${tryAgain}>Try again</button>`
    : html`<progress aria-label="Loading the game" .value=${python.reading ?? python.share}></progress>
        <p>${python.reading ? "Reading your match" : python.step}</p>`;
  return html`<div class="felt">
      <div class="loading">
        ${icon.spade} ${status}
        <button @click=${() => openPanel(guidePanel())}>How to play</button>
      </div>
    </div>
    ${faceDownView(13)}`;
}

/**
 * @param {Venue | null} venue
 * @param {Invite} invite
 * @param {() => unknown} tryAgain Starts Python again.
 */
function contentView(venue, invite, tryAgain) {
  const [{ state }, lobby] = [shown, python.ready && venue?.lobby()];
  if (lobby) return lobby;
  if (!state || python.problem) return loadingView(tryAgain);
  if (state.result) return resultView(state, state.result, venue);
  return isBetweenHands() ? outcomeView(state) : playView(state, venue, invite);
}

/** @type {typeof contentView} */
export function tableView(venue, invite, tryAgain) {
  const { state } = shown;
  return html`<main class="table baize" tabindex="-1" aria-label="Table" data-seats=${state?.seats.length ?? nothing} data-phase=${state?.phase ?? nothing}>
    ${contentView(venue, invite, tryAgain)}
  </main>`;
}
