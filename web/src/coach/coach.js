// The coach during a hand: a hint, the count, and the bots' reasons.

import { html, nothing } from "lit-html";
import { askForHint, game } from "../game/game.js";
import { icon } from "../icons.js";
import { room } from "../online/room.js";
import { chartView } from "../panels/chart.js";
import { openPanel, row } from "../panels/dialog.js";
import { toggle } from "../panels/settings.js";
import { ask } from "../python/client.js";
import { redraw } from "../redraw.js";
import { settings } from "../storage/settings.js";
import { face } from "../table/cards.js";
import { reviewPanel } from "./review.js";
import { thinkingView } from "./thinking.js";
import { whyButtons } from "./why.js";

/** @param {Hint} hint */
const hintView = ({ card, advice, reason, chart }) =>
  html`<div class="hint">${card ? face(card, "") : nothing}<p><b>${advice}</b> ${reason}</p></div>
    ${chart ? chartView(chart) : nothing}`;

/** @param {NonNullable<Snapshot["count"]>} count */
const outView = ({ suits }) =>
  html`<dl class="still-out">
    ${suits.map((suit) => html`<dt>${suit.name}</dt><dd>${suit.cards}</dd>`)}
  </dl>`;

/** @returns {import("../panels/dialog.js").Panel} */
export function coachPanel() {
  /** @type {Replies["bots"]["moves"]} */
  let moves = [];
  const whyView = whyButtons();
  // Until an online match is over, only its host's referee has the whole of it.
  const isWhole = Boolean(game.state?.deal);
  if (isWhole) {
    ask("bots", {}).then((reply) => {
      ({ moves } = reply);
      redraw();
    });
  }
  ask("prepare", {}).catch(() => {}); // A hint will say what is wrong.

  function view() {
    const { state, hint, sheet } = game;
    const isBarred = !isWhole && !room.view?.table?.all_agree;
    const isMyTurn = state?.turn === state?.player && state?.legal.length;
    return html`<div class="rows">
        ${row(icon.tip, "Give me a hint", askForHint, isMyTurn && !isBarred)}
        ${row(icon.chart, "Review this match", () => openPanel(reviewPanel()), isWhole && sheet.length)}
      </div>
      ${isBarred ? html`<p class="small">Hints, counting and undo are off until everyone allows them, under Table.</p>` : nothing}
      ${isWhole ? nothing : html`<p class="small">You can review the match, and ask the bots why, once it has ended.</p>`}
      <div role="status">${hint ? hintView(hint) : game.isHintComing ? thinkingView("The coach is thinking…") : nothing}</div>
      ${isBarred ? nothing : toggle("counting", "Count the cards for me", "Cards still out, and who has shown void")}
      ${settings.counting && state?.count ? outView(state.count) : nothing}
      ${moves.length ? html`<h3>Ask a bot</h3>` : nothing}
      <ul class="asked">
        ${moves.map(
          ({ hand, step, where, say }, at) =>
            html`<li>
              ${where === moves[at - 1]?.where ? nothing : html`<small class="stage">${where}</small>`}
              <span>${say}</span>${whyView(hand, step)}
            </li>`,
        )}
      </ul>`;
  }
  return { title: "Coach", view };
}
