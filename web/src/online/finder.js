// The public list of tables.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { newMatch } from "../game/opening.js";
import { shown } from "../game/shown.js";
import { reactive } from "../state/reactive.js";
import { backOnePanel, closePanels, openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { actionRow, row } from "../ui/rows.js";
import { consentPanel, STRANGERS_PRIVACY } from "./consent.js";
import { enter } from "./entering.js";
import { listOwnTable, Search } from "./search.js";
import { loadNetwork } from "./servers.js";
import { NO_RELAY } from "./trouble.js";

const MOST_SHOWN = 50;

export function finderPanel() {
  const introduction = () =>
    html`<p>See the tables that people have opened to anyone.</p>${STRANGERS_PRIVACY}`;
  return consentPanel("Find a table", introduction, "Look for tables", async (isWanted) => {
    const kit = await loadNetwork();
    if (!isWanted()) return;
    backOnePanel();
    openPanel(listPanel(kit));
  });
}

/**
 * @param {import("./servers.js").Kit} kit
 * @returns {import("../ui/dialog.js").Panel}
 */
function listPanel(kit) {
  const rules = shown.table?.rules ?? "classic";
  const [search, attempt] = [new Search(kit, rules), reactive({ problem: "" })];

  /** @param {Promise<unknown>} entering */
  const go = (entering) =>
    entering.then(closePanels, (error) => {
      attempt.problem = error.message;
    });

  /** @param {Py.Listing} table */
  const tableView = ({ code, title, changes, note }) =>
    html`<li>
      <div><b>${title}</b> <small>${changes}</small> <small>${note}</small></div>
      <button class="primary" @click=${() => go(enter({ code, is_stranger: true }))}>Join</button>
    </li>`;

  function view() {
    const { tables, isLooking, hasRelay } = search.found;
    const problem = attempt.problem || (isLooking || hasRelay ? "" : NO_RELAY);
    const none = isLooking
      ? "Looking…"
      : "Nobody is about just now. New tables appear as they open.";
    return html`<ul class="matches">
        ${repeat(tables.slice(0, MOST_SHOWN), ({ code }) => code, tableView)}
      </ul>
      <p role="status" class=${problem ? "loss" : ""}>${problem || (tables.length ? "" : none)}</p>
      ${isLooking && !tables.length ? html`<progress aria-label="Looking"></progress>` : nothing}
      <div class="rows">
        ${row(icon.find, "List a table of your own", () => go(listOwnTable(rules)))}
        ${actionRow(icon.shuffle, "Play with bots", () => newMatch({ isAlone: true }))}
      </div>`;
  }

  return { title: "Open tables", view, onClose: () => search.stop() };
}
