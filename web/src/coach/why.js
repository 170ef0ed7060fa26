// The bots' moves in this hand, with Why? beside each that has an answer.

import { html, nothing } from "lit-html";
import { shown } from "../game/shown.js";
import { ask } from "../python/client.js";
import { change, reactive } from "../state/reactive.js";

/**
 * @param {(step: number) => void} [explain] Once the hand is over, this answers for any move.
 * @returns {() => unknown} A view that keeps the answers that have been asked for.
 */
export function whyList(explain) {
  const bots = reactive({ moves: /** @type {Py.BotsMove[]} */ ([]), asked: [-1] });
  // Until an online match is over, only its host's referee has the whole of it.
  if (shown.state?.deal) ask("bots", {}).then((reply) => change(bots, reply));

  /** @param {Py.BotsMove} move @param {number} at @param {Py.BotsMove[]} moves */
  function moveView({ step, where, say, answer }, at, moves) {
    const why = () => (explain ? explain(step) : change(bots, { asked: [...bots.asked, step] }));
    return html`<li>
      ${where === moves[at - 1]?.where ? nothing : html`<small class="stage">${where}</small>`}
      <span>${say}</span>
      ${explain || answer ? html`<button class="why" @click=${why}>Why?</button>` : nothing}
      <p class="reason" role="status">${bots.asked.includes(step) ? answer : ""}</p>
    </li>`;
  }

  const caveat = "Until the hand is over, Why? uses only what everyone has seen.";
  return () =>
    bots.moves.length
      ? html`<h3>The bots’ moves</h3>
          <p class="small">${explain ? "" : caveat}</p>
          <ul class="asked">${bots.moves.map(moveView)}</ul>`
      : nothing;
}
