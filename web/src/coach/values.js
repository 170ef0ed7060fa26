// The parts of the coach's advice that a hint and the analysis board share.

import { html, nothing } from "lit-html";
import { guidePanel } from "../table/guide.js";
import { openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";

/** @param {Py.Chip} [chip] Whatever carries it says the same in its description. */
export const chipView = (chip) =>
  chip ? html`<i class="chip ${chip.tone}" aria-hidden="true">${chip.text}</i>` : nothing;

/** @param {string} label A card's, or a bid. */
export const labelView = (label) =>
  html`<b class="pip ${/[♥♦]/.test(label) ? "red" : ""}">${label.replace(/[♣♦♥♠]/, "$&\uFE0E")}</b>`;

/** @param {string} text Its first chance is the one to notice. */
export function stressed(text) {
  const [, before, chance, after] = text.match(/^(.*?)(\d+%)(.*)$/) ?? ["", text];
  return html`${before}${chance ? html`<b>${chance}</b>` : nothing}${after}`;
}

/**
 * @param {Py.Advice} advice
 * @param {string} [faulted] The label of a mistake that was made.
 */
export function barsView({ bars, heading, unit }, faulted) {
  /** @param {Py.MoveBar} bar */
  const barView = ({ label, name, share, figure, chip }) =>
    html`<span class="bar-row ${label === faulted ? "faulted" : ""}" role="img" aria-label="${name}: ${figure} ${chip.spoken}">
      ${labelView(label)}
      <span class="track ${share === null ? "none" : chip.tone}"><i .style="width: ${100 * (share ?? 0)}%"></i></span>
      <b>${figure}</b> ${chipView(chip)}
    </span>`;
  if (!bars.length) return nothing;
  return html`<span class="compared">
    <small class="bar-heads"><span>${heading}</span><span>${unit}</span></small>${bars.map(barView)}
  </span>`;
}

/** @param {Py.GuideLine | null} principle */
export const guideLinkView = (principle) =>
  principle
    ? html`<button class="plain guide-link" @click=${() => openPanel(guidePanel(principle.tactic))}>
        ${icon.guide} In the guide: ${principle.title}
      </button>`
    : nothing;
