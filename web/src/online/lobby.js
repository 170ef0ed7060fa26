// An online table's seats, link and switches: on the felt before the deal, and in a panel after it.

import { html, nothing, svg } from "lit-html";
import { today } from "../game/opening.js";
import { shown } from "../game/shown.js";
import { guidePanel } from "../table/guide.js";
import { askFirst, backOnePanel, closePanels, openPanel } from "../ui/dialog.js";
import { switchView } from "../ui/fields.js";
import { linkField } from "../ui/link.js";
import { HOST_HOLDS_CARDS } from "./arrival.js";
import { askToLeave, leave } from "./leaving.js";
import { redial, request, room, tableLink } from "./room.js";

/** @typedef {import("../ui/dialog.js").Panel} Panel */

const linkView = linkField();

export const deal = () => request("deal", { date: today() });

/** @param {number} seat @param {string} name */
function askToRemove(seat, name) {
  askFirst(
    `Remove ${name}?`,
    "Lock the table too, or they could come back from another browser.",
    "Remove",
    () => {
      request("remove", { seat });
      backOnePanel();
    },
  );
}

/** @param {Py.RoomTable} table */
const seatsView = ({ seats, you, is_host }) =>
  html`<ul class="matches sitters">
    ${seats.map(
      ({ name, note, status, is_open }, seat) =>
        html`<li class=${status}>
          <div><b>${name}</b> <small>${note}</small></div>
          ${is_open ? html`<button class=${you === null ? "primary" : ""} aria-label="Sit here: ${note}" @click=${() => request("sit", { seat })}>Sit here</button>` : nothing}
          ${is_host && status !== "free" && seat !== you ? html`<button aria-label="Remove ${name}" @click=${() => askToRemove(seat, name)}>Remove</button>` : nothing}
        </li>`,
    )}
  </ul>`;

/** @param {Py.RoomTable} table */
const switchesView = ({ you, is_host, agrees, all_agree, listed, locked }) => [
  you === null
    ? nothing
    : switchView(
        "Allow hints and undo",
        all_agree ? "Everyone agrees" : "Off until everyone agrees",
        agrees,
        (agrees) => request("agree", { agrees }),
      ),
  is_host
    ? [
        switchView(
          "List this table publicly",
          "Strangers can join, and will see your IP address",
          listed,
          (listed) => request("set", { listed }),
        ),
        switchView("Lock the table", "Nobody new can join", locked, (locked) =>
          request("set", { locked }),
        ),
      ]
    : html`<p class="small">${HOST_HOLDS_CARDS} Yours checks that no card changes after the deal.</p>`,
];

function invitationView() {
  const squares = room.qr.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<div class="invitation">
    <svg viewBox="0 0 ${room.qr.length} ${room.qr.length}" role="img" aria-label="The link as a QR code">
      ${svg`<path d=${squares.join("")}/>`}
    </svg>
    <div>${linkView("Invite your friends", tableLink(room.code))}</div>
  </div>`;
}

/** @param {Py.RoomTable} table */
function talkView({ phrases }) {
  /** @param {number} phrase */
  const say = (phrase) => {
    closePanels();
    request("say", { phrase });
  };
  return html`<div class="phrases" role="group" aria-label="Say">
    ${phrases.map((text, phrase) => html`<button @click=${() => say(phrase)}>${text}</button>`)}
  </div>`;
}

/** @param {Py.RoomTable} table */
const leaveView = ({ is_host }) =>
  html`<button @click=${askToLeave}>${is_host ? "Close the table" : "Leave"}</button>`;

/** @type {Panel} */
export const peoplePanel = {
  title: "Your table",
  view() {
    const table = room.view?.table;
    if (!table) return nothing;
    // The lobby behind it has the rest.
    if (!table.in_match) return talkView(table);
    return html`${talkView(table)} ${seatsView(table)} ${switchesView(table)} ${invitationView()}
      <div class="buttons">${leaveView(table)}</div>`;
  },
};

/** @param {Py.RoomTable} table */
function seatingView(table) {
  const { rules, you, is_host, seats, dealt } = table;
  const hasBots = seats.some((seat) => seat.status === "free");
  const isFull = !seats.some((seat) => seat.is_open);
  const guests =
    you !== null
      ? "Waiting for the host to deal."
      : isFull
        ? "Every seat is taken."
        : dealt
          ? "Take over from a bot."
          : "Choose a seat.";
  return html`<header>
      <h2 id="lobby-title">${rules.title}</h2>
      ${rules.changes ? html`<p class="small">${rules.changes}</p>` : nothing}
      <p role="status">${is_host ? "Deal when everyone is here." : guests}</p>
    </header>
    ${is_host ? invitationView() : nothing}
    ${seatsView(table)} ${switchesView(table)}
    <footer>
      ${leaveView(table)}
      <button @click=${() => openPanel(guidePanel())}>Rules</button>
      ${is_host ? html`<button class="primary" @click=${deal}>${hasBots ? "Deal with bots" : "Deal"}</button>` : nothing}
    </footer>`;
}

function unconnectedView() {
  const { view, trouble, save } = room;
  const title = view?.ending ? "Disconnected" : trouble ? "Can’t connect" : "Connecting…";
  const onward = save && !save.summary.result ? "Finish it with bots" : "Play with bots";
  return html`<header role="alert"><h2 id="lobby-title">${title}</h2><p>${view?.ending || trouble}</p></header>
    ${view?.ending || trouble ? nothing : html`<progress aria-label="Connecting"></progress>`}
    <footer>
      <button @click=${leave}>${onward}</button>
      ${trouble ? html`<button class="primary" @click=${redial}>Try again</button>` : nothing}
    </footer>`;
}

/** Whether the felt shows this instead of a match. */
const isInLobby = () => !shown.state || (Boolean(room.view?.ending) && !shown.state.result);

export function lobbyView() {
  if (!isInLobby()) return null;
  const table = room.view?.is_connected && room.view.table;
  return html`<section class="outcome lobby" aria-labelledby="lobby-title">
    ${table ? seatingView(table) : unconnectedView()}
  </section>`;
}

/** A line above the table while the connection is down. */
export function connectionView() {
  const { view, trouble } = room;
  const isCutOff = !view?.is_connected;
  if (shown.state?.result || (isCutOff ? isInLobby() : !trouble)) return nothing;
  return html`<div class="notice">
    <p>${trouble || "The host has dropped out. Reconnecting…"}</p>
    ${trouble && isCutOff ? html`<button @click=${redial}>Try again</button>` : nothing}
  </div>`;
}
