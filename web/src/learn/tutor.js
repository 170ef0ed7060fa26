// What a lesson or a puzzle adds to the ordinary table: a heading, the teacher's note, and tools.

import { html, nothing } from "lit-html";
import { boardPanel } from "../analysis/panel.js";
import { labelView } from "../coach/values.js";
import { backToTheMatch, goOnward, showAnswer, taught } from "../game/exercise-game.js";
import { isLegal, shown } from "../game/shown.js";
import { askFully } from "../python/patience.js";
import { linkTo } from "../state/address.js";
import { screen } from "../state/screen.js";
import { shortName } from "../table/places.js";
import { openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { linkField } from "../ui/link.js";
import { portrait } from "../ui/portraits.js";

const ONWARD = {
  scene: "Next",
  lesson: "Next lesson",
  match: "Play a match",
  puzzle: "Next",
  home: "Finish",
};

/** @param {Py.Teaching} teaching */
export const headingView = ({ title, place, goal, steps, steps_done }) =>
  html`<div class="heading">
    <h2>${title}</h2><span class=${steps ? "small" : "badge"}>${place}</span>
    ${steps ? pipsView(Array.from({ length: steps }, (_, step) => step < steps_done)) : html`<small>${goal}</small><small>${taught.rating}</small>`}
  </div>`;

/** @param {boolean[]} done */
export const pipsView = (done) =>
  html`<span class="pips" aria-hidden="true">${done.map((isDone) => html`<i class=${isDone ? "done" : ""}></i>`)}</span>`;

/**
 * @param {Py.Teaching} teaching
 * @param {string | undefined} objection To a card that the rules forbid.
 * @param {boolean} isLifted Whether a card has had its first tap.
 */
export function teacherView(teaching, objection, isLifted) {
  const { words, mood, verdict, onward } = teaching;
  const parts = words.split("*").map((part, at) => (at % 2 ? html`<b>${part}</b>` : part));
  const face = /** @type {const} */ ({ asking: "calm", wrong: "rueful", right: "glad" })[mood];
  const [before, after] = mood === "wrong" ? ["", verdict] : [verdict, ""];
  return html`<div class="lectern"><div class="teacher ${objection ? "wrong" : mood}" tabindex="0">
    ${portrait("North", face)}
    <span>${objection || html`<b>${before}</b> ${parts} <b>${isLifted ? "Tap the card again to play it." : after}</b>`}</span>
    ${screen.isDesktop && isLegal("continue") ? html`<button class="primary" @click=${() => goOnward(teaching)}>${ONWARD[onward]}</button>` : nothing}
  </div></div>`;
}

/** @param {Py.Teaching} teaching What a player who had been at the table would know. */
export function soFarView({ earlier }) {
  if (!shown.state) return nothing;
  const { seats, player, count } = shown.state;
  const order = seats.map((_, step) => (player + 1 + step) % seats.length);
  /** @param {Py.PlayedFace[]} trick @param {number} seat */
  const cellView = (trick, seat) => {
    const play = /** @type {Py.PlayedFace} */ (trick.find((each) => each.seat === seat));
    const notes = `${play === trick[0] ? ", led" : ""}${play.best ? ", won" : ""}`;
    return html`<td class="${play === trick[0] ? "leads" : ""} ${play.best ? "took" : ""}" aria-label=${play.name + notes}>${labelView(play.label)}</td>`;
  };
  return html`<dl class="still-out">${count?.suits.map((suit) => html`<dt>${suit.name} out</dt><dd>${suit.cards}</dd>`)}</dl>
      <table class="moves-grid so-far" ?hidden=${!earlier.length}>
        <thead><tr><td></td>${order.map((seat) => html`<th scope="col">${shortName(seats[seat].name)}</th>`)}</tr></thead>
        <tbody>${earlier.map((trick, at) => html`<tr><th scope="row">${at + 1}</th>${order.map((seat) => cellView(trick, seat))}</tr>`)}</tbody>
      </table>
`;
}

/** @param {Py.Teaching} teaching @returns {import("../ui/dialog.js").Panel} */
function soFarPanel(teaching) {
  const [{ address }, linkView] = [teaching, linkField()];
  const view = () =>
    html`${soFarView(teaching)} ${teaching.is_shipped_puzzle ? linkView("A link to this puzzle", linkTo(address)) : nothing}`;
  return { title: "The hand so far", view };
}

/**
 * @param {Py.Teaching} teaching
 * @param {(picture: unknown, label: string, isEnabled: unknown, act: () => void) => unknown} tool
 */
export function tutorsTools(teaching, tool) {
  const { position, is_lesson, hides_bids, mood, onward } = teaching;
  const analyse = () => openPanel(boardPanel(() => askFully("board/go", { position })));
  const isReady = isLegal("continue");
  return html`${tool(icon.close, "Leave", true, backToTheMatch)}
    ${hides_bids ? nothing : tool(icon.last, is_lesson ? "So far" : "Details", !is_lesson || teaching.earlier.length, () => openPanel(soFarPanel(teaching)))}
    ${position ? tool(icon.analyse, "Analyse", true, analyse) : tool(icon.tip, "Answer", mood !== "right", showAnswer)}
    <button class="plain onward ${isReady ? "on" : ""}" data-move="continue" aria-disabled=${!isReady} @click=${() => isReady && goOnward(teaching)}>
      ${icon.next}<span class="label">${ONWARD[onward]}</span>
    </button>`;
}
