// The one dialog, which shows the top of a stack of panels.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { hold } from "../game/game.js";
import { icon } from "../icons.js";
import { redraw } from "../redraw.js";

/** @typedef {{title: string, view: () => unknown, onClose?: () => unknown}} Panel */

/** @type {Panel[]} */
let stack = [];

export const topPanel = () => stack.at(-1);

/** @param {Panel[]} panels */
function showStack(panels) {
  for (const panel of stack) if (!panels.includes(panel)) panel.onClose?.();
  stack = panels;
  hold(stack.length > 0);
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
  if (!stack.length) dialog.close();
  redraw();
  if (stack.length && !dialog.open) dialog.showModal();
  if (stack.length) dialog.querySelector("h2")?.focus();
}

/** @param {Panel} panel */
export const openPanel = (panel) => showStack([...stack, panel]);

export const backOnePanel = () => showStack(stack.slice(0, -1));

export function closePanels() {
  if (stack.length) showStack([]);
}

/**
 * A row of a menu that closes the dialog and then acts.
 * @param {unknown} picture
 * @param {string} label
 * @param {() => unknown} act
 * @param {unknown} [isEnabled]
 */
export function actionRow(picture, label, act, isEnabled = true) {
  const click = () => {
    closePanels();
    act();
  };
  return row(picture, label, click, isEnabled);
}

/**
 * @param {unknown} picture
 * @param {string} label
 * @param {() => unknown} click
 * @param {unknown} [isEnabled]
 */
export const row = (picture, label, click, isEnabled = true) =>
  html`<button class="plain row" ?disabled=${!isEnabled} @click=${click}>${picture} ${label}</button>`;

/** @param {Panel} panel */
const panelView = (panel) =>
  html`<header>
      ${
        stack.length > 1
          ? html`<button class="plain" aria-label="Back" @click=${backOnePanel}>
              ${icon.back}
            </button>`
          : nothing
      }
      <h2 id="panel-title" tabindex="-1">${panel.title}</h2>
      <button class="plain" aria-label="Close" @click=${closePanels}>${icon.close}</button>
    </header>
    <div class="panel" tabindex="0" role="group" aria-labelledby="panel-title">${panel.view()}</div>`;

export function dialogView() {
  const panel = topPanel();
  /** @param {Event} event */
  const onBackdrop = (event) => event.target === event.currentTarget && closePanels();
  /** @param {Event & {target: HTMLDialogElement}} event It may arrive after a reopening. */
  const onClose = (event) => event.target.open || closePanels();
  return html`<dialog aria-labelledby="panel-title" @close=${onClose} @click=${onBackdrop}>
    ${panel ? keyed(panel, panelView(panel)) : nothing}
  </dialog>`;
}

/**
 * A panel that asks before something that can't be taken back.
 * @param {string} title
 * @param {string} text
 * @param {string} label
 * @param {() => unknown} act
 */
export function askFirst(title, text, label, act) {
  const view = () =>
    html`<p>${text}</p>
      <div class="buttons">
        <button @click=${backOnePanel}>Cancel</button>
        <button class="danger" @click=${act}>${label}</button>
      </div>`;
  openPanel({ title, view });
}
