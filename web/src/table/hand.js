// The player's cards. The stylesheet lays them in one row or two, from the places given here.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { chipView } from "../coach/values.js";
import { isLegal, shown } from "../game/shown.js";
import { face, sorted } from "../ui/cards.js";
import { chooseCard, intent } from "./intent.js";
import { moveWithinGroup } from "./keyboard.js";

const MOST_IN_ONE_ROW = 7;

/**
 * The cards in the upper of two rows. It is settled by the whole deal, between suits if it can
 * be, so that cards don't hop between rows as others are played.
 * @param {Py.OwnFace[]} dealt
 */
function upperRow(dealt) {
  if (dealt.filter((card) => card.held).length <= MOST_IN_ONE_ROW) return [];
  const half = Math.floor(dealt.length / 2);
  const splits = [half, half + 1, half - 1, half + 2];
  const split = splits.find((at) => dealt[at - 1].suit !== dealt[at].suit) ?? half;
  return dealt.slice(0, split).filter((card) => card.held);
}

/** @param {number} count Cards that can't be seen yet. */
export function faceDownView(count) {
  const upper = Math.floor(count / 2);
  return html`<div class="hand" aria-hidden="true" .style="--count: ${count}">
    ${Array.from({ length: count }, (_, index) => {
      const [column, columns] = index < upper ? [index, upper] : [index - upper, count - upper];
      const place = `--index: ${index}; --column: ${column}; --columns: ${columns}`;
      return html`<div class=${index < upper ? "upper" : ""} .style=${place}><i class="face back"></i></div>`;
    })}
  </div>`;
}

/** @param {Py.Snapshot} state */
export function handView(state) {
  if (state.face_down) return faceDownView(state.face_down);
  const dealt = sorted(state.cards);
  const held = dealt.filter((card) => card.held);
  const upper = upperRow(dealt).length;
  const { hint } = shown;
  const isCounted = Object.keys(hint?.tags ?? {}).length > 0;
  const tabStop = held.find(({ card }) => isLegal(card)) ?? held[0];

  /**
   * @param {Py.OwnFace} card
   * @param {number} index
   */
  function cardView(card, index) {
    const isUpper = index < upper;
    const [column, columns] = isUpper ? [index, upper] : [index - upper, held.length - upper];
    const objection = state.phase === "play" ? state.objections[card.card] : undefined;
    const [chip, count] = [hint?.chips[card.card], hint?.tags[card.card]];
    const classes = {
      upper: isUpper,
      "ends-row": column === columns - 1,
      lifted: intent().lifted === card.card,
      fresh: card.fresh,
      advised: hint?.move === card.card,
      dimmed: Boolean(objection) || (isCounted && !count),
    };
    return html`<button
      class=${classMap(classes)}
      .style="--index: ${index}; --column: ${column}; --columns: ${columns}"
      data-move=${card.card}
      aria-disabled=${!isLegal(card.card)}
      aria-description=${objection ?? chip?.spoken ?? count ?? nothing}
      tabindex=${card === tabStop ? 0 : -1}
      @click=${(/** @type {MouseEvent} */ event) => chooseCard(card.card, event)}
    >
      ${face(card)} ${chipView(chip)}
      ${count ? html`<i class="counted ${count.toLowerCase()}" aria-hidden="true">${count}</i>` : nothing}
    </button>`;
  }

  return html`<div
    class="hand ${upper ? "doubled" : ""} ${hint?.is_settled === false ? "rough" : ""}"
    role="toolbar"
    aria-label="Your cards"
    .style="--count: ${held.length}"
    @keydown=${moveWithinGroup}
  >
    ${repeat(held, (card) => `${state.id}/${state.hand}/${card.card}`, cardView)}
  </div>`;
}
