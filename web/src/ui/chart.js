// A bar chart.

import { html, nothing } from "lit-html";

/** @param {Py.Chart} chart */
export function chartView({ title, note, axis, bars, mark }) {
  const values = [0, ...bars.flatMap((bar) => [bar.value, bar.mark ?? 0])];
  const bottom = Math.min(...values);
  /** @param {number} value */
  const height = (value) => (value - bottom) / (Math.max(...values) - bottom || 1);
  /** @param {Py.Chart["bars"][0]} bar */
  const barView = (bar) => {
    const against = bar.mark === null ? "" : `. ${mark}: ${+bar.mark.toFixed(1)}`;
    const heights = `--zero: ${height(0)}; --value: ${height(bar.value)}; --mark: ${height(bar.mark ?? 0)}`;
    return html`<div role="img" aria-label="${axis} ${bar.label}: ${bar.text}${against}" .style=${heights}>
      <span class="plot"><b>${bar.text}</b><i class="bar ${bar.value < 0 ? "below" : ""}"></i>${against && html`<i class="mark"></i>`}</span>
      <span>${bar.label}</span>
    </div>`;
  };
  return html`<figure class="chart">
    <figcaption><h3>${title}</h3><p class="small">${note}</p></figcaption>
    <div class="bars">${bars.map(barView)}</div>
    <p class="small legend"><span>${axis}</span>${mark ? html`<span><i class="mark"></i> ${mark}</span>` : nothing}</p>
  </figure>`;
}
