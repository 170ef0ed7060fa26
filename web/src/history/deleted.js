// The matches that have been deleted, and can still be restored.

import { html } from "lit-html";
import { binned, DAYS_KEPT, eraseMatches, restoreMatch } from "../storage/bin.js";
import { askFirst, backOnePanel, topPanel } from "../ui/dialog.js";
import { listing, nameOf, rowWords } from "./listing.js";

/**
 * @param {() => unknown} onClose
 * @returns {import("../ui/dialog.js").Panel}
 */
export function deletedPanel(onClose) {
  const keys = async () => (await binned()).map(({ key }) => key);
  const matches = listing(keys, rowView, "Nothing is left here.");

  /** @param {string} key */
  async function restore(key) {
    await restoreMatch(key);
    await matches.refresh();
    document.getElementById("panel-title")?.focus();
  }

  /** @param {import("./listing.js").Row} row */
  function rowView(row) {
    return html`<li>
      <div>${rowWords(row)}</div>
      <button aria-label="Restore ${nameOf(row)}" @click=${() => restore(row.key)}>Restore</button>
    </li>`;
  }

  async function erase() {
    await eraseMatches(await binned());
    await matches.refresh();
    if (topPanel() !== panel) backOnePanel();
  }

  const askToErase = () =>
    askFirst("Erase them for good?", "They can’t be restored afterwards.", "Erase", erase);

  const view = () =>
    html`<p class="small">A deleted match is kept here for ${DAYS_KEPT} days, and Statistics leaves it out.</p>
      ${matches.view()}
      ${matches.isEmpty() ? "" : html`<div class="buttons"><button @click=${askToErase}>Erase them now</button></div>`}`;
  const panel = { title: "Recently deleted", view, onClose };
  return panel;
}
