// Rules, scoring, strategy and questions. They are in the page's own script, so they need no Python.

import { html } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import faq from "../../guide/faq.html";
import rules from "../../guide/rules.html";
import scoring from "../../guide/scoring.html";
import strategy from "../../guide/strategy.html";
import { redraw } from "../redraw.js";

const TOPICS = { Rules: rules, Scoring: scoring, Strategy: strategy, FAQ: faq };

/** @returns {import("./dialog.js").Panel} */
export function guidePanel() {
  let text = rules;

  /** @param {[string, string]} topic */
  function topicView([name, content]) {
    const turnTo = () => {
      text = content;
      redraw();
      document.querySelector(".panel")?.scrollTo(0, 0);
    };
    return html`<label>
      <input type="radio" name="topic" .checked=${content === text} @change=${turnTo} />${name}
    </label>`;
  }

  const view = () =>
    html`<div class="topics">
        <div class="segments" role="radiogroup" aria-label="Topic">${Object.entries(TOPICS).map(topicView)}</div>
      </div>
      <article class="prose">${unsafeHTML(text)}</article>`;
  return { title: "How to play", view };
}
