// The Custom table form. Python supplies its controls, and keeps the choices consistent.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { newMatch } from "../game/opening.js";
import { ask } from "../python/client.js";
import { linkTo } from "../state/address.js";
import { change, reactive } from "../state/reactive.js";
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
    /** What else the last choice has changed. */
    adjusted: { name: "", note: "" },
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
        const { form, note } = await ask("change-rule", {
          rules: draft.form.rules,
          name,
          value: text,
        });
        change(draft, { form, adjusted: { name, note } });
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
    const note = draft.adjusted.name === control.name ? draft.adjusted.note : "";
    const onChange = (/** @type {Change} */ { target }) => choose(control, target.value);
    const field = control.choices.length
      ? html`<select id=${control.name} aria-describedby="${control.name}-note" @change=${onChange}>
          ${control.choices.map(
            ({ value, label }) =>
              html`<option value=${value} .selected=${live(value === control.value)}>${label}</option>`,
          )}
        </select>`
      : html`<input id=${control.name} inputmode="numeric" autocomplete="off" aria-invalid=${Boolean(own)}
          aria-describedby="${control.name}-note" .value=${own?.text ?? control.value} @change=${onChange} />`;
    return html`<div class="setting rule">
      <label for=${control.name}>${control.label}</label> ${field}
      <small id="${control.name}-note" class=${own ? "loss" : ""} role=${own ? "alert" : nothing}
        >${own?.problem ?? control.says}</small>
      ${note && html`<small class="adjusted" role="alert">${note}</small>`}
    </div>`;
  }

  /** @param {Py.Control[]} controls Keyed, so that the focus stays as others come and go. */
  const controlsView = (controls) => repeat(controls, ({ name }) => name, controlView);

  /** @param {Py.Group} group */
  const groupView = ({ topic, changed, controls }) =>
    html`<details class="fold">
      <summary>${topic} ${changed ? html`<i class="tag">${changed} changed</i>` : nothing}</summary>
      ${controlsView(controls)}
    </details>`;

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
    return html`${controlsView(draft.form.common)}
      <h3>More rules</h3>
      ${repeat(draft.form.groups, ({ topic }) => topic, groupView)}
      <details class="prose fold"><summary>These rules in words</summary>${bookView(draft.form)}</details>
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
