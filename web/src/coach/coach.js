// The coach's panel: the review, its two aids, and the bots' reasons.

import { html, nothing } from "lit-html";
import { handBoard } from "../analysis/panel.js";
import { isLocal } from "../game/game.js";
import { isBetweenHands, shown } from "../game/shown.js";
import { changeSettings, LABELS, settings } from "../storage/settings.js";
import { lastTrick } from "../table/sheet.js";
import { openPanel } from "../ui/dialog.js";
import { switchView } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { row } from "../ui/rows.js";
import { stopSwitchView } from "./hint.js";
import { reviewPanel } from "./review.js";
import { whyList } from "./why.js";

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

function botsMoves() {
  const hand = shown.state?.hand;
  const isScored = isBetweenHands() && shown.sheet.at(-1)?.number === hand;
  return whyList(hand && isScored ? (step) => openPanel(handBoard(hand, step)) : undefined);
}

/** @returns {import("../ui/dialog.js").Panel} */
export function lastTrickWithReasons() {
  const whyView = botsMoves();
  return { title: lastTrick.title, view: () => html`${lastTrick.cards()}${whyView()}` };
}

/** @returns {import("../ui/dialog.js").Panel} */
export function coachPanel() {
  const [whyView, isWhole] = [botsMoves(), Boolean(shown.state?.deal)];

  function view() {
    const { state, sheet } = shown;
    return html`<div class="rows">
        ${row(icon.chart, "Review this match", () => openPanel(reviewPanel()), isWhole && sheet.length)}
      </div>
      ${isWhole ? nothing : html`<p class="small">You can review the match, and ask the bots why, once it has ended.</p>`}
      ${isLocal() && !state?.help_barred ? stopSwitchView("Any match played with it on is marked as hinted") : nothing}
      ${state?.help_barred ? html`<p class="small">${state.help_barred}</p>` : nothing}
      ${state?.help_barred && !isLocal() ? nothing : countingView()}
      ${settings.counting && state?.count ? outView(state.count) : nothing}
      ${whyView()}`;
  }
  return { title: "Coach", view };
}
