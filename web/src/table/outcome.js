// The end of a hand, itemised, and the end of the match.

import { html, nothing } from "lit-html";
import { reviewPanel } from "../coach/review.js";
import { play } from "../game/actions.js";
import { report } from "../game/flow.js";
import { newMatch, openStored, replay } from "../game/opening.js";
import { isParComing } from "../game/par.js";
import { isLegal, shown } from "../game/shown.js";
import { openPanel } from "../ui/dialog.js";
import { handPanel, itemsView } from "./sheet.js";

/** @typedef {import("./venue.js").Venue} Venue */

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

/** @param {string} text */
const parView = (text) =>
  html`<p class="par small">
    <span>${text}</span>
    <button class="plain" @click=${() => openPanel(reviewPanel())}>Review</button>
  </p>`;

const endingView = () =>
  html`<button @click=${() => replay()}>Replay</button>
    <button class="primary" @click=${() => newMatch()}>New deal</button>`;

/**
 * @param {Py.Snapshot} state
 * @param {Venue | null} venue
 */
export function outcomeView({ result, daily_par, deal, tried_from }, venue) {
  const scored = result?.resigned ? undefined : shown.sheet.at(-1);
  const title = result?.title ?? scored?.verdict ?? "";
  const onward = result
    ? (venue?.ending ?? endingView)()
    : html`<button
        class="primary"
        data-move="continue"
        aria-disabled=${!isLegal("continue")}
        @click=${() => play("continue")}
      >
        Next hand
      </button>`;
  return html`<section class="outcome ${result?.won ? "won" : ""}" aria-labelledby="outcome-title">
    <header>
      <h2 id="outcome-title" class=${title.length > LONG_TITLE ? "long" : ""}>${title}</h2>
      <p>${result?.detail ?? `Hand ${scored?.number}`}</p>
    </header>
    ${scored && !scored.first_try ? itemsView(scored) : nothing}
    ${scored?.first_try ? triesView(scored.first_try, scored) : nothing}
    ${scored && deal ? parView(parText(scored, daily_par)) : nothing}
    <footer>
      ${tried_from ? html`<button @click=${() => openStored(tried_from).catch(report)}>Back to the match</button>` : nothing}
      ${scored && !tried_from ? html`<button @click=${() => openPanel(handPanel(scored))}>All hands</button>` : nothing}
      ${onward}
    </footer>
  </section>`;
}
