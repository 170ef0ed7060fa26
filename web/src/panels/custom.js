// The Custom table form. Python supplies its controls, and says which choices can't be had.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { linkTo, newMatch } from "../game/opening.js";
import { ask } from "../python/client.js";
import { redraw } from "../redraw.js";
import { savedTables, saveTable } from "../storage/tables.js";
import { closePanels } from "./dialog.js";
import { bookView } from "./guide.js";
import { linkField } from "./link.js";

/** @typedef {Event & {target: HTMLInputElement}} Change */

/**
 * @param {TableForm} form
 * @param {string} [name]
 * @returns {import("./dialog.js").Panel}
 */
export function customPanel(form, name = "") {
  const linkView = linkField();
  /** @type {{name: string, text: string, problem: string} | null} What Python has refused. */
  let mistyped = null;
  /** @type {Promise<unknown>} Each change builds on the last, and a deal waits for them all. */
  let changes = Promise.resolve();

  /**
   * @param {Control} control
   * @param {string} text
   */
  function change({ name }, text) {
    changes = changes.then(async () => {
      try {
        form = await ask("form", { rules: `${form.rules} ${name}=${text.replace(/[\s,]/g, "")}` });
        if (mistyped?.name === name) mistyped = null;
      } catch (error) {
        mistyped = { name, text, problem: /** @type {Error} */ (error).message };
      }
      redraw();
    });
  }

  /** @param {() => unknown} act */
  const onceSettled = (act) =>
    changes.then(() => (mistyped ? document.getElementById(mistyped.name)?.focus() : act()));

  /** @param {Control} control */
  function controlView(control) {
    const own = mistyped?.name === control.name ? mistyped : null;
    const onChange = (/** @type {Change} */ { target }) => change(control, target.value);
    const field = control.choices.length
      ? html`<select id=${control.name} aria-describedby="${control.name}-note" @change=${onChange}>
          ${control.choices.map(
            ({ value, label, is_open }) =>
              html`<option value=${value} ?disabled=${!is_open} .selected=${live(value === control.value)}>${label}</option>`,
          )}
        </select>`
      : html`<input id=${control.name} inputmode="numeric" autocomplete="off" aria-invalid=${Boolean(own)}
          aria-describedby="${control.name}-note" .value=${own?.text ?? control.value} @change=${onChange} />`;
    return html`<div class="setting rule">
      <label for=${control.name}>${control.label}</label> ${field}
      <small id="${control.name}-note" class=${own ? "loss" : ""} role=${own ? "alert" : nothing}
        >${own?.problem ?? control.refusals.join(" ")}</small>
    </div>`;
  }

  /** @param {Change} event */
  function rename({ target }) {
    name = target.value;
    redraw();
  }

  /** @param {SubmitEvent} event */
  function save(event) {
    event.preventDefault();
    onceSettled(() => saveTable({ name: name.trim(), rules: form.rules }));
  }

  function view() {
    const namesake = savedTables().find((table) => table.name === name.trim());
    const verb = !namesake ? "Save" : namesake.rules === form.rules ? "Saved" : "Replace";
    return html`${form.groups.map(({ topic, controls }) => html`<h3>${topic}</h3>${controls.map(controlView)}`)}
      <details class="prose"><summary>These rules in words</summary>${bookView(form)}</details>
      <form @submit=${save}>
        <label for="table-name">Keep this table under a name</label>
        <div class="entry">
          <input id="table-name" maxlength="40" autocomplete="off" required pattern=".*\\S.*" .value=${name} @input=${rename} />
          <button aria-live="polite">${verb}</button>
        </div>
      </form>
      ${linkView("Share this table", linkTo({ rules: form.rules, name: name.trim() }))}
      <div class="buttons pinned">
        <button class="primary" @click=${() => onceSettled(() => newMatch({ rules: form.rules }).then(closePanels))}>
          Deal at this table
        </button>
      </div>`;
  }
  return { title: "Custom table", view };
}
