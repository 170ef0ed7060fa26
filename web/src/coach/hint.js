// A hint's words: a note in the prompt's place, or on a desktop a card beside the table.

import { html, nothing } from "lit-html";
import { isLocal } from "../game/game.js";
import { isBetweenHands, shown } from "../game/shown.js";
import { change, reactive } from "../state/reactive.js";
import { screen } from "../state/screen.js";
import { changeSettings, LABELS, settings } from "../storage/settings.js";
import { lastTrick } from "../table/sheet.js";
import { switchView } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { thinkingView } from "../ui/thinking.js";
import { barsView, guideLinkView, stressed } from "./values.js";

const LONGEST_NOTE = 200; // Characters.

const leaf = reactive({ page: 0, at: "" });

/** @param {Py.Hint} hint */
const warningView = ({ warning, fault }) =>
  html`<b>Wait.</b> ${warning} ${screen.isDesktop || screen.isTall ? fault : ""} Choose it again, or choose another.`;

/** @param {Py.Hint} hint What the note can show, one at a time. */
function pagesOf(hint) {
  const { title, comparison, facts, equals, bars, principle, warning, is_settled } = hint;
  if (!is_settled) return [{ text: html`<b>${title}.</b> ${thinkingView("Checking…")}` }];
  const outcome = html`<b>${title}.</b> ${stressed(comparison)}`;
  const whole = [{ text: html`${outcome} ${facts}`, principle }];
  const fits =
    screen.isTall &&
    shown.state?.seats.length !== 5 &&
    (title + comparison + facts).length < LONGEST_NOTE;
  const split = [{ text: outcome }, { text: facts, principle }];
  return [
    ...(warning ? [{ text: warningView(hint) }] : []),
    ...(fits || !comparison ? whole : split),
    ...(bars.length ? [{ text: barsView(hint) }] : []),
    ...(equals ? [{ text: equals }] : []),
  ];
}

/** @param {Py.Hint} hint */
export function noteView(hint) {
  const [pages, at] = [pagesOf(hint), shown.state?.at ?? ""];
  const page = leaf.at === at ? leaf.page % pages.length : 0;
  const { text, principle } = { principle: null, ...pages[page] };
  const turn = () => change(leaf, { page: page + 1, at });
  return html`<div class="hint-note ${hint.warning && !page ? "warns" : ""}">
    <div>
      <button class="plain" aria-disabled=${pages.length < 2} aria-live="polite" @click=${turn}>
        ${icon.tip}<span>${text}</span>${pages.length > 1 ? icon.next : nothing}
      </button>
      ${guideLinkView(principle)}
    </div>
  </div>`;
}

/** @param {Py.Hint} hint */
const adviceView = (hint) =>
  html`<p class="badge">${icon.tip} Coach</p>
    ${hint.warning ? html`<p class="loss">${warningView(hint)}</p>` : nothing}
    <h2>${hint.title}</h2>
    <p>${hint.is_settled ? stressed(hint.comparison) : thinkingView("Checking…")}</p>
    ${barsView(hint)}
    <p>${hint.facts} ${hint.equals}</p>
    ${guideLinkView(hint.principle)}`;

/** @param {Py.Count} count @param {"count" | "suits-out"} look For the felt, or for the dock. */
export const stillOutView = ({ suits }, look) =>
  html`<p class=${look} role="img" aria-label="Still out: ${suits.map((suit) => suit.name).join(", ")}">
    <span>Still out</span>
    ${suits.map(({ symbol, count, cards }) => html`<b class=${/[♥♦]/.test(symbol) ? "red-suit" : ""} title=${cards}>${symbol}\uFE0E ${count}</b>`)}
  </p>`;

/** @param {string} note */
export const stopSwitchView = (note) =>
  switchView(LABELS.stopBlunders, note, settings.stopBlunders, (stopBlunders) =>
    changeSettings({ stopBlunders }),
  );

/** With no hint, it has the last trick. */
export function dockView() {
  const { state, hint } = shown;
  if (!screen.isDesktop || !state || isBetweenHands()) return nothing;
  const last = html`<div aria-hidden="true"><h3>${lastTrick.title}</h3>${lastTrick.cards()}</div>`;
  return html`<section class="card docked ${hint ? "coaching" : ""}" aria-label="Coach">
    ${hint ? html`<div class="advice" tabindex="0">${adviceView(hint)}</div>` : state.last_trick.length ? last : nothing}
    ${state.count ? stillOutView(state.count, "suits-out") : nothing}
    ${isLocal() && !state.help_barred ? stopSwitchView("") : nothing}
  </section>`;
}
