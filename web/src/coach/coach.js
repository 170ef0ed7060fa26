// The coach during a hand: a hint, the count, and the bots' reasons.

import { html, nothing } from "lit-html";
import { askForHint } from "../game/actions.js";
import { shown } from "../game/shown.js";
import { ask } from "../python/client.js";
import { change, reactive } from "../state/reactive.js";
import { changeSettings, LABELS, settings } from "../storage/settings.js";
import { face } from "../ui/cards.js";
import { chartView } from "../ui/chart.js";
import { openPanel } from "../ui/dialog.js";
import { switchView } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { row } from "../ui/rows.js";
import { thinkingView } from "../ui/thinking.js";
import { reviewPanel } from "./review.js";
import { whyButtons } from "./why.js";

/** @param {Py.Hint} hint */
const hintView = ({ card, advice, reason, chart }) =>
  html`<div class="hint">${card ? face(card, "") : nothing}<p><b>${advice}</b> ${reason}</p></div>
    ${chart ? chartView(chart) : nothing}`;

/** @param {Py.Count} count */
const outView = ({ suits }) =>
  html`<dl class="still-out">
    ${suits.map((suit) => html`<dt>${suit.name}</dt><dd>${suit.cards}</dd>`)}
  </dl>`;

const countingView = () =>
  switchView(
    LABELS.counting,
    "Cards still out, and who has shown void",
    settings.counting,
    (counting) => changeSettings({ counting }),
  );

/** @returns {import("../ui/dialog.js").Panel} */
export function coachPanel() {
  const bots = reactive({ moves: /** @type {Py.BotsMove[]} */ ([]) });
  const whyView = whyButtons();
  // Until an online match is over, only its host's referee has the whole of it.
  const isWhole = Boolean(shown.state?.deal);
  if (isWhole) ask("bots", {}).then((reply) => change(bots, reply));
  ask("prepare", {}).catch(() => {}); // A hint will say what is wrong.

  function view() {
    const [{ state, hint, sheet }, { moves }] = [shown, bots];
    const isBarred = Boolean(state?.help_barred);
    const isMyTurn = state?.turn === state?.player && state?.legal.length;
    return html`<div class="rows">
        ${row(icon.tip, "Give me a hint", askForHint, isMyTurn && !isBarred)}
        ${row(icon.chart, "Review this match", () => openPanel(reviewPanel()), isWhole && sheet.length)}
      </div>
      ${isBarred ? html`<p class="small">${state?.help_barred}</p>` : nothing}
      ${isWhole ? nothing : html`<p class="small">You can review the match, and ask the bots why, once it has ended.</p>`}
      <div role="status">${hint ? hintView(hint) : shown.isHintComing ? thinkingView("The coach is thinking…") : nothing}</div>
      ${isBarred ? nothing : countingView()}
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
