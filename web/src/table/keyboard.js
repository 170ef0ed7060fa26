// Playing by keys: moving among the cards or bids, and keeping the focus where the next move is.

import { shown } from "../game/shown.js";

const ENABLED = '[data-move]:not([aria-disabled="true"])';

let isUsingKeys = false;
/** @type {Py.Snapshot | null} */
let focusedFor = null;

const SAME_NUMBER_MS = 2000;

/** The last key, if it began a number, and what then had the focus. */
let firstDigit = { key: "", time: 0, on: /** @type {Element | null} */ (null) };

/** @param {KeyboardEvent} event A slow "10" is still ten, since a stray zero would bid Nil. */
function isSecondDigit({ key, timeStamp }) {
  if (!firstDigit.key || firstDigit.on !== document.activeElement) return false;
  const isSoon = timeStamp - firstDigit.time < SAME_NUMBER_MS;
  return firstDigit.key === "1"
    ? key === "0" || (isSoon && /^\d$/.test(key))
    : key === "0" && isSoon;
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} [group] Of cards or of bids.
 */
export function moveWithinGroup(event, group = /** @type {HTMLElement} */ (event.currentTarget)) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
  focusedFor = shown.state;
  const controls = [...group.querySelectorAll("button")];
  const at = controls.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  const onward = [...controls.slice(at + 1), ...controls.slice(0, at + 1)];
  const typed = isSecondDigit(event) ? firstDigit.key + event.key : event.key.toUpperCase();
  const next = {
    ArrowRight: onward[0],
    ArrowDown: onward[0],
    ArrowLeft: controls.at(Math.max(at, 0) - 1),
    ArrowUp: controls.at(Math.max(at, 0) - 1),
    Home: controls[0],
    End: controls.at(-1),
  }[event.key];
  const target = next ?? (group.matches(".bids") ? bidTyped : cardTyped)(typed, onward, group);
  if (target) event.preventDefault();
  target?.focus();
  const key = /^[1-9]$/.test(typed) ? typed : "";
  firstDigit = { key, time: event.timeStamp, on: document.activeElement };
}

/** @typedef {(typed: string, controls: HTMLElement[], group: HTMLElement) => HTMLElement | undefined} Finder */

/** @type {Finder} A number that is not on offer leaves no bid under Enter. */
function bidTyped(typed, controls, group) {
  /** @param {(move: string) => boolean} fits */
  const find = (fits) => controls.find(({ dataset }) => fits(dataset.move?.toUpperCase() ?? ""));
  if (!/^\d+$/.test(typed)) return find((move) => move.startsWith(typed));
  return find((move) => move.split("+")[0] === typed || (typed === "0" && move === "NIL")) ?? group;
}

/** @type {Finder} */
function cardTyped(typed, controls) {
  const letter = typed === "10" ? "T" : typed;
  const spelt = controls.filter(({ dataset }) => dataset.move?.includes(letter));
  return spelt.find((control) => control.matches(ENABLED)) ?? spelt[0];
}

/**
 * Bring the focus to the player's next move, unless they have taken it somewhere else.
 * @param {Py.Snapshot} state
 */
export function followPlay(state) {
  const focused = document.activeElement;
  const isLost = focused === document.body;
  const isNewMatch = focusedFor !== null && state.id !== focusedFor.id;
  const isNewTurn = state.at !== focusedFor?.at && focused?.closest(".table, .onward");
  if (!isUsingKeys || !(isLost || isNewMatch || isNewTurn)) return;
  // A bid or a cover has no safe default, so its group takes the focus: a stray Enter does nothing.
  const wanted = [".cover", ".bids", ".outcome .primary", `.hand ${ENABLED}`, ".onward.on"];
  const target = wanted.map((selector) => document.querySelector(selector)).find(Boolean);
  if (target) focusedFor = state;
  const resting = target ?? (isLost ? document.querySelector(".table") : null);
  if (resting instanceof HTMLElement) resting.focus();
}

/** @param {KeyboardEvent} event The first key of a visit finds the focus nowhere. */
function sendToTheMoves(event) {
  if (event.target !== document.body || !shown.state || !/^(\w|Arrow\w+)$/.test(event.key)) return;
  followPlay(shown.state);
  const group = document.activeElement?.closest(".bids, .hand");
  if (group instanceof HTMLElement && event.key.length === 1) moveWithinGroup(event, group);
}

export function watchKeys() {
  addEventListener("pointerdown", () => {
    isUsingKeys = false;
  });
  addEventListener(
    "click",
    ({ detail }) => {
      isUsingKeys ||= detail === 0;
    },
    { capture: true },
  );
  addEventListener("keydown", (event) => {
    isUsingKeys = true;
    sendToTheMoves(event);
    // A held key would play card after card.
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
