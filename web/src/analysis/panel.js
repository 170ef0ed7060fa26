// The analysis board's screen, and the ways to open it.

import { html, nothing } from "lit-html";
import { retry } from "../game/opening.js";
import { shown } from "../game/shown.js";
import { askFully } from "../python/patience.js";
import { linkTo, setAddress } from "../state/address.js";
import { reactive } from "../state/reactive.js";
import { screen } from "../state/screen.js";
import { openPanel, topPanel } from "../ui/dialog.js";
import { switchView } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { awayFromTable } from "../ui/leaving.js";
import { linkField } from "../ui/link.js";
import { accuracyView, commentView, holdersView } from "./comment.js";
import { feltView } from "./felt.js";
import { gridView, swingView, tilesView } from "./grid.js";
import { Study } from "./study.js";

/** @typedef {import("../ui/dialog.js").Panel} Panel */

const TABS = { move: "This move", holders: "Who holds what", hand: "The hand" };

/** @param {Py.AnalysisBoard} board @returns {Panel} */
function sharePanel({ position }) {
  const linkView = linkField();
  const view = () =>
    html`${linkView("A link to this exact position", linkTo({ position }))}
      <p class="small">It holds every seat’s cards and the deal’s number, but no names.</p>`;
  return { title: "Share position", view };
}

/** @param {Study} study @param {KeyboardEvent} event */
function stepByKey({ go, known }, event) {
  const isTyping = event.target instanceof Element && event.target.matches("select, [type=radio]");
  if (!known.board || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
  const how = /** @type {Record<string, Parameters<Study["go"]>[0]>} */ ({
    ArrowLeft: ({ place }) => ({ place: place - 1 }),
    ArrowRight: { on: true },
    Home: { place: 0 },
    End: { place: Number.MAX_SAFE_INTEGER },
  })[event.key];
  if (!how) return;
  event.preventDefault();
  go(how);
}

/** @param {Study} study @param {Py.AnalysisBoard} board */
function stepsView({ go, known }, { place, is_at_end, branched_at }) {
  const marked = Object.values(known.verdicts).filter(({ sign }) => sign.startsWith("?"));
  const next = marked.find((verdict) => verdict.place > place) ?? marked[0];
  return html`<button aria-label="Previous move" aria-disabled=${!place} @click=${() => go(({ place }) => ({ place: place - 1 }))}>${icon.back}</button>
    <button aria-label="Next move" aria-disabled=${is_at_end} @click=${() => go({ on: true })}>${icon.next}</button>
    ${
      branched_at === null
        ? html`<button class="wide" aria-disabled=${!next} @click=${() => next && go({ place: next.place })}>Next mistake</button>`
        : html`<button class="wide" @click=${() => go({ place: branched_at })}>Leave this line</button>`
    }`;
}

/** @param {Study} study @param {Py.AnalysisBoard} board @param {boolean} isOfMatch */
function optionsView({ go, show }, { is_face_up, seats, player, hand }, isOfMatch) {
  /** @param {number} number */
  const handButton = (number) =>
    isOfMatch && shown.sheet.some((row) => row.number === number)
      ? html`<button @click=${() => show(() => askFully("board/hand", { hand: number }))}>
          ${number < hand ? icon.back : nothing} Hand ${number} ${number > hand ? icon.next : nothing}
        </button>`
      : nothing;
  return html`<div class="options">
    <label class="setting">
      <span>Seen by</span>
      <select @change=${(/** @type {import("../ui/fields.js").Change} */ { target }) => go({ seat: Number(target.value) })}>
        ${seats.map(({ name }, seat) => html`<option value=${seat} .selected=${seat === player}>${name}</option>`)}
      </select>
    </label>
    ${switchView("All hands face up", "", is_face_up, (is_face_up) => go({ is_face_up }))}
    <div class="buttons">${handButton(hand - 1)} ${handButton(hand + 1)}</div>
  </div>`;
}

/**
 * @param {() => Promise<Py.Shown>} open
 * @param {boolean} [isOfMatch] Whether the hand is one of the match on the table.
 * @returns {Panel}
 */
export function boardPanel(open, isOfMatch = false) {
  const [study, looking, keys] = [
    new Study(),
    reactive({ tab: /** @type {keyof typeof TABS} */ ("move") }),
    new AbortController(),
  ];
  const { known } = study;

  /** @param {Py.AnalysisBoard} board */
  function retryView({ hand, place, is_own_choice, seats, player }) {
    const isMine = seats[player].name === "You" || shown.state?.people[player];
    if (!(isOfMatch && is_own_choice && isMine)) return nothing;
    return html`<button class="primary" @click=${() => awayFromTable(() => retry(hand, place))}>${icon.replay} Try it from here</button>`;
  }

  /** @param {Py.AnalysisBoard} board */
  const desktopView = (board) =>
    html`<div class="side-cards">
        <section class="card this-move" aria-label=${TABS.move} tabindex="0">
          ${commentView(study, board)}
          <div class="buttons">${retryView(board)}<button @click=${() => openPanel(sharePanel(board))}>${icon.share} Share position</button></div>
        </section>
        <section class="card" tabindex="0" aria-label=${TABS.holders}><h3>Who probably holds what</h3>${holdersView(known.holders)}</section>
      </div>
      <div class="centre">${feltView(study, board)} ${swingView(study, board)}</div>
      <div class="side-cards">
        <section class="card accuracy">${accuracyView(study)}</section>
        <div class="card all-moves" tabindex="0">${gridView(study, board)}</div>
        <div class="buttons steps">${stepsView(study, board)}</div>
      </div>`;

  /** @param {Py.AnalysisBoard} board */
  const tabView = (board) =>
    ({
      move: () => html`${commentView(study, board)} <div class="buttons">${retryView(board)}</div>`,
      holders: () => holdersView(known.holders),
      hand: () =>
        html`<section class="accuracy">${accuracyView(study)}</section>${swingView(study, board)}${optionsView(study, board, isOfMatch)}`,
    })[looking.tab]();

  /** @param {Py.AnalysisBoard} board */
  const phoneView = (board) =>
    html`${feltView(study, board)}
      <div class="tabs" role="radiogroup" aria-label="Show">
        ${Object.entries(TABS).map(([tab, name]) => html`<label><input type="radio" name="tab" .checked=${tab === looking.tab} @change=${() => Object.assign(looking, { tab })} />${name}</label>`)}
      </div>
      <section class="tab" tabindex="0" aria-label=${TABS[looking.tab]}>${tabView(board)}</section>
      ${tilesView(study, board)}
      <div class="buttons steps">
        ${stepsView(study, board)}
        <button aria-label="Share position" @click=${() => openPanel(sharePanel(board))}>${icon.share}</button>
      </div>`;

  /** @type {Panel} */
  const panel = {
    title: "Analysis",
    look: "analysis",
    beside() {
      const { board } = known;
      if (!board) return nothing;
      return html`<p class="small subtitle">${isOfMatch ? `Hand ${board.hand} · ` : ""}${board.detail}</p>
        ${screen.isDesktop ? optionsView(study, board, isOfMatch) : nothing}`;
    },
    view() {
      const { board, problem } = known;
      return html`<p class="loss problem" role="alert">${problem}</p>
        ${board ? (screen.isDesktop ? desktopView : phoneView)(board) : problem ? nothing : html`<progress aria-label="Opening the board"></progress>`}`;
    },
    onClose() {
      study.close();
      keys.abort();
    },
  };
  const onKey = (/** @type {KeyboardEvent} */ event) =>
    topPanel() === panel && stepByKey(study, event);
  addEventListener("keydown", onKey, { signal: keys.signal });
  study.show(open);
  return panel;
}

/** @param {number} hand Of the match on the table. @param {number} [step] */
export const handBoard = (hand, step) =>
  boardPanel(() => askFully("board/hand", { hand, step }), true);

/** @param {string} position The address keeps it until the board is closed, for a reload. */
export function linkedBoard(position) {
  const panel = boardPanel(() => askFully("board/go", { position }));
  const { onClose } = panel;
  panel.onClose = () => {
    onClose?.();
    setAddress();
  };
  return panel;
}
