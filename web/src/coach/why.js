// Asking a bot why it made a move.

import { html } from "lit-html";
import { ask } from "../python/client.js";
import { consult } from "../python/patience.js";
import { change, reactive } from "../state/reactive.js";
import { topPanel } from "../ui/dialog.js";
import { thinkingView } from "../ui/thinking.js";

/** @returns {(hand: number, step: number) => unknown} A view that keeps the answers it has had. */
export function whyButtons() {
  const answers = reactive({ to: /** @type {Record<string, unknown>} */ ({}) });
  return (hand, step) => {
    const key = `${hand}/${step}`;
    /** @param {unknown} text */
    const put = (text) => change(answers, { to: { ...answers.to, [key]: text } });
    const answer = () => {
      put(answers.to[key] ?? thinkingView("Thinking…"));
      consult(() => ask("why", { hand, step }), topPanel).then(
        (reply) => put(reply?.reason),
        (error) => put(error.message),
      );
    };
    return html`<button class="why" @click=${answer}>Why?</button>
      <p class="reason" role="status">${answers.to[key]}</p>`;
  };
}
