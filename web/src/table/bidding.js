// The bid pad, and the question that it asks before a risky bid.

import { html } from "lit-html";
import { isLegal } from "../game/game.js";
import { chooseBid, commit, intend, intent } from "./intent.js";
import { moveWithinGroup } from "./keyboard.js";

/** @param {Bid} bid */
const bidView = (bid) =>
  html`<button
    class=${bid.warning ? "doomed" : ""}
    data-move=${bid.move}
    aria-disabled=${!isLegal(bid.move)}
    aria-label="${bid.name} team ${bid.total}. ${bid.warning ?? ""}"
    @click=${(/** @type {MouseEvent} */ event) => chooseBid(bid, event)}
  >
    <b>${bid.name}</b> <small>team ${bid.total}</small>
  </button>`;

/** @param {Bid} bid */
const questionView = (bid) =>
  html`<div class="question">
    <p><b>Bid ${bid.name}?</b> ${bid.warning ?? bid.question}</p>
    <button @click=${() => intend({})}>Back</button>
    <button
      class="primary"
      data-move=${bid.move}
      aria-disabled=${!isLegal(bid.move)}
      @click=${() => commit(bid.move)}
    >
      Bid ${bid.name}
    </button>
  </div>`;

/** @param {Snapshot} state */
export function biddingView(state) {
  const { confirming } = intent();
  return html`<div
    class="bids"
    role="group"
    aria-label="Your bid"
    tabindex="-1"
    @keydown=${moveWithinGroup}
  >
    ${confirming ? questionView(confirming) : state.bids.map(bidView)}
  </div>`;
}
