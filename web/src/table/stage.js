// The sound and the motion of each event.

import { animate, gatherTrick } from "./motion.js";
import { sound } from "./sound.js";

/** @type {import("../game/showing.js").Stage} */
export const stage = {
  present(event, flight, draw) {
    sound(event);
    animate(event, flight, draw);
  },
  gather: gatherTrick,
};
