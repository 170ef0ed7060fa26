// Asking a bot why it made a move.

import { html } from "lit-html";
import { game } from "../game/game.js";
import { ask } from "../python/client.js";
import { consult } from "../python/patience.js";
import { redraw } from "../redraw.js";
import { thinkingView } from "./thinking.js";

/** @returns {(hand: number, step: number) => unknown} A view that keeps the answers it has had. */
export function whyButtons() {
  /** @type {Map<string, unknown>} */
  const reasons = new Map();
  return (hand, step) => {
    const key = `${hand}/${step}`;
    const question = () => ask("why", { hand, step });
    const answer = async () => {
      reasons.set(key, reasons.get(key) ?? thinkingView("Thinking…"));
      redraw();
      reasons.set(
        key,
        await consult(question, () => game.isHeld).then(
          (reply) => reply?.reason,
          (error) => error.message,
        ),
      );
      redraw();
    };
    return html`<button class="why" @click=${answer}>Why?</button>
      <p class="reason" role="status">${reasons.get(key)}</p>`;
  };
}
