// The public list. It is kept nowhere: each listed host tells each visitor about its own table.

import { channel, meet } from "./meeting.js";

const ROOM = "open-tables";
const MOST_BYTES = 1000;
const MOST_HOSTS = 50;
const MOST_UPDATES = 200;

/** @type {{room: import("trystero").Room, send: (text: string) => unknown} | null} */
let stall = null;
let advertised = "";

/**
 * @param {Servers} servers
 * @param {string} listing Empty, to leave the list.
 */
export function advertise(servers, listing) {
  if (listing === advertised) return;
  advertised = listing;
  if (!listing) {
    stall?.room.leave();
    stall = null;
  } else if (stall) {
    stall.send(listing);
  } else {
    const room = meet(servers, ROOM, { passive: true }); // Passive peers don't connect to each other.
    const send = channel(room, "listing", 0, () => {});
    room.onPeerJoin = (peer) => send(advertised, peer);
    stall = { room, send };
  }
}

/**
 * @param {Servers} servers
 * @param {(host: string, listing: string) => void} report An empty listing has been withdrawn.
 * @returns {() => Promise<void>} Stops looking.
 */
export function browse(servers, report) {
  const room = meet(servers, ROOM);
  /** @type {Map<string, number>} */
  const updates = new Map();
  channel(room, "listing", MOST_BYTES, (listing, host) => {
    const count = updates.get(host) ?? 0;
    if (count >= MOST_UPDATES || (!count && updates.size >= MOST_HOSTS)) return;
    updates.set(host, count + 1);
    report(host, listing);
  });
  room.onPeerLeave = (host) => updates.delete(host) && report(host, "");
  return room.leave;
}
