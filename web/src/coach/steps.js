// One finished hand, a move at a time.

import { html, nothing } from "lit-html";
import { retry } from "../game/opening.js";
import { change, reactive } from "../state/reactive.js";
import { face, sorted } from "../ui/cards.js";
import { switchView } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { awayFromTable } from "../ui/leaving.js";
import { whyButtons } from "./why.js";

/** @typedef {import("../ui/fields.js").Change} Change */

/**
 * @param {Py.HandReview} hand
 * @param {number} first The step to start on.
 * @returns {import("../ui/dialog.js").Panel}
 */
export function stepsPanel({ number, cards, steps }, first) {
  const whyView = whyButtons();
  const mine = new Set(steps.flatMap((step) => (step.is_mine ? step.seat : [])));
  const looking = reactive({ at: first, isFaceUp: false });

  /** @param {number} step */
  function goTo(step) {
    looking.at = Math.min(Math.max(step, 0), steps.length - 1);
  }

  const tryAgain = () => awayFromTable(() => retry(number, looking.at));

  /**
   * @param {Py.ReviewSeat} seat
   * @param {number} index
   */
  function seatView({ name, note, held }, index) {
    const { at, isFaceUp } = looking;
    const { trick, move, grade } = steps[at];
    const played = trick.find((play) => play.seat === index);
    /** @param {Py.Face} card */
    const cardView = (card) =>
      html`<span class=${card.card === move ? "chosen" : card.card === grade?.better ? "better" : ""}>${face(card)}</span>`;
    return html`<section class="holding ${index === steps[at].seat ? "moving" : ""}" aria-label=${name}>
      <p><b>${name}</b> <small>${note}</small></p>
      <div class="fan">${sorted(held.map((card) => cards[card])).map(isFaceUp || mine.has(index) ? cardView : backView)}</div>
      <div class=${played?.best ? "wins" : ""}>${played ? face(played, `Played: ${played.name}`) : nothing}</div>
    </section>`;
  }

  function view() {
    const { at } = looking;
    const step = steps[at];
    return html`${step.seats.map(seatView)}
      ${switchView("All hands face up", "", looking.isFaceUp, (isFaceUp) => change(looking, { isFaceUp }))}
      <div class="asked comment">
        <p role="status">
          <small class="stage">${step.where}</small> <b>${step.say}</b>
          <span class=${step.grade?.is_mistake ? "loss" : ""}>${step.grade?.verdict}</span> ${step.grade?.advice}
        </p>
        ${step.is_bots ? whyView(number, at) : nothing}
        ${step.is_mine && step.is_choice ? html`<button @click=${tryAgain}>Try it again</button>` : nothing}
      </div>
      <div class="stepper">
        <button aria-label="Previous move" @click=${() => goTo(at - 1)}>${icon.back}</button>
        <input type="range" aria-label="Move" max=${steps.length - 1} .value=${String(at)}
          @input=${(/** @type {Change} */ { target }) => goTo(Number(target.value))} />
        <button aria-label="Next move" @click=${() => goTo(at + 1)}>${icon.next}</button>
      </div>`;
  }
  return { title: `Hand ${number}`, view };
}

const backView = () => html`<span><i class="face back"></i></span>`;
