// A card's face, and the order in which the player likes to hold them.

import { html } from "lit-html";
import { settings } from "../storage/settings.js";

/** Each suit's place from the left, by Python's numbering. Black and red alternate. */
const SUIT_PLACES = { "spades-left": [2, 3, 1, 0], "spades-right": [1, 0, 2, 3] };

const deck = () => (settings.fourColours ? "four" : "two");

/** @type {Map<string, HTMLImageElement[]>} */
const preloaded = new Map();

/** Fetch the whole deck ahead, so that no card lands blank. */
export function preloadDeck() {
  if (preloaded.has(deck())) return;
  const cards = [..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));
  const trumps = ["BJ", "LJ", ...[..."CDHS"].map((suit) => `2${suit}-high`)];
  const images = [...cards, ...trumps].map((card) =>
    Object.assign(new Image(), { src: addressOf(card) }),
  );
  preloaded.set(deck(), images);
}

/** @param {string} card */
const addressOf = (card) => `${CARDS_URL}/${deck()}/${card}.svg`;

/**
 * @param {Card} card
 * @param {string} [label]
 */
export const face = (card, label = card.name) =>
  html`<img class="face" src=${addressOf(card.promoted ? `${card.card}-high` : card.card)} alt=${label} draggable="false" />`;

/**
 * @template {Card} T
 * @param {T[]} cards
 */
export function sorted(cards) {
  const places = SUIT_PLACES[/** @type {keyof typeof SUIT_PLACES} */ (settings.suitOrder)];
  const direction = settings.rankOrder === "high-left" ? -1 : 1;
  return [...cards].sort(
    (a, b) => places[a.suit] - places[b.suit] || direction * (a.rank - b.rank),
  );
}
