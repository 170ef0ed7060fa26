// The analysis board's table: every hand, the trick, and the moves that can be tried.

import { html, nothing } from "lit-html";
import { chipView, labelView } from "../coach/values.js";
import { screen } from "../state/screen.js";
import { settings } from "../storage/settings.js";
import { placeOf, shortName } from "../table/places.js";
import { face, sorted } from "../ui/cards.js";
import { personsPortrait, portrait } from "../ui/portraits.js";
import { signView } from "./grid.js";

/** @typedef {import("./study.js").Study} Study */

/** @param {Py.Face[]} cards */
function suitsView(cards) {
  const suits = [...new Set(cards.map(({ suit }) => suit))];
  return suits.map((suit) => {
    const symbol = "♣♦♥♠"[suit];
    const ranks = cards.flatMap((card) => {
      if (card.suit !== suit) return [];
      return card.promoted ? card.label : card.label.replace(symbol, "");
    });
    return html`<span class=${/[♥♦]/.test(symbol) ? "red" : ""}>${symbol}\uFE0E ${ranks.join(" ")}</span>`;
  });
}

/** @param {Py.BoardSeat} seat @param {Py.Advice | null | undefined} advice */
function holdingView({ name, cards, held }, advice) {
  if (!cards) {
    return html`<div class="row-of-cards backs-only" role="img" aria-label="${held} cards, face down">
      ${Array.from({ length: held }, () => html`<span><i class="face back"></i></span>`)}
    </div>`;
  }
  const inOrder = sorted(cards);
  const spoken = `${name}: ${inOrder.map((card) => card.name).join(", ") || "no cards"}`;
  if (!screen.isLarge) {
    return html`<div class="by-suit" role="img" aria-label=${spoken} ?hidden=${!held}>${suitsView(inOrder)}</div>`;
  }
  return html`<div class="row-of-cards" role="img" aria-label=${spoken}>
    ${inOrder.map((card) => html`<span>${face(card, "")}${countedView(advice, card)}</span>`)}
  </div>`;
}

/** @param {Py.Advice | null | undefined} advice @param {Py.Face} card */
function countedView(advice, { card }) {
  const count = screen.isLarge && advice?.tags[card];
  return count
    ? html`<i class="counted ${count.toLowerCase()}" aria-hidden="true">${count}</i>`
    : nothing;
}

/** @param {Study} study @param {Py.AnalysisBoard} board @param {Py.Face[]} cards */
function ownHandView({ go, known }, { legal, turn, player }, cards) {
  const advice = turn === player ? known.comment?.advice : null;
  const isToPlay = turn === player && cards.some(({ card }) => legal.includes(card));
  /** @param {Py.Face} card */
  const cardView = (card) => {
    const [isLegal, chip] = [isToPlay && legal.includes(card.card), advice?.chips[card.card]];
    return html`<button class="plain ${isToPlay && !isLegal ? "dimmed" : ""} ${advice?.move === card.card ? "advised" : ""}"
      data-move=${card.card} aria-disabled=${!isLegal} tabindex=${isLegal ? 0 : -1}
      aria-description=${chip?.spoken ?? advice?.tags[card.card] ?? nothing}
      @click=${() => isLegal && go({ move: card.card })}>
      ${face(card)} ${chipView(chip)} ${countedView(advice, card)}
    </button>`;
  };
  return html`<div class="row-of-cards own" role="group" aria-label="The near hand">${sorted(cards).map(cardView)}</div>`;
}

/** @param {Study} study @param {Py.AnalysisBoard} board Bids, and the cards of any other seat. */
function choicesView({ go, known }, { bids, legal, seats, turn, player }) {
  const cards = turn === null || turn === player ? [] : sorted(seats[turn].cards ?? []);
  const choices = [
    ...bids.map(({ move, name, group }) => ({
      move,
      label: group ? move : name,
      name: `${name} ${group}`,
    })),
    ...cards.flatMap(({ card, label, name }) =>
      legal.includes(card) ? { move: card, label, name } : [],
    ),
  ];
  const chips = known.comment?.advice?.chips ?? {};
  return html`<div class="choices" role="group" aria-label="Try a move">
    ${choices.map(
      ({ move, label, name }) =>
        html`<button data-move=${move} aria-disabled="false" aria-label=${name.trim() === label ? nothing : `${label} ${chips[move]?.text ?? ""}: ${name}`} aria-description=${chips[move]?.spoken ?? nothing} @click=${() => go({ move })}>
          ${labelView(label)} ${chipView(chips[move])}
        </button>`,
    )}
  </div>`;
}

/** @param {Study} study @param {Py.AnalysisBoard} board */
function middleView(study, board) {
  const { trick, made, turn, offer, is_last_trick, seats, place } = board;
  const isPlayed = made && turn !== null && !board.bids.length && (trick.length || made.leads);
  const plays = is_last_trick && isPlayed ? [] : trick;
  const verdict = study.known.comment?.verdict ?? study.verdictAt(place);
  return html`<div class="middle" role="group" aria-label=${is_last_trick ? "The last trick" : "The trick"}>
    <div class="trick">
      ${plays.map((play) => html`<div class="played ${placeOf(board, play.seat)} ${is_last_trick ? (play.best ? "wins" : "gone") : ""}">${face(play, `${seats[play.seat].name}: ${play.name}`)}</div>`)}
      ${isPlayed ? html`<div class="played berth ${placeOf(board, turn)}" aria-hidden="true">${labelView(made.label)}${signView(verdict)}</div>` : nothing}
      ${offer ? html`<div class="played">${face(offer)}</div>` : nothing}
    </div>
  </div>`;
}

/** @param {Study} study @param {Py.AnalysisBoard} board */
export function feltView(study, board) {
  const advice = study.known.comment?.advice;

  /** @param {Py.BoardSeat} seat @param {number} index */
  function seatView(seat, index) {
    const who = seat.name === "You" ? personsPortrait(settings.portrait) : seat.compass;
    const isOwn = index === board.player;
    return html`<div class="sitting at-${placeOf(board, index)} ${board.turn === index ? "active" : ""}">
      <p>
        ${portrait(who === "South" ? personsPortrait("") : who, "calm", seat.side === board.seats[board.player].side)}
        <span><b>${shortName(seat.name)}</b> <small>${seat.note}</small></span>
      </p>
      ${isOwn && seat.cards ? ownHandView(study, board, seat.cards) : holdingView(seat, board.turn === index ? advice : null)}
    </div>`;
  }

  return html`<section class="baize board-felt ${advice?.is_settled === false ? "rough" : ""}" aria-label="The table" tabindex="-1" data-seats=${board.seats.length}>
    ${board.seats.map(seatView)} ${middleView(study, board)} ${choicesView(study, board)}
  </section>`;
}
