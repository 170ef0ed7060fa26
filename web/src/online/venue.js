// All that the rest of the page sees of online play.

import { html, nothing } from "lit-html";
import { openPanel } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { row } from "../ui/rows.js";
import { hostPanel, pastePanel } from "./arrival.js";
import { bannerView, panelCallView } from "./banner.js";
import { finderPanel } from "./finder.js";
import { askToLeave, leave } from "./leaving.js";
import { deal, lobbyView } from "./lobby.js";
import { invitationPanel, peoplePanel } from "./people.js";
import { playNowPanel } from "./play-now.js";
import { room } from "./room.js";
import { online } from "./servers.js";

const endingView = () =>
  html`<button @click=${leave}>Leave</button>
    ${room.view?.table?.is_host && !room.view.ending ? html`<button class="primary" @click=${deal}>Play again</button>` : nothing}`;

/** @returns {import("../table/venue.js").Venue | null} Null when this page is at no online table. */
export function onlineVenue() {
  if (!room.code) return null;
  const isSeated = (room.view?.table?.you ?? null) !== null;
  return {
    lobby: lobbyView,
    banner: bannerView,
    call: panelCallView,
    ending: endingView,
    saidBy: (seat) => room.talk.findLast((said) => said.seat === seat)?.phrase,
    openSeats: isSeated ? () => openPanel(peoplePanel) : null,
    askToLeave,
  };
}

/** @param {number} [seat] A bot's, which the link then offers. */
function invite(seat) {
  if (room.code) room.offeredSeat = seat;
  openPanel(room.code ? invitationPanel : hostPanel(seat));
}

/** @returns {import("../table/venue.js").Invite} */
export const inviting = () => (online.isOffered && !room.view?.ending ? invite : null);

/** @param {boolean} isEnabled The home screen's rows. */
export const friendsWays = (isEnabled) => [
  inviting() ? row(icon.invite, "Invite friends", () => invite(), isEnabled) : nothing,
  isFreeToJoin()
    ? row(icon.link, "Join by link", () => openPanel(pastePanel()), isEnabled)
    : nothing,
];

/** @param {boolean} isEnabled */
export const strangersWays = (isEnabled) =>
  isFreeToJoin()
    ? [
        row(icon.now, "Play now", () => openPanel(playNowPanel()), isEnabled),
        row(icon.find, "Find a table", () => openPanel(finderPanel()), isEnabled),
      ]
    : [];

const isFreeToJoin = () => online.isOffered && !room.code;
