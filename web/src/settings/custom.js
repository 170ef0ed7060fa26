// The Custom table form. Python supplies its controls, and says which choices can't be had.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { newMatch } from "../game/opening.js";
import { ask } from "../python/client.js";
import { linkTo } from "../state/address.js";
import { reactive } from "../state/reactive.js";
import { savedTables, saveTable } from "../storage/tables.js";
import { bookView } from "../table/guide.js";
import { closePanels } from "../ui/dialog.js";
import { linkField } from "../ui/link.js";

/** @typedef {import("../ui/fields.js").Change} Change */

/**
 * @param {Py.TableForm} form
 * @param {string} [name]
 * @returns {import("../ui/dialog.js").Panel}
 */
export function customPanel(form, name = "") {
  const linkView = linkField();
  const draft = reactive({
    form,
    name,
    /** @type {{name: string, text: string, problem: string} | null} What Python has refused. */
    mistyped: null,
  });
  /** @type {Promise<unknown>} Each change builds on the last, and a deal waits for them all. */
  let changes = Promise.resolve();

  /**
   * @param {Py.Control} control
   * @param {string} text
   */
  function choose({ name }, text) {
    changes = changes.then(async () => {
      try {
        draft.form = await ask("form", {
          rules: `${draft.form.rules} ${name}=${text.replace(/[\s,]/g, "")}`,
        });
        if (draft.mistyped?.name === name) draft.mistyped = null;
      } catch (error) {
        draft.mistyped = { name, text, problem: /** @type {Error} */ (error).message };
      }
    });
  }

  /** @param {() => unknown} act */
  const onceSettled = (act) =>
    changes.then(() =>
      draft.mistyped ? document.getElementById(draft.mistyped.name)?.focus() : act(),
    );

  /** @param {Py.Control} control */
  function controlView(control) {
    const own = draft.mistyped?.name === control.name ? draft.mistyped : null;
    const onChange = (/** @type {Change} */ { target }) => choose(control, target.value);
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
    draft.name = target.value;
  }

  /** @param {SubmitEvent} event */
  function save(event) {
    event.preventDefault();
    onceSettled(() => saveTable({ name: draft.name.trim(), rules: draft.form.rules }));
  }

  function view() {
    const namesake = savedTables().find((table) => table.name === draft.name.trim());
    const verb = !namesake ? "Save" : namesake.rules === draft.form.rules ? "Saved" : "Replace";
    return html`${draft.form.groups.map(({ topic, controls }) => html`<h3>${topic}</h3>${controls.map(controlView)}`)}
      <details class="prose"><summary>These rules in words</summary>${bookView(draft.form)}</details>
      <form @submit=${save}>
        <label for="table-name">Keep this table under a name</label>
        <div class="entry">
          <input id="table-name" maxlength="40" autocomplete="off" required pattern=".*\\S.*" .value=${draft.name} @input=${rename} />
          <button aria-live="polite">${verb}</button>
        </div>
      </form>
      ${linkView("Share this table", linkTo({ rules: draft.form.rules, name: draft.name.trim() }))}
      <div class="buttons pinned">
        ${draft.form.warning && html`<p class="small loss" role="alert">${draft.form.warning}</p>`}
        <button class="primary" @click=${() => onceSettled(() => newMatch({ rules: draft.form.rules }).then(closePanels))}>
          Deal at this table
        </button>
      </div>`;
  }
  return { title: "Custom table", view };
}
