// Messages about the page itself, and what screen readers are told about the game.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { icon } from "./icons.js";
import { redraw } from "./redraw.js";

const TOAST_MS = 3500;
const LINES_KEPT = 12;

/** @typedef {{label: string, run: () => unknown}} Action */

/** @type {Map<string, {text: string, action?: Action}>} */
const notices = new Map();
/** @type {{text: string}[]} */
let spoken = [];
let toastText = "";
let toastTimer = 0;

/**
 * Show a message until it is dismissed. A later one on the same topic replaces it.
 * @param {string} topic
 * @param {string} text
 * @param {Action} [action]
 */
export function notify(topic, text, action) {
  notices.set(topic, { text, action });
  redraw();
}

/** @param {string} topic */
export function dismiss(topic) {
  if (notices.delete(topic)) redraw();
}

/** @param {string} text A message that fades by itself. */
export function toast(text) {
  toastText = text;
  clearTimeout(toastTimer);
  if (text) toastTimer = window.setTimeout(toast, TOAST_MS, "");
  redraw();
}

/** @param {string} text Spoken after the next redraw. */
export function announce(text) {
  if (text) spoken = [...spoken.slice(1 - LINES_KEPT), { text }];
}

/** @param {unknown} lasting One that can't be dismissed. */
export function noticesView(lasting) {
  const [topic, notice] = [...notices].at(-1) ?? [];
  return html`<div class="notices" role="alert">
    ${lasting}
    ${
      topic && notice
        ? html`<div class="notice">
            <p>${notice.text}</p>
            ${notice.action && html`<button @click=${notice.action.run}>${notice.action.label}</button>`}
            <button class="plain" aria-label="Dismiss" @click=${() => dismiss(topic)}>
              ${icon.close}
            </button>
          </div>`
        : nothing
    }
  </div>`;
}

export function voiceView() {
  return html`<div class="toast" role="status">${toastText && html`<p>${toastText}</p>`}</div>
    <div class="unseen" role="log" aria-label="Play by play">
      ${repeat(
        spoken,
        (line) => line,
        (line) => html`<p>${line.text}</p>`,
      )}
    </div>`;
}
