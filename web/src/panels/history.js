// Every match played here, with export and import.

import { html } from "lit-html";
import { game } from "../game/game.js";
import { openSave } from "../game/opening.js";
import { icon } from "../icons.js";
import { awayFromTable } from "../online/leaving.js";
import { room } from "../online/room.js";
import { ask } from "../python/client.js";
import { redraw } from "../redraw.js";
import { keysInOrder } from "../storage/catalogue.js";
import { readEntries, readSave, swap } from "../storage/shelf.js";
import { exportAll, exportRaw, exportRecord, importFile } from "../storage/transfer.js";
import { closePanels } from "./dialog.js";

const ROWS_AT_A_TIME = 50;

/** @param {string} date */
function dayOf(date) {
  const day = new Date(`${date}T12:00`);
  return Number.isNaN(day.getTime()) ? date : day.toLocaleDateString([], { dateStyle: "medium" });
}

/** @returns {import("./dialog.js").Panel} */
export function historyPanel() {
  /** @type {HistoryRow[] | null} */
  let rows = null;
  let shown = ROWS_AT_A_TIME;
  let hasMore = false;
  let message = "";

  /** @param {string} text */
  async function refresh(text) {
    message = text;
    const keys = await keysInOrder();
    const entries = await readEntries(keys.slice(0, shown));
    ({ rows } = await ask("history", { entries }));
    for (const { key, save, updated } of entries) {
      const summary = rows.find((row) => row.key === key)?.summary;
      if (summary) swap(key, save.record, { save: { ...save, summary }, updated });
    }
    hasMore = keys.length > shown;
    redraw();
  }

  /** @param {Event & {target: HTMLInputElement}} event */
  async function importChosen({ target }) {
    const [file] = target.files ?? [];
    target.value = ""; // So that choosing the same file again is noticed.
    if (!file) return;
    await refresh(await importFile(file).catch((error) => `${file.name}: ${error.message}`));
  }

  /** @param {HistoryRow} row */
  function rowView(row) {
    const open = async () =>
      openSave(await readSave(row.key)).then(closePanels, (error) => refresh(error.message));
    const download = async () => {
      const save = await readSave(row.key);
      if (save && !row.problem) exportRecord(save.record, row.deal);
      else exportRaw(save);
    };
    const tags = [...(row.key === game.state?.id ? ["on the table"] : []), ...(row.tags ?? [])];
    const summary = row.problem
      ? html`<div><b>Can’t be opened</b> <small>${row.problem}</small></div>`
      : html`<button class="plain" @click=${() => (room.code ? awayFromTable(open) : open())}>
          <span><b class=${row.outcome}>${row.title}</b> ${row.score}</span>
          <small>${[dayOf(row.date), `Deal ${row.deal.replace(/(?<=^.{10}).{3,}/, "…")}`].filter(Boolean).join(" · ")}</small>
          <span>${tags.map((tag) => html`<i class="tag">${tag}</i> `)}</span>
        </button>`;
    const label = row.problem ? "Download this save" : `Export deal ${row.deal}`;
    return html`<li>
      ${summary} <button class="plain" aria-label=${label} @click=${download}>${icon.download}</button>
    </li>`;
  }

  function showMore() {
    shown += ROWS_AT_A_TIME;
    refresh(message);
  }

  refresh("");
  const view = () =>
    html`<div class="buttons">
        <button @click=${exportAll}>${icon.download} Export all</button>
        <label class="button">
          ${icon.upload} Import <input class="unseen" type="file" @change=${importChosen} />
        </label>
      </div>
      <p class="small" role="status">${message}</p>
      <ul class="matches">${rows?.map(rowView)}</ul>
      ${rows?.length === 0 ? html`<p class="small">Your matches will be listed here.</p>` : ""}
      ${hasMore ? html`<button @click=${showMore}>Show more</button>` : ""}`;
  return { title: "History", view };
}
