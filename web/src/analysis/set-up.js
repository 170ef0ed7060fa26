// Setting up a position for the analysis board, by choosing cards or by pasting.

import { html, nothing } from "lit-html";
import { labelView } from "../coach/values.js";
import { shown } from "../game/shown.js";
import { ask, Refusal } from "../python/client.js";
import { askFully } from "../python/patience.js";
import { change, reactive } from "../state/reactive.js";
import { shortName } from "../table/places.js";
import { openPanel } from "../ui/dialog.js";
import { boardPanel } from "./panel.js";

/** @param {string} text A shared position's link holds its record. */
const withoutLink = (text) =>
  new URLSearchParams(text.match(/\?\S*\bposition=\S+/)?.[0].slice(1)).get("position") ?? text;

/** @returns {import("../ui/dialog.js").Panel} */
export function setUpPanel() {
  const rules = shown.table?.rules;
  const form = reactive({
    deck: /** @type {Py.Deck | null} */ (null),
    /** @type {Record<string, number>} Each chosen card's seat. */
    holders: {},
    seat: 0,
    typed: { pasted: "", bids: "", score: "", bags: "" },
    problem: "",
  });
  ask("board/deck", { rules }).then((deck) => change(form, { deck, seat: deck.player }));

  /** @param {number} seat */
  const cardsOf = (seat) => Object.keys(form.holders).filter((card) => form.holders[card] === seat);

  /** @param {string} card */
  function give(card) {
    const { [card]: holder, ...others } = form.holders;
    form.problem = "";
    form.holders = holder === form.seat ? others : { ...others, [card]: form.seat };
  }

  /** @param {SubmitEvent} event */
  async function analyse(event) {
    event.preventDefault();
    const cards = form.deck?.seats.map((_, seat) => cardsOf(seat)) ?? [];
    const request = { ...form.typed, pasted: withoutLink(form.typed.pasted), rules, cards };
    try {
      const board = await askFully("board/set-up", request);
      form.problem = "";
      openPanel(boardPanel(async () => board));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      form.problem = error.message;
    }
  }

  /** @param {import("../ui/fields.js").Change} event */
  const keep = ({ target }) =>
    change(form, { problem: "", typed: { ...form.typed, [target.name]: target.value } });

  /** @param {keyof typeof form.typed} name @param {string} label @param {string} example */
  const field = (name, label, example) =>
    html`<label class="setting"><span>${label}</span><input name=${name} autocomplete="off" placeholder=${example} .value=${form.typed[name]} @input=${keep} /></label>`;

  /** @param {Py.Deck} deck */
  function pickerView({ cards, seats, hand_size }) {
    /** @param {Py.Face} face */
    const cardView = ({ card, label, name }) => {
      const holder = form.holders[card];
      const isTaken = holder !== undefined && holder !== form.seat;
      return html`<button type="button" class=${isTaken ? "taken" : ""} aria-label="${label}, ${name}${isTaken ? `, with ${seats[holder]}` : ""}" aria-pressed=${holder === form.seat} @click=${() => give(card)}>${labelView(label)}</button>`;
    };
    return html`<div class="segments" role="radiogroup" aria-label="Whose cards">
        ${seats.map((name, seat) => html`<label><input type="radio" name="seat" .checked=${seat === form.seat} @change=${() => change(form, { seat })} />${shortName(name)}</label>`)}
      </div>
      <p class="small" role="status">${cardsOf(form.seat).length} of ${hand_size} chosen. Only your own hand is needed.</p>
      <div class="picker">
        ${[3, 2, 0, 1].map(
          (suit) =>
            html`<div>${cards
              .filter((card) => card.suit === suit)
              .reverse()
              .map(cardView)}</div>`,
        )}
      </div>`;
  }

  function view() {
    const zeros = shown.state?.sides.map(() => 0).join(" ") ?? "";
    return html`<form @submit=${analyse}>
      <p class="small">The table is ${shown.table?.title}, unless you paste a record or a link.</p>
      <label for="pasted">Paste a hand, a record or a position’s link</label>
      <textarea id="pasted" name="pasted" rows="2" placeholder="♠AK6 ♥K85 ♣AJ3 ♦Q974" spellcheck="false" .value=${form.typed.pasted} @input=${keep}></textarea>
      <h3>Or choose the cards</h3>
      ${form.deck ? pickerView(form.deck) : nothing}
      ${field("bids", "Bids before yours, in order", shown.table?.trick_word === "book" ? "3+1 7" : "None, or as in 3 nil")}
      ${field("score", "The score, yours first", zeros)} ${field("bags", "Bags, yours first", zeros)}
      <div class="buttons pinned">
        <p class="small loss" role="alert">${form.problem}</p>
        <button class="primary">Analyse</button>
      </div>
    </form>`;
  }
  return { title: "Set up a position", view };
}
