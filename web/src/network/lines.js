// The lines between a table's host and its guests.

import { proofFor, provesHost } from "./identity.js";
import { channel, meet } from "./meeting.js";

const SHORT = 2000;
const LONG = Number.POSITIVE_INFINITY;
const MOST_UNREAD = 100; // Python limits the rate. This keeps a flood from queueing up for it.

/**
 * @typedef {{met(): unknown, hear(text: string, peer: string): Promise<unknown>, lost(peer?: string): unknown}} Report
 * @typedef {{send(text: string, peer: string): Promise<void>, leave(): Promise<void>, isBlocked?: boolean}} Line
 */

/**
 * @param {Report} report
 * @returns {(text: string, peer: string) => Promise<void>}
 */
function listener(report) {
  /** @type {Map<string, number>} */
  const unread = new Map();
  return async (text, peer) => {
    const count = unread.get(peer) ?? 0;
    if (count >= MOST_UNREAD) return;
    unread.set(peer, count + 1);
    await report.hear(text, peer);
    unread.set(peer, (unread.get(peer) ?? 1) - 1);
  };
}

/**
 * @param {Servers} servers
 * @param {string} code
 * @param {HostKeys} keys
 * @param {Report} report
 * @returns {Line}
 */
export function hostLine(servers, code, keys, report) {
  const room = meet(servers, code);
  const prove = channel(room, "proof", 0, () => {});
  room.onPeerJoin = async (peer) => prove(await proofFor(keys, room.getPeers()[peer]), peer);
  room.onPeerLeave = (peer) => report.lost(peer);
  return { send: channel(room, "table", SHORT, listener(report)), leave: room.leave };
}

/**
 * @param {Servers} servers
 * @param {string} code
 * @param {Report} report
 * @returns {Line}
 */
export function guestLine(servers, code, report) {
  let host = "";
  const room = meet(servers, code, { onJoinError: () => Object.assign(line, { isBlocked: true }) });
  channel(room, "proof", SHORT, async (proof, peer) => {
    if (!(await provesHost(proof, code, room.getPeers()[peer]))) return;
    host = peer;
    report.met();
  });
  room.onPeerLeave = (peer) => {
    if (peer !== host) return;
    host = "";
    report.lost();
  };
  const hear = listener(report);
  const send = channel(room, "table", LONG, (text, peer) => peer === host && hear(text, peer));
  /** @type {Line} */
  const line = { send: async (text) => void (host && (await send(text, host))), leave: room.leave };
  return line;
}
