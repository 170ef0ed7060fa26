// Where each seat is drawn.

/** @type {Record<number, string[]>} Clockwise from the player's. */
const PLACES = {
  2: ["south", "north"],
  3: ["south", "west", "east"],
  4: ["south", "west", "north", "east"],
  5: ["south", "west", "northwest", "northeast", "east"],
};

/** @param {{seats: unknown[], player: number}} state @param {number} seat */
export const placeOf = ({ seats, player }, seat) => PLACES[seats.length].at(seat - player) ?? "";

/** @param {string} name */
export const shortName = (name) => (name === "Northwest" ? "NW" : name);
