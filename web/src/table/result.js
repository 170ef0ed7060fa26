// The end of the match, and its story.

import { html, nothing } from "lit-html";
import { reviewPanel } from "../coach/review.js";
import { newMatch, replay } from "../game/opening.js";
import { shown } from "../game/shown.js";
import { recapOf, roundView, skillView, turningView } from "../learn/recap.js";
import { openPanel } from "../ui/dialog.js";
import { graphView } from "../ui/graph.js";
import { icon } from "../ui/icons.js";
import {
  allHandsButton,
  backButton,
  facesView,
  handScoreView,
  ourSeats,
  titleView,
} from "./outcome.js";
import { shortName } from "./places.js";
import { handPanel, sheetView } from "./sheet.js";

const SUITS = Object.entries({ spade: "♠", heart: "♥", club: "♣", diamond: "♦" });

/** Where each mark settles, in hundredths across and down. The middle is left for the words. */
const MARKS = {
  across: [8, 19, 27, 11, 90, 3, 7, 70, 84, 92, 93],
  down: [12, 28, 3, 44, 58, 64, 82, 2, 70, 4, 80],
};

const marksView = () =>
  html`<div class="marks" aria-hidden="true">
    ${MARKS.across.map((across, index) => {
      const [[suit, mark], down] = [SUITS[index % SUITS.length], MARKS.down[index]];
      return html`<i class=${suit} .style="left: ${across}%; top: ${down}%; --index: ${index}; --tilt: ${((index * 47) % 70) - 35}deg">${mark}\uFE0E</i>`;
    })}
  </div>`;

/** @param {Py.Highlight} highlight */
function highlightView({ label, points, is_loss, hand, note }) {
  const scored = shown.sheet.find(({ number }) => number === hand);
  return html`<button class="card highlight" ?disabled=${!scored} @click=${() => scored && openPanel(handPanel(scored))}>
    <small>${label}</small> <b class=${is_loss ? "loss" : "gain"}>${points}</b> ${icon.next}
    <span>Hand ${hand}: ${note}</span>
  </button>`;
}

/** @param {Py.Story} story */
const storyView = (story) =>
  html`<figure class="card"><figcaption><h3>${story.headline}</h3></figcaption>${graphView({ ...story, lines: story.lines.map((line) => ({ ...line, name: shortName(line.name) })) })}</figure>`;

/** @param {Py.Snapshot} state Decisions say more than whole hands do, once they are known. */
function insightsView(state) {
  const [recap, hands] = [recapOf(state), state.story?.highlights ?? []];
  const highlights = recap?.turnings.length
    ? recap.turnings.map(turningView)
    : hands.map(highlightView);
  return html`<div class="insights">
    ${highlights.length ? html`<div class="highlights">${highlights}</div>` : nothing} ${skillView(state)}
  </div>`;
}

const endingView = () =>
  html`${shown.state?.is_round ? nothing : html`<button @click=${() => replay()}>Replay</button>`}
    <button class="primary" @click=${() => newMatch()}>New deal</button>`;

/**
 * @param {Py.Snapshot} state
 * @param {Py.Result} result
 * @param {import("./venue.js").Venue | null} venue
 */
export function resultView(state, { won, resigned, title, detail }, venue) {
  const { story, tried_from, deal, people, seats } = state;
  const recap = recapOf(state);
  const last = resigned ? undefined : shown.sheet.at(-1);
  const pictured = people.length ? seats.filter(({ mood }) => mood === "glad") : ourSeats(state);
  const second =
    deal && shown.sheet.length
      ? html`<button @click=${() => openPanel(reviewPanel())}>Review</button>`
      : nothing;
  return html`<section class="outcome result" aria-labelledby="outcome-title">
    <div class="scroller" tabindex="0" role="group" aria-label="How the match went">
      <header class="baize">
        ${won ? marksView() : nothing} ${facesView(state, pictured)} ${titleView(title)}
        <p>${detail}</p>
      </header>
      <div class="story">
        ${story ? storyView(story) : nothing}
        ${recap?.round ? roundView(recap.round) : nothing}
        ${insightsView(state)}
        ${resigned && !story ? html`<div class="card last-hand">${sheetView()}</div>` : nothing}
        ${
          last
            ? html`<div class="card last-hand">
                <h3>${story ? "The last hand" : `Hand ${last.number}`}: ${last.verdict}</h3>
                ${handScoreView(state, last, allHandsButton(last, "plain"))}
              </div>`
            : nothing
        }
      </div>
    </div>
    <footer>${tried_from ? backButton(tried_from) : second} ${(venue?.ending ?? endingView)()}</footer>
  </section>`;
}
