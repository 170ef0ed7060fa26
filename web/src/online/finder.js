// The public list of tables.

import { html, nothing } from "lit-html";
import { newMatch } from "../game/opening.js";
import { ask } from "../python/client.js";
import { change, reactive } from "../state/reactive.js";
import { backOnePanel, closePanels, openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { actionRow, row } from "../ui/rows.js";
import { addressNote, consentPanel, HOST_HOLDS_CARDS, hostPanel } from "./arrival.js";
import { enter } from "./entering.js";
import { loadNetwork } from "./servers.js";
import { NO_RELAY } from "./trouble.js";

// Trystero's last early announcement is at 7.4 s. Looking again while a host answers it would lose
// that host for a minute.
const PATIENCE_MS = 10_000;

export function finderPanel() {
  const introduction = html`<p>See the tables that people have opened to anyone. ${HOST_HOLDS_CARDS}</p>
    ${addressNote("strangers who are listing a table or looking for one")}`;
  return consentPanel("Find a table", introduction, "Look for tables", async () => {
    const kit = await loadNetwork();
    backOnePanel();
    openPanel(listPanel(kit));
  });
}

/**
 * @param {import("./servers.js").Kit} kit
 * @returns {import("../ui/dialog.js").Panel}
 */
function listPanel({ servers, network }) {
  const search = reactive({
    /** @type {Map<string, Py.Listing>} By host. */
    tables: new Map(),
    problem: "",
    isLooking: true,
  });
  let stop = async () => {};

  /** @param {string} host @param {string} text */
  async function update(host, text) {
    // One that is withdrawn, damaged or from another version is left off.
    const listing = await ask("online/listing", { text }).catch(() => null);
    const tables = new Map(search.tables);
    if (listing) tables.set(host, listing);
    else tables.delete(host);
    search.tables = tables;
  }

  function look() {
    change(search, { tables: new Map(), problem: "", isLooking: true });
    stop = network.browse(servers, update);
    setTimeout(() => {
      change(search, { problem: network.hasRelay() ? "" : NO_RELAY, isLooking: false });
    }, PATIENCE_MS);
  }

  /** @param {string} code */
  const join = (code) =>
    enter({ code }).then(closePanels, (error) => {
      search.problem = error.message;
    });

  /** @param {Py.Listing} table */
  const tableView = ({ code, title, changes, note }) =>
    html`<li>
      <div><b>${title}</b> <small>${changes}</small> <small>${note}</small></div>
      <button class="primary" @click=${() => join(code)}>Join</button>
    </li>`;

  function view() {
    const { tables, problem, isLooking } = search;
    const status = tables.size ? "" : isLooking ? "Looking…" : "Nobody is about just now.";
    return html`<ul class="matches">${[...tables.values()].map(tableView)}</ul>
      <p role="status" class=${problem ? "loss" : ""}>${problem || status}</p>
      ${isLooking && !tables.size ? html`<progress aria-label="Looking"></progress>` : nothing}
      <div class="rows">
        ${actionRow(icon.shuffle, "Play with bots", () => newMatch({ isAlone: true }))}
        ${row(icon.invite, "Open a table of your own", () => openPanel(hostPanel()))}
        ${row(icon.replay, "Look again", () => stop().then(look), !isLooking)}
      </div>`;
  }

  look();
  return { title: "Open tables", view, onClose: () => stop() };
}
