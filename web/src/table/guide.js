// Rules, scoring, strategy and questions. Classic's are in the page's script, so need no Python.

import { html } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import alone from "../../guide/alone.html";
import faq from "../../guide/faq.html";
import house from "../../guide/house.html";
import reading from "../../guide/reading.html";
import rules from "../../guide/rules.html";
import scoring from "../../guide/scoring.html";
import strategy from "../../guide/strategy.html";
import { shown } from "../game/shown.js";
import { reactive } from "../state/reactive.js";

/** @param {Py.TableRules} table */
export const bookView = ({ book }) =>
  book.map(
    ({ topic, lines }) => html`<h3>${topic}</h3>${lines.map((line) => html`<p>${line}</p>`)}`,
  );

/** @returns {Record<string, unknown>} Classic's pages are here already. Python words the others. */
function topicsOnOffer() {
  const { table } = shown;
  const ownRules = table && !table.is_classic;
  const own = ownRules
    ? {
        Rules: html`<p><b>This table: ${table.title}.</b></p>${bookView(table)}${unsafeHTML(reading)}`,
      }
    : { Rules: unsafeHTML(rules + reading), Scoring: unsafeHTML(scoring) };
  const advice = table?.has_partners === false ? alone : strategy;
  return { ...own, Strategy: unsafeHTML(advice + (ownRules ? house : "")), FAQ: unsafeHTML(faq) };
}

/** @returns {import("../ui/dialog.js").Panel} */
export function guidePanel() {
  const topics = topicsOnOffer();
  const open = reactive({ text: topics.Rules });

  /** @param {[string, unknown]} topic */
  function topicView([name, content]) {
    const turnTo = () => {
      open.text = content;
      document.querySelector(".panel")?.scrollTo(0, 0);
    };
    return html`<label>
      <input type="radio" name="topic" .checked=${content === open.text} @change=${turnTo} />${name}
    </label>`;
  }

  const view = () =>
    html`<div class="topics">
        <div class="segments" role="radiogroup" aria-label="Topic">${Object.entries(topics).map(topicView)}</div>
      </div>
      <article class="prose">${open.text}</article>`;
  return { title: "How to play", view };
}
