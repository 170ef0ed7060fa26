// Every move of the hand, with the mistakes marked, and how the hand swung.

import { html, nothing, svg } from "lit-html";
import { labelView } from "../coach/values.js";
import { shortName } from "../table/places.js";

/** @typedef {import("./study.js").Study} Study */

const LEAST_SWING = 50;

/** @param {Py.Verdict} [verdict] */
export const signView = (verdict) =>
  verdict?.sign
    ? html`<i class="sign ${verdict.kind}" aria-hidden="true">${verdict.sign}</i>`
    : nothing;

/** @param {Py.GridCell} cell @param {Py.Verdict} [verdict] */
const spoken = (cell, verdict) => `${cell.spoken}. ${verdict?.sign ? verdict.title : ""}`;

/** @param {Study} study @param {Py.AnalysisBoard} board */
export function gridView(study, { grid, seats, player, place }) {
  const order = seats.map((_, step) => (player + 1 + step) % seats.length);
  /** @param {number} seat */
  const sideOf = (seat) => (seats[seat].side === seats[player].side ? "ours" : "theirs");

  /** @param {Py.GridCell | null} cell @param {number} seat */
  function cellView(cell, seat) {
    if (!cell) return html`<td></td>`;
    const verdict = study.verdictAt(cell.place);
    return html`<td class=${cell.leads ? "leads" : ""}>
      <button class="plain ${cell.wins ? sideOf(seat) : ""}" aria-label="${cell.label}: ${spoken(cell, verdict)}${cell.wins ? " It wins." : ""}"
        aria-current=${cell.place === place} tabindex=${cell.place === place ? 0 : -1} @click=${() => study.go({ place: cell.place })}>
        ${labelView(cell.label)}${signView(verdict)}
      </button>
    </td>`;
  }

  return html`<table class="moves-grid" aria-label="Every move">
    <thead>
      <tr><td></td>${order.map((seat) => html`<th scope="col" class=${sideOf(seat)}>${shortName(seats[seat].name)}</th>`)}</tr>
    </thead>
    <tbody>
      ${grid.map(({ label, cells }) => html`<tr><th scope="row">${label}</th>${order.map((seat) => cellView(cells[seat], seat))}</tr>`)}
    </tbody>
  </table>`;
}

/** @param {Study} study @param {Py.AnalysisBoard} board A small screen has a tile for each trick. */
export function tilesView(study, { grid, seats, player, place }) {
  /** @param {Py.GridRow} row */
  function tileView({ label, cells, winner, winners_name }) {
    const cell = /** @type {Py.GridCell} */ (cells[player] ?? cells.find(Boolean));
    const verdict = study.verdictAt(cell.place);
    const side = winner === null ? "" : winner === seats[player].side ? "ours" : "theirs";
    return html`<button class=${side} aria-label="${label} ${shortName(winners_name)}: ${spoken(cell, verdict)} ${winners_name && `Won by ${winners_name}.`}"
      aria-current=${cells.some((each) => each?.place === place)} @click=${() => study.go({ place: cell.place })}>
      <b>${label}</b> <small>${shortName(winners_name)}</small>${signView(verdict)}
    </button>`;
  }
  return html`<div class="trick-tiles" role="group" aria-label="Every trick">${grid.map(tileView)}</div>`;
}

/** @param {Study} study @param {Py.AnalysisBoard} board */
export function swingView(study, { place }) {
  const { points = [], caption = "" } = study.known.swing ?? {};
  const reach = Math.max(LEAST_SWING, ...points.map(({ margin }) => Math.abs(margin)));
  const spots = points.map((point, at) => ({
    ...point,
    x: (100 * at) / Math.max(points.length - 1, 1),
    y: 50 - (50 * point.margin) / reach,
  }));
  const path = spots.map(({ x, y }) => `${x},${y}`).join(" ");
  const here = spots.find((spot) => spot.place >= place);
  const figures = points.map(({ label, margin }) => `${label}: ${margin}`).join(", ");
  const isComing = !study.known.swing;
  if (!isComing && points.length < 2) return nothing;
  return html`<figure class="card swing">
    <figcaption><h3>How the hand swung</h3><small>${isComing ? "Working it out…" : caption}</small></figcaption>
    <div class="plot-area" role="img" aria-label="${caption}. ${figures}">
      <small class="reach" ?hidden=${isComing}><span>+${reach}</span><span>0</span><span>−${reach}</span></small>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        ${["ours", "theirs"].map((side) => svg`<svg class=${side} y=${side === "ours" ? 0 : 50} height="50" viewBox="0 ${side === "ours" ? 0 : 50} 100 50" preserveAspectRatio="none"><polygon points="0,50 ${path} ${isComing ? 0 : 100},50"/><polyline points=${path}/></svg>`)}
        ${svg`<line x2="100" y1="50" y2="50"/>`}
        ${here ? svg`<line class="here" x1=${here.x} x2=${here.x} y2="100"/>` : nothing}
      </svg>
      ${spots.map(({ x, y, label, place }) => html`<i class="spot ${study.known.verdicts[place]?.kind}" .style="left: ${x}%; top: ${y}%"></i><small class="tick" .style="left: ${x}%">${label}</small>`)}
    </div>
  </figure>`;
}
