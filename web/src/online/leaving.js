// Leaving an online table for good.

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
  if (!game.state || game.state.result) leave();
  else if (room.view?.table?.is_host) {
    askFirst(
      "Close the table?",
      "Everyone gets the match so far, to finish with bots.",
      "Close it",
      leave,
    );
  } else
    askFirst(
      "Leave the table?",
      "A bot takes your seat, and the match won’t be in your History.",
      "Leave",
      leave,
    );
}
