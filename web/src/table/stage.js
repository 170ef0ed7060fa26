// The sound, the motion and the reactions of each event.

import { batch } from "@preact/signals-core";
import { announceRemark, react } from "./moments.js";
import { animate, gatherTrick } from "./motion.js";
import { playSound, sound } from "./sound.js";

/** @type {import("../game/showing.js").Stage} */
export const stage = {
  present(event, flight, draw) {
    sound(event);
    animate(event, flight, () =>
      batch(() => {
        react(event);
        announceRemark(event);
        draw();
      }),
    );
  },
  gather(state, flight) {
    if (flight) playSound("book");
    return gatherTrick(state, flight);
  },
};
