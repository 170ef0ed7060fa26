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
import words from "../../guide/words.html";
import { shown, trickWord } from "../game/shown.js";
import { reactive } from "../state/reactive.js";

/** @param {Py.TableRules} table */
export const bookView = ({ book }) =>
  book.map(
    ({ topic, lines }) => html`<h3>${topic}</h3>${lines.map((line) => html`<p>${line}</p>`)}`,
  );

/** @returns {Record<string, unknown>} Classic's pages are here already. Python words the others. */
function topicsOnOffer() {
  const { table } = shown;
  /** @param {string} text */
  const page = (text) => unsafeHTML(text.replace(/\btrick(?=s?\b(?![-"]))/g, trickWord()));
  const general = { Words: unsafeHTML(words), FAQ: unsafeHTML(faq) };
  if (!table || table.is_classic) {
    return {
      Rules: page(rules + reading),
      Scoring: page(scoring),
      Strategy: page(strategy),
      ...general,
    };
  }
  return {
    Rules: html`<p><b>This table: ${table.title}.</b></p>${bookView(table)}${page(reading)}`,
    Strategy: page(house + (table.has_partners ? strategy : alone)),
    ...general,
  };
}

/** @param {string} tactic */
function pointOut(tactic) {
  const line = document.querySelector(`.prose [data-tactics~="${tactic}"]`);
  if (!(line instanceof HTMLElement)) return;
  Object.assign(line, { tabIndex: -1, className: "pointed-out" });
  line.focus();
  line.scrollIntoView({ block: "center" });
}

/**
 * @param {string} [tactic] The line of Strategy to open at.
 * @returns {import("../ui/dialog.js").Panel}
 */
export function guidePanel(tactic) {
  const topics = topicsOnOffer();
  // The analysis board may be at another kind of table than the match is.
  const own = [shown.table?.has_partners === false ? alone : strategy, strategy, alone];
  const page = tactic && own.find((text) => text.includes(tactic));
  if (page && page !== own[0]) topics.Strategy = unsafeHTML(page);
  const open = reactive({ text: tactic ? topics.Strategy : topics.Rules });
  if (tactic) requestAnimationFrame(() => pointOut(tactic));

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
