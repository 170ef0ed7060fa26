// The cards in the middle of the table.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { face } from "../ui/cards.js";
import { placeOf } from "./places.js";

/**
 * @param {Py.Snapshot} state
 * @param {Py.PlayedFace[]} plays
 * @param {string} label
 */
export function trickView(state, plays, label) {
  /** @param {Py.PlayedFace} play */
  const playView = (play) => {
    const wins = play.best && plays.length === state.seats.length;
    return html`<div class="played ${placeOf(state, play.seat)} ${wins ? "wins" : ""}" data-card=${play.card}>
      ${face(play, `${state.seats[play.seat].name}: ${play.name}${wins ? ", the winner" : ""}`)}
      <i class="face back"></i>
    </div>`;
  };
  const isAwaited =
    state.phase === "play" &&
    state.turn === state.player &&
    state.legal.length &&
    plays === state.trick;
  return html`<div class="trick" role="group" aria-label=${label}>
    ${isAwaited ? html`<i class="berth south"></i>` : nothing}
    ${repeat(plays, (play) => play.card, playView)}
  </div>`;
}

/** @param {Py.Snapshot} state The stock, with its top card face up on the player's turn. */
export const drawView = ({ offer, discard }) =>
  html`<div class="trick draw" role="group" aria-label="The draw">
    <figure>${offer ? face(offer) : html`<i class="face back"></i>`}<figcaption>Top card</figcaption></figure>
    ${discard ? html`<figure class="gone">${face(discard)}<figcaption>Your discard</figcaption></figure>` : nothing}
  </div>`;
