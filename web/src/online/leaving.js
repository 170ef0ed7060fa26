// Leaving an online table for good, or for a while.

import { game } from "../game/game.js";
import { openSave, resume } from "../game/opening.js";
import { askFirst, closePanels } from "../panels/dialog.js";
import { readTicket, writeTicket } from "../storage/tickets.js";
import { hangUp, request, room } from "./room.js";

/** Give up the seat. A match that the host has closed early goes on against bots. */
export async function leave() {
  closePanels();
  const { code, view } = room;
  if (!view?.ending) await request("leave");
  const [{ save }, kept] = [room, readTicket(code)];
  await hangUp();
  if (kept) writeTicket(code, { ...kept, isLive: false });
  await (save && !save.summary.result ? openSave(save) : resume());
}

export function askToLeave() {
  if (!game.state || game.state.result) {
    leave();
  } else if (room.view?.table?.is_host) {
    const cost = "Everyone gets the match so far, to finish with bots.";
    askFirst("Close the table?", cost, "Close it", leave);
  } else {
    const cost = "A bot takes your seat, and the match won’t be in your History.";
    askFirst("Leave the table?", cost, "Leave", leave);
  }
}

function costOfSteppingAway() {
  if (room.view?.table?.is_host) return "The table stops for everyone until you rejoin it.";
  if (game.state?.result) return "The others may start the next match without you.";
  return "Your seat is kept, and a bot stands in until you rejoin.";
}

/**
 * Opening another match takes the player from an online table, so there it is asked about first.
 * @param {() => unknown} open
 */
export function awayFromTable(open) {
  const go = () => {
    closePanels();
    open();
  };
  if (!room.code || room.view?.ending) go();
  else askFirst("Step away from this table?", costOfSteppingAway(), "Step away", go);
}
