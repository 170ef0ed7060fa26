// A card's face, and the order in which the player likes to hold them.

import { html } from "lit-html";
import { settings } from "../storage/settings.js";

/** Each suit's place from the left, by Python's numbering. Black and red alternate. */
const SUIT_PLACES = { "spades-left": [2, 3, 1, 0], "spades-right": [1, 0, 2, 3] };

const deck = () => (settings.fourColours ? "four" : "two");

const FACES = [
  ...[..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit)),
  ...["BJ", "LJ", ...[..."CDHS"].map((suit) => `2${suit}-high`)],
];

/** @type {Set<string>} */
const fetched = new Set();

/** Fetch the whole deck ahead, so that no card lands blank. Once it is kept offline, none can. */
export function preloadDeck() {
  if (fetched.has(deck()) || navigator.serviceWorker?.controller) return;
  fetched.add(deck());
  // As images they would all be parsed too, while Python is trying to start.
  for (const card of FACES)
    fetch(addressOf(card))
      .then((response) => response.blob())
      .catch(() => {});
}

/** @param {string} card */
const addressOf = (card) => `${CARDS_URL}/${deck()}/${card}.svg`;

/**
 * @param {Pick<Py.Face, "card" | "name" | "promoted">} card
 * @param {string} [label]
 */
export const face = (card, label = card.name) =>
  html`<img class="face" src=${addressOf(card.promoted ? `${card.card}-high` : card.card)} alt=${label} draggable="false" />`;

/**
 * @template {Py.Face} T
 * @param {T[]} cards
 */
export function sorted(cards) {
  const places = SUIT_PLACES[/** @type {keyof typeof SUIT_PLACES} */ (settings.suitOrder)];
  const direction = settings.rankOrder === "high-left" ? -1 : 1;
  return [...cards].sort(
    (a, b) => places[a.suit] - places[b.suit] || direction * (a.rank - b.rank),
  );
}
