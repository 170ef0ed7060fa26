// The rows of a menu.

import { html } from "lit-html";
import { closePanels } from "./dialog.js";

/**
 * A row of a menu that closes the dialog and then acts.
 * @param {unknown} picture
 * @param {string} label
 * @param {() => unknown} act
 * @param {unknown} [isEnabled]
 */
export function actionRow(picture, label, act, isEnabled = true) {
  return row(picture, label, closing(act), isEnabled);
}

/** @param {() => unknown} act */
export const closing = (act) => () => {
  closePanels();
  act();
};

/**
 * @param {unknown} picture
 * @param {unknown} label
 * @param {() => unknown} click
 * @param {unknown} [isEnabled]
 */
export const row = (picture, label, click, isEnabled = true) =>
  html`<button class="plain row" ?disabled=${!isEnabled} @click=${click}>${picture} ${label}</button>`;
