// Taking in what Python has made of each message at an online table.

import { clearTable, nudge } from "../game/flow.js";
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
export async function takeIn({ room: view, notices, talk, save }, isTicketStored) {
  if (isTicketStored) dismiss("ticket");
  else notify("ticket", "Storage is blocked or full, so a reload would lose your seat.");
  if (!isLocal() && view.table && !view.table.in_match) clearTable(view.table.rules);
  const isWell = view.is_connected && !view.table?.is_host;
  change(room, { view, trouble: isWell ? "" : room.trouble, save: save ?? room.save });
  notices.forEach(toast);
  talk.forEach(hear);
  nudge();
  if (save) await absorb(save, Date.now);
}
