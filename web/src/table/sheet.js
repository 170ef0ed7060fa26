// Looking back: the score sheet, one hand with every card face up, and the last trick.

import { html } from "lit-html";
import { handBoard } from "../analysis/panel.js";
import { showEarlierHands } from "../game/actions.js";
import { isLocal } from "../game/game.js";
import { replay } from "../game/opening.js";
import { shown, trickWord } from "../game/shown.js";
import { challengePanel } from "../learn/sharing.js";
import { face, sorted } from "../ui/cards.js";
import { openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { awayFromTable } from "../ui/leaving.js";
import { row } from "../ui/rows.js";
import { shortName } from "./places.js";

/** @typedef {import("../ui/dialog.js").Panel} Panel */

/** @param {Py.Cell | null} cell */
const cellView = (cell) =>
  html`<td>${cell && html`<small>${cell.note}</small> <span class=${cell.loss ? "loss" : ""}>${cell.points}</span>`}</td>`;

/** @param {{name: string}} side */
const headingView = ({ name }) =>
  html`<th scope="col"><span class="sitter">${shortName(name)}</span></th>`;

/** @param {Py.SheetRow} scored */
export const itemsView = ({ sides, items }) =>
  html`<table class="items" data-sides=${sides.length}>
    <thead>
      <tr><td></td>${sides.map(headingView)}</tr>
    </thead>
    <tbody>
      ${items.map((item) => html`<tr><th scope="row">${item.label}</th>${item.cells.map(cellView)}</tr>`)}
    </tbody>
    <tfoot>
      <tr><th scope="row">This hand</th>${sides.map((side) => html`<td>${side.points}</td>`)}</tr>
      <tr class="total"><th scope="row">Score</th>${sides.map((side) => html`<td>${side.total}</td>`)}</tr>
    </tfoot>
  </table>`;

/** @param {number} hand It and the three after it must have been scored. */
export const canChallengeFrom = (hand) =>
  isLocal() &&
  !shown.state?.people.length &&
  [hand, hand + 3].every((each) => shown.sheet.some(({ number }) => number === each));

/**
 * @param {Py.SheetRow} scored
 * @returns {Panel}
 */
export const handPanel = (scored) => ({
  title: `Hand ${scored.number}`,
  view: () =>
    html`${scored.hands.map(
      (hand) =>
        html`<h3>${hand.name} <small>${hand.note}</small></h3>
          <div class="spread">${sorted(hand.cards).map((card) => html`<span>${face(card)}</span>`)}</div>`,
    )}
      <p class="small">${scored.luck} ${scored.par && `Par with them is ${scored.par}.`}</p>
      ${itemsView(scored)}
      <div class="rows">${row(icon.analyse, "Analyse this hand", () => openPanel(handBoard(scored.number)), shown.state?.deal)}${row(icon.replay, "Replay this hand", () => awayFromTable(() => replay(scored.number)), shown.state?.deal)}
        ${canChallengeFrom(scored.number) ? row(icon.link, "Challenge a friend, from this hand on", () => openPanel(challengePanel(scored.number))) : ""}
      </div>`,
});

/** @param {Py.SheetRow} scored */
const sheetRow = (scored) =>
  html`<tr>
    <th scope="row">
      <button aria-label="Hand ${scored.number}" @click=${() => openPanel(handPanel(scored))}>
        ${scored.number}
      </button>
    </th>
    ${scored.sides.map(
      (side) =>
        html`<td>
          <span class="change">${side.points}</span> <b>${side.total}</b>
          <small>${scored.sides.length > 2 ? side.brief : side.record}</small>
        </td>`,
    )}
  </tr>`;

export function sheetView() {
  if (!shown.sheet.length) return html`<p class="small">No hand has been scored yet.</p>`;
  const names = shown.sheet[0].sides.map(headingView);
  const hasEarlier = shown.sheet[0].index > 0 && shown.state?.deal;
  return html`${hasEarlier ? html`<button class="plain" @click=${showEarlierHands}>Show earlier hands</button>` : ""}
  <table class="sheet" data-sides=${names.length}>
    <thead><tr><th scope="col">Hand</th>${names}</tr></thead>
    <tbody>${shown.sheet.map(sheetRow)}</tbody>
  </table>`;
}

/** @type {Panel} */
export const sheetPanel = {
  title: "Score sheet",
  view: () =>
    html`${sheetView()}
      <p class="small">
        ${shown.table?.goal}
        ${shown.sheet.length ? "Choose a hand to see its score and everyone’s cards." : ""}
      </p>`,
};

export const lastTrick = {
  get title() {
    return `Last ${trickWord()}`;
  },
  cards: () =>
    html`<ol class="last-trick" .style="--seats: ${shown.state?.seats.length}">
      ${shown.state?.last_trick.map(
        (play, order) =>
          html`<li class=${play.best ? "wins" : ""}>
            ${face(play)} <b>${shortName(shown.state?.seats[play.seat].name ?? "")}</b>
            <small>${[order === 0 && "led", play.best && "won"].filter(Boolean).join(", ")}</small>
          </li>`,
      )}
    </ol>`,
};
