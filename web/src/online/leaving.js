// Leaving an online table for good.

import { openStored, resume } from "../game/opening.js";
import { shown } from "../game/shown.js";
import { readTicket, writeTicket } from "../storage/tickets.js";
import { askFirst, closePanels } from "../ui/dialog.js";
import { hangUp } from "./entering.js";
import { request, room } from "./room.js";

/** Give up the seat. A match that the host has closed early goes on against bots. */
export async function leave() {
  closePanels();
  const { code, view } = room;
  if (!view?.ending) await request("leave");
  const [{ save }, kept] = [room, readTicket(code)];
  await hangUp();
  if (kept) writeTicket(code, { ...kept, isLive: false });
  await (save && !save.summary.result ? openStored(save.id) : resume());
}

export function askToLeave() {
  if (!shown.state || shown.state.result) {
    leave();
  } else if (room.view?.table?.is_host) {
    const cost = "Everyone gets the match so far, to finish with bots.";
    askFirst("Close the table?", cost, "Close it", leave);
  } else {
    const cost = "A bot takes your seat, and the match won’t be in your History.";
    askFirst("Leave the table?", cost, "Leave", leave);
  }
}
