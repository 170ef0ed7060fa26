// The one dialog, which shows the top of a stack of panels.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { addEntriesFor } from "../state/address.js";
import { reactive } from "../state/reactive.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} Panel
 * @property {string} title
 * @property {() => unknown} view
 * @property {() => unknown} [beside] Goes in the header, after the title.
 * @property {string} [look] A class for the dialog.
 * @property {() => unknown} [onClose]
 */

const panels = reactive({ stack: /** @type {Panel[]} */ ([]) });

export const topPanel = () => panels.stack.at(-1);

/** @param {Panel[]} stack */
function showStack(stack) {
  for (const panel of panels.stack) if (!stack.includes(panel)) panel.onClose?.();
  addEntriesFor(stack.length);
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
  if (!stack.length) dialog.close();
  panels.stack = stack;
  if (stack.length && !dialog.open) dialog.showModal();
  if (stack.length) dialog.querySelector("h2")?.focus();
}

/**
 * What the browser's Back does.
 * @param {number} most How many may stay open.
 * @returns {boolean} Whether any was open.
 */
export function backToAtMost(most) {
  const { stack } = panels;
  if (stack.length) showStack(stack.slice(0, Math.min(most, stack.length - 1)));
  return stack.length > 0;
}

/** @param {Panel} panel */
export const openPanel = (panel) => showStack([...panels.stack, panel]);

export const backOnePanel = () => showStack(panels.stack.slice(0, -1));

export function closePanels() {
  if (panels.stack.length) showStack([]);
}

/** @param {Panel} panel @param {unknown} call */
const panelView = (panel, call) =>
  html`<header>
      ${
        panels.stack.length > 1
          ? html`<button class="plain" aria-label="Back" @click=${backOnePanel}>
              ${icon.back}
            </button>`
          : nothing
      }
      <h2 id="panel-title" tabindex="-1">${panel.title}</h2>
      ${panel.beside?.()}
      <button class="plain" aria-label="Close" @click=${closePanels}>${icon.close}</button>
    </header>
    ${call}
    <div class="panel" tabindex="0" role="group" aria-labelledby="panel-title">${panel.view()}</div>`;

/** @param {() => unknown} [call] Gives whatever can't wait until the panel is closed. */
export function dialogView(call) {
  const panel = topPanel();
  /** @param {Event} event */
  const onBackdrop = (event) => event.target === event.currentTarget && closePanels();
  /** @param {Event & {target: HTMLDialogElement}} event It may arrive after a reopening. */
  const onClose = (event) => event.target.open || closePanels();
  /** @param {Event} event Escape does not throw away a full screen that lies under this panel. */
  function onCancel(event) {
    if (!panels.stack.slice(0, -1).some(({ look }) => look === "analysis")) return;
    event.preventDefault();
    backOnePanel();
  }
  return html`<dialog class=${panel?.look ?? ""} aria-labelledby="panel-title" @close=${onClose} @cancel=${onCancel} @click=${onBackdrop}>
    ${panel ? keyed(panel, panelView(panel, call?.() ?? nothing)) : nothing}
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
