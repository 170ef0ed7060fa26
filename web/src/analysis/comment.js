// The coach's words on the analysis board: this move, the unseen cards, and the hand's accuracy.

import { html, nothing } from "lit-html";
import { barsView, guideLinkView, labelView, stressed } from "../coach/values.js";
import { shortName } from "../table/places.js";
import { thinkingView } from "../ui/thinking.js";
import { signView } from "./grid.js";

/** @typedef {import("./study.js").Study} Study */

/** @param {Py.Advice} advice @param {Py.Verdict | null} verdict */
function wordsView({ title, comparison, facts, fault, equals, is_settled }, verdict) {
  if (!is_settled) return thinkingView("Checking…");
  const isFaulted = verdict?.kind === "mistake" || verdict?.kind === "blunder";
  return html`${isFaulted ? html`${fault} <b>${title}.</b>` : nothing} ${stressed(comparison)} ${facts} ${equals}`;
}

/** @param {Py.Advice} advice @param {Py.Face[]} cards */
const countView = ({ tags }, cards) =>
  html`<p class="by-grade">
    ${[...new Set(Object.values(tags))].map(
      (grade) =>
        html`<span><i class="counted ${grade.toLowerCase()}">${grade}</i>
          ${cards
            .filter(({ card }) => tags[card] === grade)
            .reverse()
            .map(
              ({ label, name }) =>
                html`<span role="img" aria-label=${name}>${labelView(label)}</span>`,
            )}
        </span>`,
    )}
  </p>`;

/** @param {Study} study @param {Py.AnalysisBoard} board */
export function commentView(
  { known, go },
  { where, say, note, made, turn, legal, seats, branched_at },
) {
  const { advice = null, verdict = null } = known.comment ?? {};
  const isHidden = turn !== null && !legal.length;
  const isFaulted = verdict?.sign.startsWith("?");
  const title = verdict?.title ?? (made || !advice ? say : advice.title);
  return html`<div class="commentary" role="status">
      <header>
        ${signView(verdict ?? undefined)}
        <div><small>${where}${branched_at === null ? "" : ", in your own line"}. ${title === say ? "" : say}</small><h3>${title}</h3></div>
      </header>
      <p>
        ${advice ? wordsView(advice, verdict) : nothing}
        ${verdict?.sign === "!" ? "Any other move is a mistake." : nothing}
      </p>
    </div>
    ${isHidden ? html`<div class="buttons"><button @click=${() => go({ on: true })}>Play on</button><button @click=${() => go({ is_face_up: true })}>Show all hands</button></div>` : nothing}
    ${advice && turn !== null ? countView(advice, seats[turn].cards ?? []) : nothing}
    ${advice ? html`${barsView(advice, isFaulted ? made?.label : undefined)} ${guideLinkView(advice.principle)}` : nothing}
    ${note ? html`<p class="small">${note}</p>` : nothing}`;
}

/** @param {Py.Holders | null} holders */
export function holdersView(holders) {
  if (!holders?.rows.length) return html`<p class="small">There is nothing to guess at here.</p>`;
  /** @param {Py.Holder} holder */
  const shareView = ({ share, had_it }) =>
    html`<td class=${had_it ? "had-it" : ""} .style="--share: ${share}%">
      ${share}%${had_it ? html`<span class="unseen">, and had it</span>` : nothing}
    </td>`;
  return html`<table class="holders">
    <caption class="small">${holders.caption}</caption>
    <thead><tr><td></td>${holders.names.map((name) => html`<th scope="col">${shortName(name)}</th>`)}</tr></thead>
    <tbody>
      ${holders.rows.map(({ card, holders }) => html`<tr><th scope="row" aria-label=${card.name}>${labelView(card.label)}</th>${holders.map(shareView)}</tr>`)}
    </tbody>
  </table>`;
}

/** @param {Study} study */
export function accuracyView({ known: { accuracy, graded } }) {
  if (!accuracy) return html`<progress aria-label="Grading the hand" .value=${graded}></progress>`;
  const { share, title, summary, coach } = accuracy;
  return html`${share === null ? nothing : html`<b class="ring" .style="--share: ${share}%">${share}%</b>`}
    <p title=${coach}><b>${title}</b> <small>${summary}</small></p>`;
}
