// A link to copy.

import { html } from "lit-html";
import { change, reactive } from "../state/reactive.js";
import { icon } from "./icons.js";

/** @returns {(label: string, link: string) => unknown} A view that remembers what it has copied. */
export function linkField() {
  const copied = reactive({ link: "", message: "" });

  /** @param {string} link */
  async function copy(link) {
    /** @type {HTMLInputElement} */ (document.getElementById("link")).select();
    try {
      await navigator.clipboard.writeText(link);
      change(copied, { link, message: "Copied." });
    } catch {
      // Plain HTTP has no clipboard.
      change(copied, { link, message: "The link is selected: copy it from there." });
    }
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
