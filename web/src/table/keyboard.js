// Playing by keys: moving among the cards or bids, and keeping the focus where the next move is.

const ENABLED = '[data-move]:not([aria-disabled="true"])';

let isUsingKeys = false;
/** @type {Snapshot | null} */
let focusedFor = null;

/** @param {KeyboardEvent} event Sent to the group of cards or of bids. */
export function moveWithinGroup(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const group = /** @type {HTMLElement} */ (event.currentTarget);
  const controls = [...group.querySelectorAll("button")];
  const at = controls.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  const onward = [...controls.slice(at + 1), ...controls.slice(0, at + 1)];
  const typed = event.key.toUpperCase().replace("0", "N");
  const spelt = onward.filter(({ dataset }) => dataset.move?.toUpperCase().includes(typed));
  const next = {
    ArrowRight: onward[0],
    ArrowDown: onward[0],
    ArrowLeft: controls.at(Math.max(at, 0) - 1),
    ArrowUp: controls.at(Math.max(at, 0) - 1),
    Home: controls[0],
    End: controls.at(-1),
  }[event.key];
  const target = next ?? spelt.find((control) => control.matches(ENABLED)) ?? spelt[0];
  if (!target) return;
  event.preventDefault();
  target.focus();
}

/**
 * Bring the focus to the player's next move, unless they have taken it somewhere else.
 * @param {Snapshot} state
 */
export function followPlay(state) {
  const focused = document.activeElement;
  const isLost = focused === document.body;
  const isNewMatch = focusedFor !== null && state.id !== focusedFor.id;
  const isNewTurn = state.at !== focusedFor?.at && focused?.closest(".table");
  if (!isUsingKeys || !(isLost || isNewMatch || isNewTurn)) return;
  // A bid has no safe default, so its group takes the focus, and a stray Enter does nothing.
  const wanted = [".cover button", ".bids", ".outcome .primary", `.hand ${ENABLED}`];
  const target = wanted.map((selector) => document.querySelector(selector)).find(Boolean);
  if (target) focusedFor = state;
  const resting = target ?? (isLost ? document.querySelector(".table") : null);
  if (resting instanceof HTMLElement) resting.focus();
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
    // A held key would play card after card.
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
