// The end of a hand, itemised, and the end of the match.

import { html, nothing } from "lit-html";
import { game, isLegal, play } from "../game/game.js";
import { newMatch, replay } from "../game/opening.js";
import { openPanel } from "../panels/dialog.js";
import { handPanel, itemsView } from "../panels/sheet.js";

/** @param {Snapshot} state */
export function outcomeView({ result }) {
  const scored = result?.resigned ? undefined : game.sheet.at(-1);
  const onward = result
    ? html`<button @click=${() => replay()}>Replay</button>
        <button class="primary" @click=${() => newMatch()}>New deal</button>`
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
      <h2 id="outcome-title">${result?.title ?? scored?.verdict}</h2>
      <p>${result?.detail ?? `Hand ${scored?.number}`}</p>
    </header>
    ${scored ? itemsView(scored) : nothing}
    <footer>
      ${scored ? html`<button @click=${() => openPanel(handPanel(scored))}>All hands</button>` : nothing}
      ${onward}
    </footer>
  </section>`;
}
