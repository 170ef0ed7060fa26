// What the felt shows at an online table when there is no match on it.

import { html, nothing } from "lit-html";
import { today } from "../game/identity.js";
import { shown } from "../game/shown.js";
import { guidePanel } from "../table/guide.js";
import { openPanel, topPanel } from "../ui/dialog.js";
import { comeBack } from "./entering.js";
import { leave } from "./leaving.js";
import { invitationPanel, invitationView, leaveView, seatsView, switchesView } from "./people.js";
import { redial, request, room } from "./room.js";

export const deal = () => request("deal", { date: today() });

/** @param {Py.RoomTable} table */
function seatingView(table) {
  const { rules, is_host, status, deal_label } = table;
  return html`<header>
      <h2 id="lobby-title">${rules.title}</h2>
      ${rules.changes ? html`<p class="small">${rules.changes}</p>` : nothing}
      <p role="status">${status}</p>
    </header>
    ${is_host && topPanel() !== invitationPanel ? invitationView() : nothing}
    ${seatsView(table)} ${switchesView(table)}
    <footer>
      ${leaveView(table)}
      <button @click=${() => openPanel(guidePanel())}>Rules</button>
      ${is_host ? html`<button class="primary" @click=${deal}>${deal_label}</button>` : nothing}
    </footer>`;
}

function unconnectedView() {
  const { view, trouble, save, code } = room;
  const { ending, is_closed } = view ?? {};
  const waiting = trouble ? "Can’t connect" : "Connecting…";
  const title = is_closed ? "Table closed" : ending ? "Not at the table" : waiting;
  const onward = save && !save.summary.result ? "Finish it with bots" : "Play with bots";
  const retry = ending ? () => comeBack(code) : redial;
  return html`<header role="alert"><h2 id="lobby-title">${title}</h2><p>${ending || trouble}</p></header>
    ${ending || trouble ? nothing : html`<progress aria-label="Connecting"></progress>`}
    <footer>
      <button @click=${leave}>${onward}</button>
      ${(ending || trouble) && !is_closed ? html`<button class="primary" @click=${retry}>Try again</button>` : nothing}
    </footer>`;
}

export function isInLobby() {
  const { table, ending } = room.view ?? {};
  return !shown.state || !table?.in_match || (Boolean(ending) && !shown.state.result);
}

export function lobbyView() {
  if (!isInLobby()) return null;
  const table = room.view?.is_connected && room.view.table;
  return html`<section class="outcome lobby" aria-labelledby="lobby-title">
    ${table ? seatingView(table) : unconnectedView()}
  </section>`;
}
