// Choosing a table: Classic, a preset or a saved one, to play as it is or to change first.

import { html, nothing } from "lit-html";
import { game } from "../game/game.js";
import { newMatch } from "../game/opening.js";
import { icon } from "../icons.js";
import { ask } from "../python/client.js";
import { redraw } from "../redraw.js";
import { forgetTable, savedTables } from "../storage/tables.js";
import { customPanel } from "./custom.js";
import { askFirst, backOnePanel, closePanels, openPanel, row } from "./dialog.js";

/** @returns {import("./dialog.js").Panel} */
export function tablesPanel() {
  /** @type {TableForm["presets"]} */
  let presets = [];
  let problem = "";

  /** @param {Error} error A saved table may have come from a newer version. */
  function refuse(error) {
    problem = error.message;
    redraw();
  }

  /**
   * @param {string} rules
   * @param {string} [name]
   */
  const edit = (rules, name) =>
    ask("form", { rules }).then((form) => openPanel(customPanel(form, name)), refuse);

  /**
   * @param {{rules: string, title: string, blurb: string}} table
   * @param {boolean} isSaved
   */
  const tableView = ({ rules, title, blurb }, isSaved) =>
    html`<li>
      <button class="plain" @click=${() => newMatch({ rules }).then(closePanels, refuse)}>
        <span><b>${title}</b>${rules === game.table?.rules ? html`<i class="tag">playing</i>` : nothing}</span>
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
    ({ presets } = form);
    redraw();
  });
  const view = () =>
    html`<div class="rows">${row(icon.edit, "Custom table", () => edit(game.table?.rules ?? "classic"))}</div>
      <p class="small loss" role="alert">${problem}</p>
      <ul class="matches">
        ${savedTables().map(({ name, rules }) => tableView({ rules, title: name, blurb: rules }, true))}
        ${presets.map((preset) => tableView(preset, false))}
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
