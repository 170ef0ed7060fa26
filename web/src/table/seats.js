// Whoever sits in a seat: a portrait that holds its cards, a plate with its books, and its words.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { taught } from "../game/exercise-game.js";
import { settings } from "../storage/settings.js";
import { icon } from "../ui/icons.js";
import { seatsPortrait } from "../ui/portraits.js";
import { passing } from "./moments.js";
import { placeOf, shortName } from "./places.js";

/** Whoever is set a puzzle has not watched the earlier cards go. */
export const isCounting = () => settings.counting || Boolean(taught.teaching);

const NIL_NOTES = { alive: "still clean", made: "made", broken: "broken" };

/**
 * @param {Py.Seat} seat
 * @param {boolean} isInPlay
 */
function booksView({ books, nil, blind, won }, isInPlay) {
  const slots = html`<span class="books ${books.slots.length ? "" : "none"}">${books.slots.map((slot) => html`<i class=${slot}></i>`)}</span>`;
  if (!nil) return html`${slots}<span class="tally"><b>${books.figure}</b> ${books.tally}</span>`;
  const badge = nil === "broken" ? icon.nilBroken : icon.nilAlive;
  return html`<b class="nil ${nil}">${badge}${blind ? "Blind" : "Nil"}</b>
    <span class="tally ${nil}">${isInPlay ? NIL_NOTES[nil] : ""}${won ? ` (${won})` : ""}</span>`;
}

/** @param {number} count */
const backsView = (count) =>
  html`<span class="backs" .style="--count: ${count}">
    ${Array.from({ length: count }, (_, index) => html`<i .style="--index: ${index}"></i>`)}
  </span>`;

/**
 * A bid's own figure or word stands out.
 * @param {string} words
 * @param {boolean} [isDaring]
 */
export function bubbleView(words, isDaring = false) {
  const [, lead, bid] = words.match(/^(.*?)(\d+)$/) ?? ["", words, ""];
  return html`<i class="said ${isDaring ? "daring" : ""}">${lead}${bid && html`<b>${bid}</b>`}</i>`;
}

/** @param {Py.Seat} seat */
function roleOf({ absence, level, partner }) {
  const bot =
    level && (level === "standard" ? "bot" : `${level[0].toUpperCase()}${level.slice(1)} bot`);
  if (absence || !(partner && bot)) return absence || bot || (partner ? "partner" : "");
  return html`<span class=${level === "standard" ? "" : "spare"}>partner · </span>${bot}`;
}

/**
 * @param {Py.Snapshot} state
 * @param {number} index
 * @param {string} [said] What whoever sits there has just said.
 * @param {import("./venue.js").Invite} [invite]
 */
export function seatView(state, index, said, invite) {
  const [seat, isOwn] = [state.seats[index], index === state.player];
  const aside = said || (seat.partner && passing.remark);
  const classes = {
    [placeOf(state, index)]: true,
    active: state.turn === index || state.winner === index,
    absent: Boolean(seat.absence),
    speaking: Boolean(aside || seat.says),
    unbid: !seat.nil && !seat.books.figure,
  };
  const name = (seat.is_you && (seat.own_name || settings.name.trim())) || shortName(seat.name);
  const voids = isCounting() && state.count?.voids[index];
  const isOnOffer = invite && seat.level && !state.people.length;
  return html`<div class="seat ${classMap(classes)}" data-seat=${index}>
    <div class="person" role="img" aria-label="${seat.spoken}${seat.absence ? " Away." : ""}">
      <span class="bust">
        ${seatsPortrait(state, seat, passing.moods[index])} ${isOwn ? nothing : backsView(seat.held)}
      </span>
      <span class="plate">
        <span class="who"><b class="name">${name}</b> <small>${roleOf(seat)}</small></span>
        ${booksView(seat, state.phase === "play")}
        ${voids ? html`<i class="voids">no ${[...voids].join("\uFE0E")}\uFE0E</i>` : nothing}
        ${seat.dealer ? html`<i class="dealer" title="Dealer">D</i>` : nothing}
      </span>
      ${aside ? bubbleView(aside) : seat.says && !isOwn ? bubbleView(seat.says, seat.is_daring) : nothing}
    </div>
    ${isOnOffer ? html`<button class="invite" tabindex="-1" aria-label="Invite a friend to sit ${seat.name}" title="Invite a friend" @click=${() => invite(index)}>${icon.invite}</button>` : nothing}
  </div>`;
}
