// The players' plates, and the trick between them.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { settings } from "../storage/settings.js";
import { face } from "./cards.js";

const PLACES = ["north", "east", "south", "west"];

/** @param {Seat} seat */
function tally({ bid, won, nil }) {
  if (nil)
    return html`<b class="nil ${nil}">${nil === "alive" ? "Nil" : html`<s>Nil</s> ${won}`}</b>`;
  return bid === null ? html`<b class="unbid">–</b>` : html`<b>${won}<span>/${bid}</span></b>`;
}

/**
 * @param {Snapshot} state
 * @param {number} index
 */
export function seatView(state, index) {
  const seat = state.seats[index];
  const classes = {
    [PLACES[index]]: true,
    ours: seat.side === state.seats[state.player].side,
    active: state.turn === index || state.winner === index,
  };
  const name = (index === state.player && settings.name.trim()) || seat.name;
  const role = [seat.level === "expert" && "Expert", seat.partner && "partner"].filter(Boolean);
  const isJustBid = state.phase === "bid" && seat.bid !== null && !seat.nil;
  return html`<div
    class="seat ${classMap(classes)}"
    data-seat=${index}
    role="img"
    aria-label=${seat.spoken}
  >
    ${index === state.player ? nothing : backsView(seat.held)}
    <span class="name">${name}${role.length ? html`<small>${role.join(" ")}</small>` : nothing}</span>
    ${isJustBid ? html`<b><span>bid </span>${seat.bid}</b>` : tally(seat)}
    ${seat.dealer ? html`<i class="dealer" title="Dealer">D</i>` : nothing}
  </div>`;
}

/** @param {number} count */
const backsView = (count) =>
  html`<span class="backs">${Array.from({ length: count }, () => html`<i></i>`)}</span>`;

/**
 * @param {Snapshot} state
 * @param {Play[]} plays
 * @param {string} label
 */
export function trickView(state, plays, label) {
  /** @param {Play} play */
  const playView = (play) => {
    const wins = play.best && plays.length === state.seats.length;
    return html`<div class="played ${PLACES[play.seat]} ${wins ? "wins" : ""}" data-card=${play.card}>
      ${face(play, `${state.seats[play.seat].name}: ${play.name}${wins ? ", the winner" : ""}`)}
    </div>`;
  };
  return html`<div class="trick" role="group" aria-label=${label}>
    ${repeat(plays, (play) => play.card, playView)}
  </div>`;
}
