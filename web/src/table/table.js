// The green table: seats, trick, the line that says what to do, and the hand.

import { html, nothing } from "lit-html";
import { game, playOut, run } from "../game/game.js";
import { skipWait } from "../game/pace.js";
import { tryAgain } from "../game/start.js";
import { icon } from "../icons.js";
import { isInLobby, lobbyView } from "../online/lobby.js";
import { openPanel } from "../panels/dialog.js";
import { guidePanel } from "../panels/guide.js";
import { python } from "../python/client.js";
import { settings } from "../storage/settings.js";
import { biddingView } from "./bidding.js";
import { faceDownView, handView } from "./hand.js";
import { currentTip, intend, intent } from "./intent.js";
import { outcomeView } from "./outcome.js";
import { drawView, seatView, trickView } from "./seats.js";

/** @param {Snapshot} state */
function promptView(state) {
  const { objection, lifted } = intent();
  const tip = currentTip();
  if (objection) return html`<p class="objection">${objection}</p>`;
  if (lifted) return html`<p>Tap it again to ${state.phase} it.</p>`;
  if (game.hint) return html`<p class="tip">${icon.tip}<span>${game.hint.advice}</span></p>`;
  if (state.claim?.offered && !game.isPlayingOut) {
    return html`<p>${state.claim.text}</p><button @click=${playOut}>Play it out</button>`;
  }
  if (tip) return html`<p class="tip">${icon.tip}<span>${tip.text}</span></p>`;
  return html`<p>${[game.news, state.prompt].filter(Boolean).join(" ")}</p>`;
}

/** @param {NonNullable<Snapshot["count"]>} count */
const countView = ({ suits }) =>
  html`<p class="count" role="img" aria-label="Still out: ${suits.map((suit) => suit.name).join(", ")}">
    ${suits.map((suit) => html`<span>${suit.symbol}\uFE0E ${suit.count}</span>`)}
  </p>`;

/** A tap on the felt puts a lifted card back, or gathers a finished trick. */
function tapFelt() {
  if (game.state?.winner !== null) skipWait();
  intend({});
}

/** @param {Snapshot} state */
function playView(state) {
  // With no pauses, the last trick stays until the next card so that it is seen at all.
  const lingers = settings.speed === "instant" && state.phase === "play" && !state.trick.length;
  const others = state.seats.map((_, seat) => seat).filter((seat) => seat !== state.player);
  return html`<div class="felt ${lingers ? "lingers" : ""}" @click=${tapFelt}>
      <p class="corner left">Hand ${state.hand}${state.of_hands ? ` of ${state.of_hands}` : ""}<br />${state.progress}${state.tried_from ? html`<br /><b>Second try</b>` : nothing}</p>
      ${
        state.phase === "play" && state.spades_broken !== null
          ? html`<p class="corner right ${state.spades_broken ? "broken" : ""}">
              Spades<br />${state.spades_broken ? "broken" : "not broken"}
            </p>`
          : nothing
      }
      ${settings.counting && state.count ? countView(state.count) : nothing}
      ${others.map((seat) => seatView(state, seat))}
      ${trickView(state, lingers ? state.last_trick : state.trick, lingers ? "Last trick" : "Trick")}
      ${state.phase === "draw" ? drawView(state) : nothing}
    </div>
    ${state.bids.length || state.phase === "draw" ? biddingView(state) : nothing}
    <div class="strip">${seatView(state, state.player)} ${promptView(state)}</div>
    ${handView(state)}
    ${state.awaited ? html`<div class="cover"><button @click=${() => game.isWaiting || run("hand-over", {})}>I’m ${state.awaited}: show my cards</button></div>` : nothing}`;
}

function loadingView() {
  const status = python.problem
    ? html`<div role="alert">
          <h2>The game ${game.state ? "stopped" : "didn’t load"}</h2>
          <p>${python.problem}</p>
        </div>
        <button class="primary" @click=${tryAgain}>Try again</button>`
    : html`<progress aria-label="Loading the game" .value=${python.share}></progress>
        <p>${python.step}</p>`;
  return html`<div class="felt">
      <div class="loading">
        ${icon.spade} ${status}
        <button @click=${() => openPanel(guidePanel())}>How to play</button>
      </div>
    </div>
    ${faceDownView(13)}`;
}

export function tableView() {
  const { state } = game;
  let content = loadingView;
  if (python.ready && isInLobby()) {
    content = lobbyView;
  } else if (state && !python.problem) {
    const isOver = state.phase === "scored" || state.phase === "over";
    content = () => (isOver ? outcomeView(state) : playView(state));
  }
  return html`<main class="table" tabindex="-1" aria-label="Table" data-seats=${state?.seats.length ?? nothing} data-phase=${state?.phase ?? nothing}>
    ${content()}
  </main>`;
}
