// Leaving an online table for good, and going on without its host.

import { html } from "lit-html";
import { newMatch, openStored, resume } from "../game/opening.js";
import { shown } from "../game/shown.js";
import { notify } from "../state/notices.js";
import { askFirst, closePanels } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { row } from "../ui/rows.js";
import { hangUp, moveOn, retire } from "./entering.js";
import { request, room } from "./room.js";

/** Give up the seat. An unfinished match goes on against bots. */
export async function leave() {
  closePanels();
  if (!room.view?.ending) await request("leave");
  const { code, view, save } = room;
  hangUp();
  retire(code);
  if (save && !save.summary.result) {
    await openStored(save.id);
    notify(
      "table",
      "You are no longer at the online table. You can finish its match here, with bots.",
    );
  } else if (save || !view?.table?.in_match) await resume();
  else await newMatch({ rules: view.table.rules.rules, isAlone: true });
}

export function askToLeave() {
  if (!shown.state || shown.state.result) {
    leave();
  } else if (room.view?.table?.is_host) {
    const cost = "Everyone gets the match so far, to finish with bots.";
    askFirst("Close the table?", cost, "Close it", leave);
  } else {
    const cost = "A bot takes your seat. Any hands that have been scored stay in your History.";
    askFirst("Leave the table?", cost, "Leave", leave);
  }
}

/** @type {import("../ui/dialog.js").Panel} */
export const goOnPanel = {
  title: "Go on without the host",
  view() {
    const { view, hasRelay } = room;
    const [host, next] = [view?.table?.host_name, view?.successor];
    if (view?.is_connected) {
      return html`<p>${host} is back, so there is no need.</p>
        <div class="buttons"><button class="primary" @click=${closePanels}>Back to the table</button></div>`;
    }
    return html`<p>${view?.fresh_start}</p>
      <div class="rows">
        ${
          next
            ? row(icon.invite, `Join ${next.name}, who is hosting it now`, () => moveOn(next.code))
            : row(icon.invite, "Host it on this device", () => moveOn(), hasRelay)
        }
        ${row(icon.alone, "Go on alone, with bots", leave)}
        ${row(icon.back, `Keep waiting for ${host}`, closePanels)}
      </div>`;
  },
};
