// The bid pad, a variant's calls in its place, and the question asked before a risky one.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { live } from "lit-html/directives/live.js";
import { chipView } from "../coach/values.js";
import { isLegal, shown } from "../game/shown.js";
import { chooseBid, commit, intend, intent } from "./intent.js";
import { moveWithinGroup } from "./keyboard.js";

const ROWS = 2;
const MOST_COLUMNS = 7;

/** @param {Py.Bid} bid */
const bidView = (bid) =>
  html`<button
    class=${classMap({ doomed: Boolean(bid.warning), advised: shown.hint?.move === bid.move })}
    data-move=${bid.move}
    aria-disabled=${!isLegal(bid.move)}
    aria-label="${bid.name} ${shown.hint?.chips[bid.move]?.text ?? bid.note}. ${bid.warning ?? bid.group}"
    aria-description=${shown.hint?.chips[bid.move]?.spoken ?? nothing}
    @click=${(/** @type {MouseEvent} */ event) => chooseBid(bid, event)}
  >
    <b>${bid.name}</b>
    ${shown.hint?.chips[bid.move] ? chipView(shown.hint.chips[bid.move]) : bid.note ? html`<small>${bid.note}</small>` : nothing}
  </button>`;

/** @param {Py.Bid} bid */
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

/**
 * @param {string[]} groups
 * @param {string} chosen
 */
const groupsView = (groups, chosen) =>
  html`<div class="segments possibles" role="radiogroup" aria-label="Possibles">
    ${groups.map(
      (group) =>
        html`<label>
          <input type="radio" name="possibles" .checked=${live(group === chosen)} @change=${() => intend({ group })} />${group}
        </label>`,
    )}
  </div>`;

/** @param {Py.Snapshot} state */
export function biddingView({ bids: all, phase }) {
  const hinted = all.find(({ move }) => move === shown.hint?.move);
  const { confirming, group = hinted?.group ?? all[0]?.group } = intent();
  const [groups, bids] = [
    [...new Set(all.map((bid) => bid.group))],
    all.filter((bid) => bid.group === group),
  ];
  const columns = bids.length <= ROWS ? bids.length : Math.ceil(bids.length / ROWS);
  const isFew = bids.length <= ROWS && !confirming;

  /** @param {KeyboardEvent} event A plus adds a possible, and the focus stays on the same number. */
  function onKey(event) {
    if (event.key === "+" && group)
      intend({ group: groups[(groups.indexOf(group) + 1) % groups.length] });
    else moveWithinGroup(event);
  }

  return html`${group ? groupsView(groups, group) : nothing}
  <div
    class="bids ${isFew ? "few" : ""} ${columns > MOST_COLUMNS ? "many" : ""} ${shown.hint?.is_settled === false ? "rough" : ""}"
    .style="--columns: ${columns}"
    role="group"
    aria-label=${phase === "draw" ? "Your draw" : "Your bid"}
    tabindex="-1"
    @keydown=${onKey}
  >
    ${confirming ? questionView(confirming) : bids.map(bidView)}
  </div>`;
}
