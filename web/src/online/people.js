// An online table's seats, link, switches and talk. The lobby shows them, and so does a panel in play.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { askFirst, backOnePanel, closePanels } from "../ui/dialog.js";
import { switchView } from "../ui/fields.js";
import { linkField } from "../ui/link.js";
import { personsPortrait, portrait } from "../ui/portraits.js";
import { askToLeave } from "./leaving.js";
import { tableLink } from "./links.js";
import { request, room } from "./room.js";

const linkView = linkField();

/** @param {string} name */
function removeButton(name) {
  const remove = () => {
    request("remove", { name });
    backOnePanel();
  };
  const cost = "Lock the table too, or they could come back from another browser.";
  const ask = () => askFirst(`Remove ${name}?`, cost, "Remove", remove);
  return html`<button aria-label="Remove ${name}" @click=${ask}>Remove</button>`;
}

/** @param {Py.RoomTable} table */
export const seatsView = ({ seats, visitors, you, is_host }) =>
  html`<ul class="matches sitters">
    ${seats.map(
      ({ name, note, status, is_open, compass, portrait: chosen }, seat) =>
        html`<li class=${status}>
          ${portrait(status === "free" ? compass : personsPortrait(chosen, compass))}
          <div><b>${name}</b> <small>${note}</small></div>
          ${is_open ? html`<button class=${you === null ? "primary" : ""} aria-label="Sit here: ${note}" @click=${() => request("sit", { seat })}>Sit here</button>` : nothing}
          ${is_host && status !== "free" && seat !== you ? removeButton(name) : nothing}
        </li>`,
    )}
    ${visitors.map(
      ({ name, question }) =>
        html`<li>
          <i class="portrait"></i>
          <div><b>${name}</b> <small>${question ? "waiting for the next deal" : "here, with no seat"}</small></div>
          ${removeButton(name)}
        </li>`,
    )}
  </ul>`;

/** @param {Py.RoomTable} table */
function clockView({ clock, clocks }) {
  /** @param {import("../ui/fields.js").Change} event */
  const set = (event) => request("set", { clock: Number(event.target.value) });
  return html`<label class="setting">
    <span>Turn clock <small>A bot moves for anyone who takes longer</small></span>
    <select @change=${set}>
      ${clocks.map((seconds) => html`<option value=${seconds} .selected=${seconds === clock}>${seconds ? `${seconds} seconds` : "Off"}</option>`)}
    </select>
  </label>`;
}

/** @param {Py.RoomTable} table */
const hostsSwitches = (table) => [
  clockView(table),
  switchView(
    "List this table publicly",
    "Lets strangers join, without seeing your IP address",
    table.listed,
    (listed) => request("set", { listed }),
  ),
  switchView("Lock the table", "Keeps anyone new from joining", table.locked, (locked) =>
    request("set", { locked }),
  ),
];

/** @param {Py.RoomTable} table */
export function switchesView(table) {
  const { you, is_host, agrees, all_agree, clock } = table;
  const help = switchView(
    "Allow hints and undo",
    all_agree ? "Everyone agrees" : "Off until everyone agrees",
    agrees,
    (agrees) => request("agree", { agrees }),
  );
  const clockNote =
    !is_host && clock ? `A bot moves for anyone who takes over ${clock} seconds. ` : "";
  return html`${you === null ? nothing : help} ${is_host ? hostsSwitches(table) : nothing}
    <p class="small route">${clockNote}${room.route}</p>`;
}

/** @param {string} link */
function qrView(link) {
  const rows = room.visit?.kit.network.qrCode(link, { border: 3 }).data ?? [];
  const squares = rows.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg viewBox="0 0 ${rows.length} ${rows.length}" role="img" aria-label="The link as a QR code">
    ${svg`<path d=${squares.join("")}/>`}
  </svg>`;
}

export function invitationView() {
  const link = tableLink({ code: room.code, seat: room.offeredSeat });
  return html`<div class="invitation">
    ${guard([link], () => qrView(link))}
    <div>${linkView("Invite your friends", link)}</div>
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
export const leaveView = ({ is_host }) =>
  html`<button @click=${askToLeave}>${is_host ? "Close the table" : "Leave"}</button>`;

/** @type {import("../ui/dialog.js").Panel} */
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

/** @type {import("../ui/dialog.js").Panel} */
export const invitationPanel = {
  title: "Invite friends",
  view() {
    const { locked, in_match, is_host } = room.view?.table ?? {};
    const when = `A friend takes over from a bot at the next deal, or sooner if ${is_host ? "you agree" : "the host agrees"}.`;
    const note = locked ? "The table is locked, so nobody new can join." : in_match ? when : "";
    return html`${invitationView()}<p class="small">${note}</p>`;
  },
};
