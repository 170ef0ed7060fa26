// How long things take at each speed, and waits that the player can cut short.

import { settings } from "../storage/settings.js";

/** In milliseconds: a card's flight, a bot's pause, and how long a finished trick stays. */
const PACES = {
  slow: { flight: 330, pause: 900, trick: 1800 },
  normal: { flight: 220, pause: 420, trick: 800 },
  fast: { flight: 150, pause: 130, trick: 500 },
  instant: { flight: 0, pause: 0, trick: 0 },
};

/** @param {boolean} [isHurried] Whether the moves are ones that nobody needs to watch. */
export function pace(isHurried = false) {
  return PACES[isHurried && settings.speed !== "instant" ? "fast" : settings.speed];
}

let endWait = () => {};

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function wait(milliseconds) {
  return new Promise((resolve) => {
    endWait = resolve;
    if (milliseconds > 0) setTimeout(resolve, milliseconds);
    else resolve();
  });
}

export const skipWait = () => endWait();
