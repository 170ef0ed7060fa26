// The sign that an answer is on its way. Its style keeps it back for a moment, so that it can't flash.

import { html } from "lit-html";

/** @param {string} text */
export const thinkingView = (text) => html`<span class="thinking">${text}</span>`;
