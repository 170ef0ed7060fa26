// Switches and text fields.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { changeSettings, LONGEST_NAME, settings } from "../storage/settings.js";

/** @typedef {Event & {target: HTMLInputElement}} Change */

/**
 * @param {string} label
 * @param {string} note
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} turn
 */
export const switchView = (label, note, isOn, turn) =>
  html`<label class="setting">
    <span>${label} ${note ? html`<small>${note}</small>` : nothing}</span>
    <input type="checkbox" role="switch" .checked=${live(isOn)} @change=${() => turn(!isOn)} />
  </label>`;

/** @param {Change} event */
const rename = (event) => changeSettings({ name: event.target.value });

/** @param {string} placeholder */
export const nameField = (placeholder) =>
  html`<label class="setting">
    <span>Your name</span>
    <input maxlength=${LONGEST_NAME} autocomplete="nickname" placeholder=${placeholder} .value=${settings.name} @input=${rename} />
  </label>`;
