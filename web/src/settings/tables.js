// Choosing a table: Classic, a preset or a saved one, to play as it is or to change first.

import { html, nothing } from "lit-html";
import { newMatch } from "../game/opening.js";
import { shown } from "../game/shown.js";
import { ask } from "../python/client.js";
import { reactive } from "../state/reactive.js";
import { forgetTable, savedTables } from "../storage/tables.js";
import { askFirst, backOnePanel, closePanels, openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { row } from "../ui/rows.js";
import { customPanel } from "./custom.js";

/** @returns {import("../ui/dialog.js").Panel} */
export function tablesPanel() {
  const list = reactive({ presets: /** @type {Py.Preset[]} */ ([]), problem: "" });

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
  const view = () =>
    html`<div class="rows">${row(icon.edit, "Custom table", () => edit(shown.table?.rules ?? "classic"))}</div>
      <div class="report"><p class="small loss" role="alert">${list.problem}</p></div>
      <ul class="matches">
        ${savedTables().map(({ name, rules }) => tableView({ rules, title: name, blurb: rules }, true))}
        ${list.presets.map((preset) => tableView(preset, false))}
      </ul>`;
  return { title: "Choose a table", view };
}

/** @param {string} name */
function askToDelete(name) {
  askFirst("Delete this table?", `Matches played at “${name}” stay in History.`, "Delete", () => {
    forgetTable(name);
    backOnePanel();
  });
}
