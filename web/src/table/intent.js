// From a tap, a click or a key to a move: lifting a card, confirming a bid, or hearing why not.

import { game, isLegal, play } from "../game/game.js";
import { announce } from "../notices.js";
import { redraw } from "../redraw.js";
import { changeSettings, settings } from "../storage/settings.js";
import { pointerOf } from "./taps.js";

/** @typedef {{lifted?: string, confirming?: Bid, objection?: string}} Intent */

/** @type {Intent & {at?: string}} */
let latest = {};

/** @returns {Intent} What the player has half done. It lapses when the table moves on. */
export const intent = () => (latest.at === game.state?.at ? latest : {});

/** @param {Intent} next */
export function intend(next) {
  latest = { ...next, at: game.state?.at };
  redraw();
}

/** The tip for this turn, if one fits that has not been shown. */
export function currentTip() {
  const seen = settings.tipsSeen.split(" ");
  return settings.tips ? game.state?.tips.find((tip) => !seen.includes(tip.id)) : undefined;
}

/** @param {string} move */
export function commit(move) {
  const tip = isLegal(move) && currentTip();
  play(move);
  if (tip) changeSettings({ tipsSeen: `${settings.tipsSeen} ${tip.id}`.trim() });
}

/**
 * @param {string} card
 * @param {MouseEvent} event
 */
export function chooseCard(card, event) {
  const { state } = game;
  if (!state || game.isWaiting) return;
  if (!isLegal(card)) {
    const objection = state.objections[card];
    announce(objection ?? "It is not your turn.");
    return intend({ objection });
  }
  const liftsFirst = pointerOf(event) === "touch" && !settings.oneTap;
  if (!liftsFirst || intent().lifted === card) return commit(card);
  announce(`Lifted. Tap it again to ${state.phase} it.`);
  intend({ lifted: card });
}

/**
 * @param {Bid} bid
 * @param {MouseEvent} event
 */
export function chooseBid(bid, event) {
  const pointer = pointerOf(event);
  const question = (pointer && bid.warning) || (pointer === "touch" && bid.question);
  if (!question) return commit(bid.move);
  announce(`Bid ${bid.name}? ${question}`);
  intend({ confirming: bid });
}
