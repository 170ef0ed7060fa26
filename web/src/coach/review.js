// The review of a match. Decisions are graded one at a time, and hands show as they arrive.

import { html, nothing, svg } from "lit-html";
import { handBoard } from "../analysis/panel.js";
import { shown } from "../game/shown.js";
import { ask } from "../python/client.js";
import { meanwhile } from "../python/patience.js";
import { change, reactive } from "../state/reactive.js";
import { openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";

/** @param {Py.Overview} overview */
function graphView({ chances, whose, hands }) {
  const points = chances.map((chance, at) => [
    (at / (chances.length - 1)) * 100,
    (1 - chance) * 100,
  ]);
  const spoken = chances.map((chance) => `${Math.round(chance * 100)}%`).join(", ");
  return html`<h3>${whose} chance of winning</h3>
    <div class="graph" role="img" aria-label="At the start, and after each hand: ${spoken}">
      <span>100%</span><span>50%</span><span>0%</span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        ${svg`<polygon points="0,100 ${points.join(" ")} 100,100"/><line x2="100" y1="50" y2="50"/>
          <polyline points=${points.join(" ")}/>`}
      </svg>
      <p><span>Start</span><span>After hand ${hands.at(-1)}</span></p>
    </div>`;
}

/** @param {Py.Mistake} mistake */
const mistakeView = ({ hand, step, title, verdict }) =>
  html`<li>
    <button class="plain" @click=${() => openPanel(handBoard(hand, step))}>
      <b>${title}</b><span>${verdict}</span>${icon.next}
    </button>
  </li>`;

/** @param {Py.HandReview[]} hands @param {Py.Mistake[]} mistakes @param {Py.Overview} overview */
const handsView = (hands, mistakes, { whose, has_par }) =>
  html`<table class="sheet">
    <thead>
      <tr>
        <td></td>
        <th scope="col">${whose} points</th>
        <th scope="col" ?hidden=${!has_par}>Par</th>
        <th scope="col">Mistakes</th>
      </tr>
    </thead>
    <tbody>
      ${hands.map(
        (hand) =>
          html`<tr>
            <th scope="row"><button @click=${() => openPanel(handBoard(hand.number))}>Hand ${hand.number}</button></th>
            <td>${hand.points}</td>
            <td ?hidden=${!has_par}>${hand.par}</td>
            <td>${mistakes.filter((each) => each.hand === hand.number).length}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;

/** @returns {import("../ui/dialog.js").Panel} */
export function reviewPanel() {
  const progress = reactive({
    /** @type {Py.Overview | null} */
    overview: null,
    /** @type {Py.HandReview[]} */
    hands: [],
    /** @type {Py.Mistake[]} */
    mistakes: [],
    shareOfHand: 0,
    problem: "",
  });
  let isOpen = true;

  async function study() {
    const reviewed = shown.state?.id;
    const isWanted = () => isOpen && shown.state?.id === reviewed;
    progress.overview = await ask("overview", {});
    for (const hand of [...progress.overview.hands].reverse()) {
      for (let [done, decisions] = [0, 1]; done < decisions; done++) {
        progress.shareOfHand = done / decisions;
        const studied = await meanwhile(() => ask("study", { hand, done }), isWanted);
        if (!studied) return;
        ({ decisions } = studied);
        if (studied.mistake) progress.mistakes = [...progress.mistakes, studied.mistake];
      }
      const review = await meanwhile(() => ask("review", { hand }), isWanted);
      if (!review) return;
      change(progress, { hands: [review, ...progress.hands], shareOfHand: 0 });
    }
  }

  function view() {
    const { overview, hands, mistakes, shareOfHand, problem } = progress;
    if (problem) return html`<p class="loss" role="alert">${problem}</p>`;
    if (!overview) return html`<progress aria-label="Reviewing"></progress>`;
    const isDone = hands.length === overview.hands.length;
    const worst = [...mistakes].sort((a, b) => b.cost - a.cost);
    return html`${isDone ? nothing : html`<progress aria-label="Reviewing" max=${overview.hands.length} .value=${hands.length + shareOfHand}></progress>`}
      ${worst.length ? html`<h3>The costliest decisions</h3>` : html`<p>${isDone ? "No clear mistake." : `Going through hand ${overview.hands.at(-1 - hands.length)}…`}</p>`}
      <ol class="matches mistakes">${worst.slice(0, overview.costliest).map(mistakeView)}</ol>
      ${overview.chances.length > 1 ? graphView(overview) : nothing}
      ${hands.length ? handsView(hands, mistakes, overview) : nothing}
      <p class="small">
        Judged by ${overview.coach}, on what you could see at the time.
        ${overview.has_par ? "Par is what Expert scores from your seat." : nothing}
      </p>`;
  }

  study().catch((error) => {
    progress.problem = error.message;
  });
  const onClose = () => {
    isOpen = false;
  };
  return { title: "Review", view, onClose };
}
