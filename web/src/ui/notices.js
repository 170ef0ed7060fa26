// The notices, the toast, and the lines that only screen readers get.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { dismiss, messages } from "../state/notices.js";
import { icon } from "./icons.js";

/** @param {unknown} lasting One that can't be dismissed. */
export function noticesView(lasting) {
  const notice = messages.notices.at(-1);
  return html`<div class="notices" role="alert">
    ${lasting}
    ${
      notice
        ? html`<div class="notice">
            <p>${notice.text}</p>
            ${notice.action && html`<button @click=${notice.action.run}>${notice.action.label}</button>`}
            <button class="plain" aria-label="Dismiss" @click=${() => dismiss(notice.topic)}>
              ${icon.close}
            </button>
          </div>`
        : nothing
    }
  </div>`;
}

export function voiceView() {
  return html`<div class="toast" role="status">${messages.toast && html`<p>${messages.toast}</p>`}</div>
    <div class="unseen" role="log" aria-label="Play by play">
      ${repeat(
        messages.spoken,
        (line) => line,
        (line) => html`<p>${line.text}</p>`,
      )}
    </div>`;
}
