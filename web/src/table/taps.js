// Drops taps that were meant for something which is no longer under the finger.

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 40;
const REACTION_MS = 250; // Nobody can aim at a screen that has been up for less.
const PASSING_MS = 800; // Nobody hands a device over in less.

let screen = { name: "", position: "", since: 0 };
let press = { screen, kind: "", time: 0 };
let burstBegunOn = screen; // Where a run of quick presses began.
let accepted = { screen, time: Number.NEGATIVE_INFINITY, x: 0, y: 0 };

/**
 * @param {string} name Changes when different controls come on show.
 * @param {string} position Changes with every move.
 */
export function setScreen(name, position) {
  if (name !== screen.name) screen = { name, position, since: performance.now() };
  else if (position !== screen.position) screen = { ...screen, position };
}

/**
 * @param {MouseEvent} click
 * @returns {"touch" | "mouse" | null} Null for the keyboard, and for most screen readers.
 */
export function pointerOf(click) {
  if (click.detail === 0) return null;
  return press.kind === "mouse" ? "mouse" : "touch";
}

/** @param {MouseEvent} click */
function isStray(click) {
  if (press.screen.name !== screen.name) return true;
  if (isWithin(click, ".cover")) {
    return press.time - screen.since < PASSING_MS || burstBegunOn.name !== screen.name;
  }
  if (press.kind !== "mouse" && press.time - screen.since < REACTION_MS) return true;
  const isNear = Math.hypot(click.x - accepted.x, click.y - accepted.y) < DOUBLE_TAP_PIXELS;
  const isRepeat = isNear && press.time - accepted.time < DOUBLE_TAP_MS;
  // A row that is deleted or restored makes way for the next.
  if (isRepeat && isWithin(click, ".matches")) return true;
  const isMove = isWithin(click, "[data-move]");
  // Tapping Undo twice is meant. The second half of a double tap on a move or a screen is not.
  if (isMove) return press.screen !== screen || (isRepeat && accepted.screen !== screen);
  return isRepeat && accepted.screen.name !== screen.name && !isWithin(click, ".tools");
}

/**
 * @param {MouseEvent} click
 * @param {string} selector
 */
const isWithin = ({ target }, selector) =>
  target instanceof Element && Boolean(target.closest(selector));

export function guardTaps() {
  const first = { capture: true };
  addEventListener(
    "pointerdown",
    (event) => {
      if (event.timeStamp - press.time >= DOUBLE_TAP_MS) burstBegunOn = screen;
      press = { screen, kind: event.pointerType, time: event.timeStamp };
    },
    first,
  );
  addEventListener(
    "click",
    (click) => {
      if (!pointerOf(click)) return;
      if (isStray(click)) {
        click.preventDefault();
        click.stopPropagation();
      } else {
        accepted = { screen, time: click.timeStamp, x: click.x, y: click.y };
      }
    },
    first,
  );
}
