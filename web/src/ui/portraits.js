// The faces at the table. A bot's goes with its compass name, and a person chooses their own.

import { html } from "lit-html";
import { changeSettings, LABELS, settings } from "../storage/settings.js";
import { people } from "./portraits.json";

const NAMES = Object.keys(people);
const DEFAULT_ORDER = ["South", "North", "East", "West", "Northwest"];

/**
 * Those who have not chosen still look different from each other.
 * @param {string} chosen
 * @param {string} [compass] Their seat's name.
 */
export const personsPortrait = (chosen, compass = "South") =>
  NAMES.includes(chosen) ? chosen : NAMES[DEFAULT_ORDER.indexOf(compass)];

/**
 * @param {string} name
 * @param {Py.Seat["mood"]} [mood]
 * @param {boolean} [isOurs]
 */
export const portrait = (name, mood = "calm", isOurs = true) =>
  html`<img class="portrait ${mood} ${isOurs ? "" : "opponent"}" src="${PORTRAITS_URL}/${name}-${mood}.svg" alt="" draggable="false" />`;

/**
 * @param {Py.Snapshot} state
 * @param {Py.Seat} seat
 * @param {Py.Seat["mood"]} [mood]
 */
export function seatsPortrait(state, seat, mood = seat.mood) {
  const isOwner = seat.is_you || (state.people.length && seat.name === settings.name.trim());
  const name = seat.level
    ? seat.compass
    : personsPortrait(isOwner ? settings.portrait : seat.portrait, seat.compass);
  return portrait(name, mood, seat.side === state.seats[state.player].side);
}

export const portraitField = () =>
  html`<div class="portraits" role="radiogroup" aria-label=${LABELS.portrait}>
    ${Object.entries(people).map(([name, { label }]) => {
      const isChosen = name === personsPortrait(settings.portrait);
      const choose = () => changeSettings({ portrait: name });
      return html`<label>
        <input type="radio" name="portrait" aria-label=${label} .checked=${isChosen} @click=${choose} />
        ${portrait(name, isChosen ? "glad" : "calm")}
      </label>`;
    })}
  </div>`;
