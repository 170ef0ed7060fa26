// A link to copy.

import { html } from "lit-html";
import { icon } from "../icons.js";
import { redraw } from "../redraw.js";

/** @returns {(label: string, link: string) => unknown} A view that remembers what it has copied. */
export function linkField() {
  let copied = { link: "", message: "" };

  /** @param {string} link */
  async function copy(link) {
    /** @type {HTMLInputElement} */ (document.getElementById("link")).select();
    try {
      await navigator.clipboard.writeText(link);
      copied = { link, message: "Copied." };
    } catch {
      copied = { link, message: "The link is selected: copy it from there." }; // As on plain HTTP.
    }
    redraw();
  }

  return (label, link) =>
    html`<label for="link">${label}</label>
      <div class="entry">
        <input id="link" readonly .value=${link} />
        <button @click=${() => copy(link)}>${icon.link} Copy</button>
        ${"share" in navigator ? html`<button type="button" aria-label="Share" @click=${() => navigator.share({ url: link }).catch(() => {})}>${icon.share}</button>` : ""}
      </div>
      <p class="small" role="status">${copied.link === link ? copied.message : ""}</p>`;
}
