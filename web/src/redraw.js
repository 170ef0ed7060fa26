// Any module changes its own state and then calls `redraw`. The whole page is a function of them.

/** @type {(() => void)[]} */
const painters = [];

/** @param {() => void} paint */
export function onRedraw(paint) {
  painters.push(paint);
}

export function redraw() {
  for (const paint of painters) paint();
}
