// All that the rest of the page sees of online play.

import { html, nothing } from "lit-html";
import { openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { row } from "../ui/rows.js";
import { hostPanel } from "./arrival.js";
import { finderPanel } from "./finder.js";
import { askToLeave, leave } from "./leaving.js";
import { connectionView, deal, lobbyView, peoplePanel } from "./lobby.js";
import { room } from "./room.js";
import { online } from "./servers.js";

const endingView = () =>
  html`<button @click=${leave}>Leave</button>
    ${room.view?.table?.is_host ? html`<button class="primary" @click=${deal}>Play again</button>` : nothing}`;

/** @returns {import("../table/venue.js").Venue | null} Null when this page is at no online table. */
export function onlineVenue() {
  if (!room.code) return null;
  const isSeated = (room.view?.table?.you ?? null) !== null;
  return {
    lobby: lobbyView,
    banner: connectionView,
    ending: endingView,
    saidBy: (seat) => room.talk.findLast((said) => said.seat === seat)?.phrase,
    openSeats: isSeated ? () => openPanel(peoplePanel) : null,
    askToLeave,
  };
}

/** @param {boolean} isEnabled The menu's ways in. */
export const onlineRows = (isEnabled) =>
  online.isOffered
    ? [
        row(icon.invite, "Play with friends", () => openPanel(hostPanel()), isEnabled),
        row(icon.find, "Find a table", () => openPanel(finderPanel()), isEnabled),
      ]
    : nothing;
