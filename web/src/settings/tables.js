// Choosing a table: Classic, a preset or a saved one, to play as it is or to change first.

import { effect, untracked } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { newMatch } from "../game/opening.js";
import { shown } from "../game/shown.js";
import { ask } from "../python/client.js";
import { reactive } from "../state/reactive.js";
import { forgetTable, savedTables } from "../storage/tables.js";
import { askFirst, backOnePanel, closePanels, openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { customPanel } from "./custom.js";

/** @returns {import("../ui/dialog.js").Panel} */
export function tablesPanel() {
  const list = reactive({
    presets: /** @type {Py.Preset[]} */ ([]),
    problem: "",
    blurbs: /** @type {Record<string, string>} */ ({}),
  });

  /** @param {Error} error A saved table may have come from a newer version. */
  function refuse(error) {
    list.problem = error.message;
  }

  /**
   * @param {string} rules
   * @param {string} [name]
   */
  const edit = (rules, name) =>
    ask("form", { rules }).then((form) => openPanel(customPanel(form, name)), refuse);

  /**
   * @param {Py.Preset} table
   * @param {boolean} isSaved
   */
  const tableView = ({ rules, title, blurb }, isSaved) =>
    html`<li>
      <button class="plain" @click=${() => newMatch({ rules }).then(closePanels, refuse)}>
        <span><b>${title}</b>${rules === shown.table?.rules ? html`<i class="tag">playing</i>` : nothing}</span>
        <small>${blurb}</small>
      </button>
      ${
        isSaved
          ? html`<button class="plain" aria-label="Delete ${title}" @click=${() => askToDelete(title)}>
              ${icon.remove}
            </button>`
          : nothing
      }
      <button class="plain" aria-label="Change ${title}" @click=${() => edit(rules, isSaved ? title : "")}>
        ${icon.edit}
      </button>
    </li>`;

  ask("form", {}).then((form) => {
    list.presets = form.presets;
  });
  // The form on top of this panel may save more.
  const stopDescribing = effect(() => {
    const tables = savedTables().map(({ rules }) => rules);
    untracked(() => ask("blurbs", { tables })).then(({ blurbs }) => {
      list.blurbs = Object.fromEntries(tables.map((rules, at) => [rules, blurbs[at]]));
    });
  });

  /** @param {import("../storage/tables.js").SavedTable} table */
  const savedView = ({ name, rules }) =>
    tableView({ rules, title: name, blurb: list.blurbs[rules] }, true);

  const view = () =>
    html`<div class="report"><p class="small loss" role="alert">${list.problem}</p></div>
      <ul class="matches">
        ${savedTables().map(savedView)}
        ${list.presets.map((preset) => tableView(preset, false))}
      </ul>
      <div class="buttons pinned">
        <button @click=${() => edit(shown.table?.rules ?? "classic")}>${icon.edit} Custom table</button>
      </div>`;
  return { title: "Choose a table", view, onClose: stopDescribing };
}

/** @param {string} name */
function askToDelete(name) {
  askFirst("Delete this table?", `Matches played at “${name}” stay in History.`, "Delete", () => {
    forgetTable(name);
    backOnePanel();
  });
}
