// Any module changes its own state and then calls `redraw`. The whole page is a function of them.

let paint = () => {};

/** @param {() => void} painter */
export function onRedraw(painter) {
  paint = painter;
}

export const redraw = () => paint();
