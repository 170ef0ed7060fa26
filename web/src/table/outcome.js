// The end of a hand, itemised.

import { html, nothing } from "lit-html";
import { handBoard } from "../analysis/panel.js";
import { play } from "../game/actions.js";
import { report } from "../game/flow.js";
import { openStored } from "../game/opening.js";
import { isParComing } from "../game/par.js";
import { isLegal, shown } from "../game/shown.js";
import { openPanel } from "../ui/dialog.js";
import { seatsPortrait } from "../ui/portraits.js";
import { remarkIn } from "./moments.js";
import { bubbleView } from "./seats.js";
import { handPanel, itemsView } from "./sheet.js";

const LONG_TITLE = 24; // Characters. Only people's names make one.

/**
 * @param {Py.SideScore[]} first
 * @param {Py.SheetRow} scored
 */
const triesView = (first, { sides }) =>
  html`<table class="tries">
    <thead><tr><td></td><th scope="col">First try</th><th scope="col">This try</th></tr></thead>
    <tbody>
      ${sides.map(
        (side, index) =>
          html`<tr>
            <th scope="row">${side.name}</th>
            ${[first[index], side].map(({ points, record }) => html`<td><b>${points}</b> <small>${record}</small></td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;

/**
 * @param {Py.SheetRow} scored
 * @param {string} daily
 */
function parText({ par }, daily) {
  if (daily) return `Today’s par: ${daily}`;
  if (par) return `Par with your cards: ${par}`;
  return isParComing() ? "Working out par…" : "";
}

/** @param {string} title */
export const titleView = (title) =>
  html`<h2 id="outcome-title" class=${title.length > LONG_TITLE ? "long" : ""}>${title}</h2>`;

/**
 * @param {Py.Snapshot} state
 * @param {Py.Seat[]} seats Partner comes last, beside what they say.
 */
export function facesView(state, seats) {
  const inOrder = [...seats].sort((a, b) => Number(a.partner) - Number(b.partner));
  const remark = remarkIn(state);
  return html`<div class="faces">
    ${inOrder.map((seat) => seatsPortrait(state, seat))} ${remark ? bubbleView(remark) : nothing}
  </div>`;
}

/** @param {Py.Snapshot} state */
export const ourSeats = ({ seats, player }) =>
  seats.filter(({ side }) => side === seats[player].side);

/**
 * @param {Py.Snapshot} state
 * @param {Py.SheetRow} scored
 * @param {unknown} beside Goes after par.
 */
export const handScoreView = ({ deal, daily_par }, scored, beside) =>
  html`${scored.first_try ? triesView(scored.first_try, scored) : itemsView(scored)}
    <p class="par small"><span>${deal ? parText(scored, daily_par) : ""}</span>${beside}</p>`;

/** @param {Py.SheetRow} scored @param {string} look */
export const allHandsButton = (scored, look) =>
  html`<button class=${look} @click=${() => openPanel(handPanel(scored))}>All hands</button>`;

/** @param {string} id */
export const backButton = (id) =>
  html`<button @click=${() => openStored(id).catch(report)}>Back to the match</button>`;

/** @param {Py.Snapshot} state */
export function outcomeView(state) {
  const scored = shown.sheet.at(-1);
  if (!scored) return nothing;
  return html`<section class="outcome" aria-labelledby="outcome-title">
    ${state.people.length ? nothing : facesView(state, ourSeats(state))}
    <header>${titleView(scored.verdict)}<p>Hand ${scored.number}</p></header>
    ${handScoreView(state, scored, state.deal ? html`<button class="plain" @click=${() => openPanel(handBoard(scored.number))}>Review</button>` : nothing)}
    <footer>
      ${state.tried_from ? backButton(state.tried_from) : allHandsButton(scored, "")}
      <button class="primary" data-move="continue" aria-disabled=${!isLegal("continue")} @click=${() => play("continue")}>
        ${shown.earlyMove ? "Loading…" : "Next hand"}
      </button>
    </footer>
  </section>`;
}
