// The end of a hand, itemised, and the end of the match.

import { html, nothing } from "lit-html";
import { reviewPanel } from "../coach/review.js";
import { game, isLegal, play } from "../game/game.js";
import { backTo, newMatch, replay } from "../game/opening.js";
import { isParComing } from "../game/par.js";
import { leave } from "../online/leaving.js";
import { deal as dealAgain } from "../online/lobby.js";
import { room } from "../online/room.js";
import { openPanel } from "../panels/dialog.js";
import { handPanel, itemsView } from "../panels/sheet.js";

const LONG_TITLE = 24; // Characters. Only people's names make one.

/**
 * @param {ScoredHand["sides"]} first
 * @param {ScoredHand} scored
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
 * @param {ScoredHand} scored
 * @param {string | null} daily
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

function endingView() {
  if (room.code) {
    return html`<button @click=${leave}>Leave</button>
      ${room.view?.table?.is_host ? html`<button class="primary" @click=${dealAgain}>Play again</button>` : nothing}`;
  }
  return html`<button @click=${() => replay()}>Replay</button>
    <button class="primary" @click=${() => newMatch({ people: game.state?.people })}>New deal</button>`;
}

/** @param {Snapshot} state */
export function outcomeView({ result, daily_par, deal, tried_from }) {
  const scored = result?.resigned ? undefined : game.sheet.at(-1);
  const title = result?.title ?? scored?.verdict ?? "";
  const onward = result
    ? endingView()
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
      ${tried_from ? html`<button @click=${() => backTo(tried_from)}>Back to the match</button>` : nothing}
      ${scored && !tried_from ? html`<button @click=${() => openPanel(handPanel(scored))}>All hands</button>` : nothing}
      ${onward}
    </footer>
  </section>`;
}
