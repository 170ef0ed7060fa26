// The score through a match, as a line for each side.

import { html, svg } from "lit-html";

const LABEL_GAP = 14; // In hundredths of the height, like every place here.
const MOST_TICKS = 10;

/** @param {number[]} heights Gives them moved apart, in the same order, so that no labels overlap. */
function spread(heights) {
  const order = [...heights.keys()].sort((a, b) => heights[a] - heights[b]);
  const placed = [...heights];
  for (const [rank, at] of order.entries()) {
    const room = 100 - LABEL_GAP * (order.length - 1 - rank);
    const above = rank ? placed[order[rank - 1]] + LABEL_GAP : 0;
    placed[at] = Math.max(Math.min(heights[at], room), above);
  }
  return placed;
}

/** @param {Py.Story} story */
export function graphView({ lines, target, first_hand, spoken }) {
  const values = [0, target ?? 0, ...lines.flatMap(({ totals }) => totals)];
  const [top, bottom, hands] = [
    Math.max(...values),
    Math.min(...values),
    lines[0].totals.length - 1,
  ];
  /** @param {number} score */
  const down = (score) => (100 * (top - score)) / (top - bottom || 1);
  /** @param {number} hand */
  const across = (hand) => (100 * hand) / hands;
  const paths = lines.map(({ totals }) =>
    totals.map((score, hand) => `${across(hand)},${down(score)}`).join(" "),
  );
  const ends = lines.map(({ totals }) => down(totals[hands]));
  const [labels, every] = [spread(ends), Math.ceil(hands / MOST_TICKS)];
  const ticks = [...Array(hands + 1).keys()].filter((hand) => hand && hand % every === 0);
  const rules = target === null ? [0] : [0, target];
  return html`<div class="race" role="img" aria-label=${spoken}>
    ${rules.map((score) => html`<span class="level" .style="top: ${down(score)}%"><i>${score}</i></span>`)}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      ${svg`<polygon points="0,${down(0)} ${paths[0]} 100,${down(0)}"/>`}
      ${paths.map((points, side) => svg`<polyline class="side-${side}" points="${points}"/>`).reverse()}
    </svg>
    ${lines.map(
      ({ name, score }, side) =>
        html`<i class="end side-${side}" .style="top: ${ends[side]}%"></i>
          <b class="side-${side}" .style="top: ${labels[side]}%"><span>${name}</span> ${score}</b>`,
    )}
    ${ticks.map((hand) => html`<small .style="left: ${across(hand)}%">${first_hand + hand - 1}</small>`)}
  </div>`;
}
