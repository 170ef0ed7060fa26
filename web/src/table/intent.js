// From a tap, a click or a key to a move: lifting a card, confirming a bid, or hearing why not.

import { play } from "../game/actions.js";
import { isLegal, shown } from "../game/shown.js";
import { announce } from "../state/notices.js";
import { change, reactive } from "../state/reactive.js";
import { changeSettings, settings } from "../storage/settings.js";
import { pointerOf } from "./taps.js";

/** @typedef {{lifted?: string, confirming?: Py.Bid, objection?: string, group?: string}} Intent */

const latest = reactive({ intent: /** @type {Intent} */ ({}), at: "", warning: "", warnedAt: "" });

/** @returns {Intent} What the player has half done. It lapses when the table moves on. */
export const intent = () => (latest.at === moment() ? latest.intent : {});

/** Being stopped by the coach puts a lifted card back too. */
const moment = () => `${shown.state?.at} ${shown.hint?.stopped ?? ""}`;

/** @param {Intent} intent */
export function intend(intent) {
  change(latest, { intent, at: moment() });
}

/** Enter makes a bid at once, so its warning is shown as soon as the keyboard reaches it. */
export function watchFocus() {
  addEventListener("focusin", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const bid = shown.state?.bids.find(({ move }) => move === target.dataset.move);
    const warning = (target.matches(":focus-visible") && bid?.warning) || "";
    change(latest, { warning, warnedAt: warning && shown.state?.at });
  });
}

export const warningInFocus = () =>
  latest.warnedAt === shown.state?.at && !intent().confirming ? latest.warning : "";

/** The tip for this turn, if one fits that has not been shown. */
export function currentTip() {
  const seen = settings.tipsSeen.split(" ");
  return settings.tips ? shown.state?.tips.find((tip) => !seen.includes(tip.id)) : undefined;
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
  const { state } = shown;
  if (!state || shown.isWaiting) return;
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
 * @param {Py.Bid} bid
 * @param {MouseEvent} event
 */
export function chooseBid(bid, event) {
  const pointer = pointerOf(event);
  const question = (pointer && bid.warning) || (pointer === "touch" && bid.question);
  if (!question) return commit(bid.move);
  announce(`Bid ${bid.name}? ${question}`);
  intend({ confirming: bid });
}
