// One finished hand, a move at a time.

import { html, nothing } from "lit-html";
import { retry } from "../game/opening.js";
import { icon } from "../icons.js";
import { awayFromTable } from "../online/leaving.js";
import { redraw } from "../redraw.js";
import { face, sorted } from "../table/cards.js";
import { whyButtons } from "./why.js";

/** @typedef {Event & {target: HTMLInputElement}} Change */

/**
 * @param {HandReview} hand
 * @param {number} at The step to start on.
 * @returns {import("../panels/dialog.js").Panel}
 */
export function stepsPanel({ number, cards, steps }, at) {
  const whyView = whyButtons();
  const mine = new Set(steps.flatMap((step) => (step.is_mine ? step.seat : [])));
  let isFaceUp = false;

  /** @param {number} step */
  function goTo(step) {
    at = Math.min(Math.max(step, 0), steps.length - 1);
    redraw();
  }

  /** @param {Change} event */
  function turnOver({ target }) {
    isFaceUp = target.checked;
    redraw();
  }

  const tryAgain = () => awayFromTable(() => retry(number, at));

  /**
   * @param {Step["seats"][0]} seat
   * @param {number} index
   */
  function seatView({ name, note, held }, index) {
    const { trick, move, grade } = steps[at];
    const played = trick.find((play) => play.seat === index);
    /** @param {Card} card */
    const cardView = (card) =>
      html`<span class=${card.card === move ? "chosen" : card.card === grade?.better ? "better" : ""}>${face(card)}</span>`;
    return html`<section class="holding ${index === steps[at].seat ? "moving" : ""}" aria-label=${name}>
      <p><b>${name}</b> <small>${note}</small></p>
      <div class="fan">${sorted(held.map((card) => cards[card])).map(isFaceUp || mine.has(index) ? cardView : backView)}</div>
      <div class=${played?.best ? "wins" : ""}>${played ? face(played, `Played: ${played.name}`) : nothing}</div>
    </section>`;
  }

  function view() {
    const step = steps[at];
    return html`${step.seats.map(seatView)}
      <label class="setting">
        <span>All hands face up</span>
        <input type="checkbox" role="switch" .checked=${isFaceUp} @change=${turnOver} />
      </label>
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
