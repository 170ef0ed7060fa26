// Asking before another match is opened, when leaving this one has a cost.

import { live } from "../game/game.js";
import { askFirst, closePanels } from "./dialog.js";

/** @param {() => unknown} open */
export function awayFromTable(open) {
  const go = () => {
    closePanels();
    open();
  };
  const cost = live.game.costOfLeaving;
  if (cost) askFirst("Step away from this table?", cost, "Step away", go);
  else go();
}
