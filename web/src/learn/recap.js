// What the end of a match adds to its result: the decisions that mattered, luck, and a round's table.

import { computed, effect } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { boardPanel, handBoard } from "../analysis/panel.js";
import { labelView } from "../coach/values.js";
import { isLocal } from "../game/game.js";
import { now } from "../game/identity.js";
import { isReportComing } from "../game/reports.js";
import { shown } from "../game/shown.js";
import { ask, python, Refusal } from "../python/client.js";
import { askFully } from "../python/patience.js";
import { change, reactive } from "../state/reactive.js";
import { log, readLog } from "../storage/progress.js";
import { openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { challengePanel, resultPanel } from "./sharing.js";

const latest = reactive({ recap: /** @type {Py.Recap | null} */ (null), at: "" });

/** @param {Py.Snapshot} state */
export const recapOf = ({ at }) => (latest.at === at ? latest.recap : null);

export function keepRecapFresh() {
  const ended = computed(() => {
    const { state, isPreview } = shown;
    return state?.result && !state.people.length && python.ready && isLocal() && !isPreview
      ? state
      : null;
  });
  /** @param {Py.Snapshot} state */
  async function refresh(state) {
    const recap = await ask("learn/recap", { log: await readLog(), ...now() });
    if (shown.state === state) change(latest, { recap, at: state.at });
  }
  effect(() => {
    void log.revision; // A new entry may be about this match.
    if (!ended.value) return;
    refresh(ended.value).catch((error) => error instanceof Refusal || Promise.reject(error));
  });
}

/** @param {Py.Turning} turning */
export const turningView = ({ title, label, points, is_loss, hand, step, where }) =>
  html`<button class="card highlight" @click=${() => openPanel(handBoard(hand, step))}>
    <small>${title}</small> <b class=${is_loss ? "loss" : "gain"}>${labelView(label)} ${points}</b> ${icon.next}
    <span>${where}</span>
  </button>`;

/** @param {Py.Luck} luck */
const luckView = ({ title, skill, cards, share }) =>
  html`<div class="card luck">
    <h3>${title}</h3>
    <span class="track ${skill.startsWith("+") ? "best" : "behind"}"><i .style="width: ${100 * share}%"></i></span>
    <p><span><b>Play ${skill}</b> <small>against their bots</small></span><span><b>Luck ${cards}</b> <small>in the cards</small></span></p>
  </div>`;

/** @param {Py.Snapshot} state */
export function skillView(state) {
  const { luck = null, rating = null, rating_change = "" } = recapOf(state) ?? {};
  return html`${isReportComing(state.id) ? html`<p class="small going-over">Going over your decisions…</p>` : nothing}
    ${luck ? luckView(luck) : nothing}
    ${rating ? html`<p class="card figure"><span>Your rating</span><b>${rating} <small>${rating_change}</small></b></p>` : nothing}`;
}

/** @param {Py.RoundTable} round */
export function roundView(round) {
  const { names, hands, rows, totals, verdict, note, shared } = round;
  /** @param {Py.RoundCell} cell @param {number} column @param {number} hand */
  function cellView({ points, is_best, position }, column, hand) {
    if (!position) return html`<td>${points}</td>`;
    const theirs = () => askFully("board/go", { position, reader: names[column] });
    return html`<td><button class=${is_best ? "ahead" : ""} aria-label="Hand ${hand}, ${names[column]}: ${points}. Analyse it"
      @click=${() => openPanel(column ? boardPanel(theirs) : handBoard(hand))}>${points}</button></td>`;
  }
  return html`<div class="card round">
    ${verdict ? html`<h3>${verdict}</h3>` : nothing}
    <table>
      <thead><tr><th scope="col">Hand</th>${names.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rows.map((cells, at) => html`<tr><th scope="row">${hands[at]}</th>${cells.map((cell, column) => cellView(cell, column, hands[at]))}</tr>`)}</tbody>
      <tfoot><tr><th scope="row">Total</th>${totals.map((total) => html`<td>${total}</td>`)}</tr></tfoot>
    </table>
    <p class="small">${note} Choose a score to see how that hand went.</p>
    <div class="buttons">
      <button ?disabled=${!shared} @click=${() => openPanel(resultPanel(round))}>${icon.share} Share result</button>
      <button @click=${() => openPanel(challengePanel(hands[0]))}>${icon.link} Challenge</button>
    </div>
  </div>`;
}
