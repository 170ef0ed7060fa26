// The lists of lessons and of puzzles, and the Progress screen.

import { html, nothing, svg } from "lit-html";
import { startLesson, startPuzzle } from "../game/exercise-game.js";
import { report } from "../game/flow.js";
import { guidePanel } from "../table/guide.js";
import { openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { awayFromTable } from "../ui/leaving.js";
import { row } from "../ui/rows.js";
import { progress } from "./standing.js";

/** @typedef {import("../ui/dialog.js").Panel} Panel */

const MARGIN = 60; // Rating points above and below a trend.

/** @param {string} lesson */
const toLesson = (lesson) => () => awayFromTable(() => startLesson(lesson).catch(report));

/** @param {string} theme */
const toPuzzles = (theme) => () => awayFromTable(() => startPuzzle({ theme }).catch(report));

/** @param {string} title @param {(progress: Py.Progress) => unknown} view @returns {Panel} */
const panel = (title, view) => ({
  title,
  view() {
    const known = progress();
    return known ? view(known) : html`<progress aria-label="Loading"></progress>`;
  },
});

/** @param {number[]} ratings @param {Py.Landmark[]} [landmarks] Those in reach are drawn. */
export function trendView(ratings, landmarks = []) {
  if (ratings.length < 2) return nothing;
  const reach = landmarks.length ? 2 * MARGIN : 0;
  const marked = landmarks.map(({ rating }) => rating);
  // At least one landmark is kept in view, to give the line a scale.
  const low = Math.min(...ratings, ...marked.slice(0, 1)) - reach;
  const high = Math.max(...ratings, ...marked.slice(-1)) + reach;
  /** @param {number} rating */
  const down = (rating) => (100 * (high - rating)) / (high - low || 1);
  const points = ratings.map(
    (rating, at) => `${(100 * at) / (ratings.length - 1)},${down(rating)}`,
  );
  return html`<span class="trend" role="img" aria-label="From ${ratings[0]} to ${ratings.at(-1)}">
    ${landmarks.map(({ name, rating }) => (rating < low || rating > high ? nothing : html`<small .style="top: ${down(rating)}%">${name} ${rating}</small>`))}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">${svg`<polyline points=${points.join(" ")}/>`}</svg>
  </span>`;
}

/** @param {Py.LessonRow} lesson */
const lessonView = ({ id, title, summary, is_done }) =>
  row(
    is_done ? icon.offline : icon.play,
    html`<span>${title}${is_done ? html`<span class="unseen">, done</span>` : nothing}<small>${summary}</small></span>`,
    toLesson(id),
  );

export const learnPanel = panel(
  "Learn",
  ({ courses, next_lesson }) =>
    html`${next_lesson ? html`<div class="buttons"><button class="primary" @click=${toLesson(next_lesson.id)}>${icon.play} Next: ${next_lesson.title}</button></div>` : nothing}
      ${courses.map(({ title, lessons }) => html`<h3>${title}</h3><div class="rows two-lines">${lessons.map(lessonView)}</div>`)}
      <div class="rows">${row(icon.guide, "Read the rules and the guide", () => openPanel(guidePanel()))}</div>`,
);

export const puzzlesPanel = panel(
  "Puzzles",
  ({ puzzle_rating, puzzle_trend, puzzle_note, due, themes }) =>
    html`<div class="card figure"><p><b>${puzzle_rating}</b> <small>puzzle rating</small></p>${trendView(puzzle_trend)}</div>
      <div class="buttons">
        <button class="primary" @click=${toPuzzles("")}>${icon.play} Next puzzle</button>
        ${due ? html`<button @click=${toPuzzles("mine")}>${puzzle_note}</button>` : nothing}
      </div>
      <h3>Practise one theme</h3>
      <div class="card list">${themes.map(({ id, title, note }) => row(nothing, html`${title} <small>${note}</small> ${icon.next}`, toPuzzles(id)))}</div>
      <p class="small">Only your first move at a puzzle counts. A puzzle’s rating is an estimate, from which bots solve it. Your own clear mistakes come back here a day later.</p>`,
);

/** @param {Py.MistakeRow} mistake */
const mistakeView = ({ theme, lesson, title, note, share }) =>
  html`<li>
    <p><b>${title}</b> <small>${note}</small></p>
    <span class="track"><i .style="width: ${100 * share}%"></i></span>
    <div class="buttons">
      <button aria-label="${title}: the lesson" @click=${toLesson(lesson)}>Lesson</button>
      <button aria-label="${title}: puzzles" @click=${toPuzzles(theme)}>Puzzles</button>
    </div>
  </li>`;

export const progressPanel = panel(
  "Progress",
  ({ rating, rating_note, trend, landmarks, mistakes, mistakes_note }) =>
    html`<div class="card rated">
        <p><b>${rating ?? "No rating yet"}</b> ${rating ? html`<small>your rating</small>` : nothing}</p>
        <p class="small">${rating_note}</p>
        ${trendView(trend, landmarks)}
      </div>
      <p class="small">It comes from the points that your decisions lose, and not from the score. ${landmarks.map(({ name, rating }) => `${name} is ${rating}`).join(", ")}.</p>
      ${mistakes.length ? html`<h3>What costs you most <small>${mistakes_note}</small></h3>` : nothing}
      <ol class="costs">${mistakes.map(mistakeView)}</ol>`,
);
