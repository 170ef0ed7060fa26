// Taking in what Python has made of each message at an online table.

import { clearTable, nudge, perform } from "../game/flow.js";
import { isLocal } from "../game/game.js";
import { isBetweenHands, shown } from "../game/shown.js";
import { announce, dismiss, notify, toast } from "../state/notices.js";
import { change } from "../state/reactive.js";
import { absorb } from "../storage/library.js";
import { room } from "./room.js";

const TALK_MS = 4000;

/** @param {Py.Said} said */
function hear(said) {
  const { name, phrase } = said;
  if (!shown.state || isBetweenHands()) return toast(`${name}: ${phrase}`);
  room.talk = [...room.talk, said];
  announce(`${name} says: ${phrase}`);
  setTimeout(() => change(room, { talk: room.talk.filter((each) => each !== said) }), TALK_MS);
}

/**
 * @param {Py.RoomReply} reply
 * @param {boolean} isTicketStored
 */
export async function takeIn({ room: view, notices, alert, talk, save }, isTicketStored) {
  if (isTicketStored) dismiss("ticket");
  else notify("ticket", "Storage is blocked or full, so a reload would lose your seat.");
  if (!isLocal() && room.view?.table?.in_match && !view.table?.in_match) backToLobby();
  const hasConnected = view.is_connected && !room.view?.is_connected;
  change(room, { view, trouble: hasConnected ? "" : room.trouble });
  if (notices.length) toast(notices.join(" "));
  if (alert) notify("table", alert);
  talk.forEach(hear);
  nudge();
  if (!save) return;
  const kept = await absorb(save, Date.now);
  if (room.view?.table?.in_match) room.save = kept.save;
}

/** In its turn, since the last trick may still be on its way to the screen. */
function backToLobby() {
  room.save = null;
  perform(async () => {
    clearTable(room.view?.table?.rules ?? null);
    return null;
  });
}
