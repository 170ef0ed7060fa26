// The green table: seats, trick, the line that says what to do, and the hand.

import { html, nothing } from "lit-html";
import { handOver, playOut } from "../game/actions.js";
import { skipWait } from "../game/pace.js";
import { isBetweenHands, shown, trickWord } from "../game/shown.js";
import { python } from "../python/client.js";
import { settings } from "../storage/settings.js";
import { openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { biddingView } from "./bidding.js";
import { guidePanel } from "./guide.js";
import { faceDownView, handView } from "./hand.js";
import { currentTip, intend, intent, warningInFocus } from "./intent.js";
import { outcomeView } from "./outcome.js";
import { drawView, seatView, trickView } from "./seats.js";

/** @typedef {import("./venue.js").Venue} Venue */
/** @typedef {import("./venue.js").Invite} Invite */

/** @param {Py.Snapshot} state */
function promptView(state) {
  const { lifted, objection = warningInFocus() } = intent();
  const tip = currentTip();
  if (objection) return html`<p class="objection">${objection}</p>`;
  if (lifted) return html`<p>Tap it again to ${state.phase} it.</p>`;
  if (shown.hint && !intent().confirming)
    return html`<p class="tip">${icon.tip}<span>${shown.hint.advice}</span></p>`;
  if (state.claim && !shown.isPlayingOut) {
    return html`<p>${state.claim}</p><button @click=${playOut}>Play it out</button>`;
  }
  if (tip) return html`<p class="tip">${icon.tip}<span>${tip.text}</span></p>`;
  return html`<p>${[shown.news, state.prompt].filter(Boolean).join(" ")}</p>`;
}

/** @param {Py.Count} count */
const countView = ({ suits }) =>
  html`<p class="count" role="img" aria-label="Still out: ${suits.map((suit) => suit.name).join(", ")}">
    ${suits.map((suit) => html`<span>${suit.symbol}\uFE0E ${suit.count}</span>`)}
  </p>`;

function tableName() {
  if (shown.table?.is_classic !== false) return nothing;
  const { title } = shown.table;
  return html`<button class="plain" aria-label="${title}: the rules" @click=${() => openPanel(guidePanel())}>${title}</button>`;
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
  const lingers = settings.speed === "instant" && state.phase === "play" && !state.trick.length;
  const others = state.seats.map((_, seat) => seat).filter((seat) => seat !== state.player);
  return html`<div class="felt ${lingers ? "lingers" : ""}" @click=${tapFelt}>
      <p class="corner left">${tableName()}Hand ${state.hand}${state.of_hands ? ` of ${state.of_hands}` : ""}<br />${state.progress}${state.caption ? html`<br /><b>${state.caption}</b>` : nothing}</p>
      ${
        state.phase === "play" && state.spades_broken !== null
          ? html`<p class="corner right ${state.spades_broken ? "broken" : ""}">
              Spades<br />${state.spades_broken ? "broken" : "not broken"}
            </p>`
          : nothing
      }
      ${settings.counting && state.count ? countView(state.count) : nothing}
      ${others.map(plate)}
      ${state.note ? html`<p class="note">${state.note}</p>` : nothing}
      ${trickView(state, lingers ? state.last_trick : state.trick, lingers ? `Last ${trickWord()}` : `This ${trickWord()}`)}
      ${state.phase === "draw" ? drawView(state) : nothing}
    </div>
    ${state.bids.length || state.phase === "draw" ? biddingView(state) : nothing}
    <div class="strip">${plate(state.player)} ${promptView(state)}</div>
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
          <h2>The game ${shown.state ? "stopped" : "didn’t load"}</h2>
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
  return isBetweenHands() ? outcomeView(state, venue) : playView(state, venue, invite);
}

/** @type {typeof contentView} */
export function tableView(venue, invite, tryAgain) {
  const { state } = shown;
  return html`<main class="table" tabindex="-1" aria-label="Table" data-seats=${state?.seats.length ?? nothing} data-phase=${state?.phase ?? nothing}>
    ${contentView(venue, invite, tryAgain)}
  </main>`;
}
