// Asking a bot why it made a move.

import { html } from "lit-html";
import { ask } from "../python/client.js";
import { redraw } from "../redraw.js";

/** @returns {(hand: number, step: number) => unknown} A view that keeps the answers it has had. */
export function whyButtons() {
  /** @type {Map<string, string>} */
  const reasons = new Map();
  return (hand, step) => {
    const key = `${hand}/${step}`;
    const answer = async () => {
      reasons.set(
        key,
        await ask("why", { hand, step }).then(
          ({ reason }) => reason,
          (error) => error.message,
        ),
      );
      redraw();
    };
    return html`<button class="why" @click=${answer}>Why?</button>
      <p class="reason" role="status">${reasons.get(key)}</p>`;
  };
}
