// The players' plates, and the trick between them.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { settings } from "../storage/settings.js";
import { face } from "../ui/cards.js";
import { icon } from "../ui/icons.js";

/** @type {Record<number, string[]>} Where the seats are drawn, clockwise from the player's. */
const PLACES = {
  2: ["south", "north"],
  3: ["south", "west", "east"],
  4: ["south", "west", "north", "east"],
  5: ["south", "west", "northwest", "northeast", "east"],
};

/** @param {Py.Snapshot} state @param {number} seat */
const placeOf = ({ seats, player }, seat) => PLACES[seats.length].at(seat - player) ?? "";

/** @param {string} name */
export const shortName = (name) => (name === "Northwest" ? "NW" : name);

/**
 * @param {Py.Seat} seat
 * @param {boolean} isInPlay
 */
function tally({ bid, bids, blind, won, nil }, isInPlay) {
  const word = blind ? "Blind" : "Nil";
  if (nil)
    return html`<b class="nil ${nil} ${blind ? "blind" : ""}">${nil === "alive" ? word : html`<s>${word}</s> ${won}`}</b>`;
  if (!bids && !isInPlay) return nothing;
  if (!bids) return html`<b>${won}</b>`;
  return bid === null ? html`<b class="unbid">–</b>` : html`<b>${won}<span>/${bid}</span></b>`;
}

/**
 * @param {Py.Snapshot} state
 * @param {number} index
 * @param {string} [said] What whoever sits there has just said.
 * @param {import("./venue.js").Invite} [invite]
 */
export function seatView(state, index, said, invite) {
  const seat = state.seats[index];
  // The player's own words would lie over the prompt.
  const bubble = said || (index !== state.player && seat.says);
  const classes = {
    [placeOf(state, index)]: true,
    ours: seat.side === state.seats[state.player].side,
    active: state.turn === index || state.winner === index,
  };
  const name = (seat.is_you && (seat.own_name || settings.name.trim())) || shortName(seat.name);
  const { absence } = seat;
  const role = absence
    ? [absence]
    : [seat.level === "expert" && "Expert", seat.partner && "partner"].filter(Boolean);
  const voids = state.count?.voids[index];
  const isJustBid =
    ["blind", "bid"].includes(state.phase) && seat.bids && seat.bid !== null && !seat.nil;
  const isOnOffer = invite && seat.level && !state.people.length;
  return html`<div class="seat ${classMap(classes)}" data-seat=${index}>
    <div class="plate" role="img" aria-label="${seat.spoken}${absence ? " Away." : ""}">
      ${index === state.player ? nothing : backsView(seat.held)}
      <span class="name">${name}${role.length ? html`<small>${role.join(" ")}</small>` : nothing}</span>
      ${isJustBid ? html`<b><span>bid </span>${seat.bid}</b>` : tally(seat, state.phase === "play")}
      ${settings.counting && voids ? html`<i class="voids">no ${[...voids].join("\uFE0E")}\uFE0E</i>` : nothing}
      ${bubble ? html`<i class="said">${bubble}</i>` : nothing}
      ${seat.dealer ? html`<i class="dealer" title="Dealer">D</i>` : nothing}
    </div>
    ${isOnOffer ? html`<button class="invite" aria-label="Invite a friend to sit ${seat.name}" title="Invite a friend" @click=${() => invite(index)}>${icon.invite}</button>` : nothing}
  </div>`;
}

/** @param {number} count */
const backsView = (count) =>
  html`<span class="backs">${Array.from({ length: count }, () => html`<i></i>`)}</span>`;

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
    </div>`;
  };
  return html`<div class="trick" role="group" aria-label=${label}>
    ${repeat(plays, (play) => play.card, playView)}
  </div>`;
}

/** @param {Py.Snapshot} state The stock, with its top card face up on the player's turn. */
export const drawView = ({ offer, discard }) =>
  html`<div class="trick draw" role="group" aria-label="The draw">
    <figure>${offer ? face(offer) : html`<i class="face back"></i>`}<figcaption>Top card</figcaption></figure>
    ${discard ? html`<figure class="gone">${face(discard)}<figcaption>Your discard</figcaption></figure>` : nothing}
  </div>`;
