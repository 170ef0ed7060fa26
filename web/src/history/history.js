// Every match played here, to open, export or delete.

import { html, nothing } from "lit-html";
import { live } from "../game/game.js";
import { localGame } from "../game/local-game.js";
import { newMatch, openStored } from "../game/opening.js";
import { python } from "../python/client.js";
import { change, reactive } from "../state/reactive.js";
import { binned, deleteMatch, restoreMatch } from "../storage/bin.js";
import { keysInOrder } from "../storage/catalogue.js";
import { exportAll, exportRaw, exportRecord } from "../storage/exporting.js";
import { readSave, shelf } from "../storage/shelf.js";
import { closePanels, openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { awayFromTable } from "../ui/leaving.js";
import { row } from "../ui/rows.js";
import { deletedPanel } from "./deleted.js";
import { importer } from "./importer.js";
import { listing, nameOf, rowWords } from "./listing.js";

/** @typedef {import("./listing.js").Row} Row */

const HOME_SCREEN =
  "On an iPhone or iPad, the Home Screen app and Safari each have their own History. To carry your matches over, choose Export all in one and Import in the other.";

/** Only Apple's browsers say whether the page is a Home Screen app. */
const isHomeScreenApp = () => Reflect.get(navigator, "standalone") === true;

/** @param {Row} row */
async function download({ key, summary }) {
  const save = await readSave(key);
  if (save && summary) exportRecord(save.record, summary.deal);
  else exportRaw(save);
}

/** @returns {import("../ui/dialog.js").Panel} */
export function historyPanel() {
  const status = reactive({
    words: /** @type {() => string} */ (() => ""),
    deleted: "",
    hasBinned: false,
  });
  const matches = listing(keysInOrder, rowView, "Your matches will be listed here.");
  const imports = importer(report);

  /**
   * @param {() => string} words
   * @param {string} [deleted] The key of a match that has just been.
   */
  async function report(words, deleted = "") {
    await matches.refresh();
    change(status, { words, deleted, hasBinned: (await binned()).length > 0 });
  }

  /** @param {Row} row */
  function open({ key }) {
    const go = () => openStored(key).then(closePanels, (error) => report(() => error.message));
    if (live.game.costOfLeaving) awayFromTable(go);
    else go();
  }

  /** @param {Row} row */
  async function remove(row) {
    if (row.key === localGame.kept.save?.id) await newMatch();
    await deleteMatch(row.key);
    const caveat = () =>
      shelf.isAllStored ? "" : " Until storage has room, a reload brings it back.";
    await report(() => `Deleted ${nameOf(row)}.${caveat()}`, row.key);
    document.getElementById("undelete")?.focus();
  }

  async function undelete() {
    await restoreMatch(status.deleted);
    await report(() => "It is back in History.");
    document.getElementById("panel-title")?.focus();
  }

  /** @param {Row} row */
  function rowView(row) {
    const words = row.summary
      ? html`<button class="plain" @click=${() => open(row)}>${rowWords(row)}</button>`
      : html`<div>${rowWords(row)}</div>`;
    return html`<li>
      ${words}
      <button class="plain" aria-label="${row.summary ? "Export" : "Download"} ${nameOf(row)}" @click=${() => download(row)}>${icon.download}</button>
      <button class="plain" aria-label="Delete ${nameOf(row)}" @click=${() => remove(row)}>${icon.remove}</button>
    </li>`;
  }

  const view = () =>
    html`<div class="buttons">
        <button @click=${exportAll}>${icon.download} Export all</button>
        ${imports.button()}
      </div>
      <div class="report">
        <p class="small" role="status">${imports.progress() || status.words()}</p>
        ${status.deleted && !imports.progress() ? html`<button id="undelete" @click=${undelete}>Undo</button>` : nothing}
        ${imports.stopButton()}
      </div>
      ${python.reading ? html`<progress aria-label="Reading a long match" .value=${python.reading}></progress>` : nothing}
      ${imports.question()}
      ${matches.view()}
      ${status.hasBinned ? html`<div class="rows">${row(icon.remove, "Recently deleted", () => openPanel(deletedPanel(() => report(() => ""))))}</div>` : nothing}
      ${isHomeScreenApp() ? html`<p class="small">${HOME_SCREEN}</p>` : nothing}`;

  binned().then(({ length }) => change(status, { hasBinned: length > 0 }));
  return { title: "History", view, onClose: imports.close };
}
