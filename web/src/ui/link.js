// A link to copy, or a few lines that end in one.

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
      change(copied, { link, message: "It is selected: copy it from there." });
    }
  }

  return (label, link) =>
    html`<label for="link">${label}</label>
      <div class="entry ${link.includes("\n") ? "lines" : ""}">
        ${link.includes("\n") ? html`<textarea id="link" readonly rows="5" .value=${link}></textarea>` : html`<input id="link" readonly .value=${link} />`}
        <button @click=${() => copy(link)}>${icon.link} Copy</button>
        ${"share" in navigator ? html`<button type="button" aria-label="Share" @click=${() => navigator.share({ [link.includes("\n") ? "text" : "url"]: link }).catch(() => {})}>${icon.share}</button>` : ""}
      </div>
      <p class="small" role="status">${copied.link === link ? copied.message : ""}</p>`;
}
