// A list of stored matches, as History and Recently deleted both show it.

import { html, nothing } from "lit-html";
import { shown } from "../game/shown.js";
import { change, reactive } from "../state/reactive.js";
import { Turns } from "../state/turns.js";
import { describe } from "../storage/catalogue.js";
import { cacheSummary, readEntries } from "../storage/shelf.js";
import { thinkingView } from "../ui/thinking.js";

const ROWS_AT_A_TIME = 50;

/** @typedef {Py.Description & {key: string}} Row */

/** @param {string} date */
function dayOf(date) {
  const day = new Date(`${date}T12:00`);
  return Number.isNaN(day.getTime()) ? date : day.toLocaleDateString([], { dateStyle: "medium" });
}

/** @param {string} deal */
const shortDeal = (deal) => deal.replace(/(?<=^.{10}).{3,}/, "…");

/** @param {Row} row */
export const nameOf = ({ summary }) => (summary ? `deal ${shortDeal(summary.deal)}` : "this save");

/** @param {Row} row */
export function rowWords({ key, summary, problem }) {
  if (!summary) return html`<b>Can’t be opened</b> <small>${problem}</small>`;
  const tags = [...(key === shown.state?.id ? ["on the table"] : []), ...summary.tags];
  return html`<span><b class=${summary.outcome}>${summary.title}</b> ${summary.score}</span>
    <small>${[dayOf(summary.date), `Deal ${shortDeal(summary.deal)}`].filter(Boolean).join(" · ")}</small>
    <span>${tags.map((tag) => html`<i class="tag">${tag}</i> `)}</span>`;
}

/**
 * @param {string[]} keys
 * @returns {Promise<Row[]>}
 */
async function rowsFor(keys) {
  const entries = await readEntries(keys);
  const descriptions = await describe(entries.map((entry) => entry?.save ?? null));
  return descriptions.flatMap((description, at) => {
    const [key, entry, { summary, is_renewed }] = [keys[at], entries[at], description];
    if (entry && summary && is_renewed) cacheSummary(key, entry, summary);
    return entry && summary?.played !== false ? { ...description, key } : [];
  });
}

/**
 * @param {() => Promise<string[]>} allKeys
 * @param {(row: Row) => unknown} rowView
 * @param {string} whenEmpty
 */
export function listing(allKeys, rowView, whenEmpty) {
  const list = reactive({ rows: /** @type {Row[] | null} */ (null), hasMore: false });
  const refreshes = new Turns();
  let wanted = ROWS_AT_A_TIME;

  const refresh = () =>
    refreshes.take(async () => {
      const keys = await allKeys();
      change(list, { rows: await rowsFor(keys.slice(0, wanted)), hasMore: keys.length > wanted });
    });

  function showMore() {
    wanted += ROWS_AT_A_TIME;
    refresh();
  }

  const view = () =>
    html`<ul class="matches">${list.rows?.map(rowView)}</ul>
      ${list.rows ? nothing : thinkingView("Reading your matches…")}
      ${list.rows?.length === 0 ? html`<p class="small">${whenEmpty}</p>` : nothing}
      ${list.hasMore ? html`<button @click=${showMore}>Show more</button>` : nothing}`;

  refresh();
  return { view, refresh, isEmpty: () => !list.rows?.length };
}
