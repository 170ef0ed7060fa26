// The lines above the table, and in any open panel, that say what play is waiting for.

import { html, nothing } from "lit-html";
import { isBetweenHands, shown } from "../game/shown.js";
import { messages } from "../state/notices.js";
import { closePanels, openPanel } from "../ui/dialog.js";
import { moveOn } from "./entering.js";
import { goOnPanel } from "./leaving.js";
import { isInLobby } from "./lobby.js";
import { redial, request, room } from "./room.js";

const YOUR_TURN = "It’s your turn.";
const HURRY = "A bot will move for you in a few seconds.";

/** @param {string} text @param {...([string, () => unknown] | false | "")} actions */
const line = (text, ...actions) =>
  html`<div class="notice lasting">
    <p>${text}</p>
    ${actions.map((action) => (action ? html`<button @click=${action[1]}>${action[0]}</button>` : nothing))}
  </div>`;

/** @param {Py.RoomView} view */
function connectionLine({ is_connected, was_connected, successor, fresh_start, table }) {
  const { trouble, hasRelay } = room;
  if (successor) {
    const { name, code } = successor;
    return line(`${name} is hosting this match now.`, [`Join ${name}`, () => moveOn(code)]);
  }
  if (is_connected) return trouble ? line(trouble, ["Try again", redial]) : nothing;
  const isHostAway = hasRelay && (was_connected || trouble);
  const onward = shown.state?.result ? "" : ", so play waits";
  return line(
    isHostAway ? `${table?.host_name} is disconnected${onward}.` : trouble || "Connecting…",
    trouble && !hasRelay && ["Try again", redial],
    trouble && fresh_start && ["Go on without the host", () => openPanel(goOnPanel)],
  );
}

/** @param {Py.RoomView} view @param {Py.RoomTable} table */
function turnLine({ is_your_turn }, { is_idle, is_hurried }) {
  if (is_idle) return line("A bot is playing for you.", ["I’m back", () => request("back")]);
  if (is_hurried) return line(HURRY);
  return is_your_turn && isBetweenHands() ? line("It’s your turn in the next hand.") : nothing;
}

/** @param {Py.RoomVisitor} visitor */
const questionLine = ({ name, question }) =>
  line(
    question,
    ["Seat now", () => request("answer", { name, agrees: true })],
    ["Refuse", () => request("answer", { name, agrees: false })],
  );

export function bannerView() {
  const { view } = room;
  if (!view?.table) return nothing;
  if (isInLobby()) return view.is_connected ? connectionLine(view) : nothing;
  if (view.ending) return line(view.ending);
  const isPlaying = view.is_connected && !shown.state?.result;
  const asker = isPlaying && view.table.visitors.find(({ question }) => question);
  return [
    connectionLine(view),
    isPlaying ? turnLine(view, view.table) : nothing,
    asker ? questionLine(asker) : nothing,
  ];
}

/** A panel hides the table from the eye and from a screen reader, and the table goes on. */
export function panelCallView() {
  const { is_your_turn, table } = room.view ?? {};
  const call = is_your_turn ? `${YOUR_TURN} ${table?.is_hurried ? HURRY : ""}` : "";
  const text = table?.is_idle ? "A bot is playing for you." : call;
  return html`<div class="call" role="status">
    ${text ? line(text, ["Back to the table", closePanels]) : messages.toast && line(messages.toast)}
  </div>`;
}
