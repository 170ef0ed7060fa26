// Meeting other browsers through Trystero, with none of its default servers.

import { getRelaySockets, joinRoom } from "trystero";

const APP_ID = "spades-card-game";
const MOST_BYTES = 300_000; // The library would take 256 MiB.

/**
 * @param {Servers} servers
 * @param {string} name
 * @param {{passive?: boolean, onJoinError?: () => void}} [options]
 */
export function meet({ relays, stun, turn }, name, { passive, onJoinError } = {}) {
  const config = {
    appId: APP_ID,
    passive,
    maxReceiveBytes: MOST_BYTES,
    relayConfig: { urls: relays, warnOnRelayFailure: false },
    rtcConfig: { iceServers: [...stun.map((urls) => ({ urls })), ...turn] },
  };
  return joinRoom(config, name, { onJoinError });
}

/**
 * Text both ways. Anything else, or anything larger, is dropped.
 * @param {import("trystero").Room} room
 * @param {string} name
 * @param {number} mostBytes
 * @param {(text: string, peer: string) => unknown} hear
 * @returns {(text: string, peer?: string) => Promise<void>}
 */
export function channel(room, name, mostBytes, hear) {
  const action = room.makeAction(name, {
    onReceive: ({ byteLength }) => byteLength <= mostBytes,
    onMessage: (data, { peerId }) => void (typeof data === "string" && hear(data, peerId)),
  });
  // A send fails only when its peer has gone, and that is reported by itself.
  return (text, target) => action.send(text, { target }).catch(() => {});
}

export const hasRelay = () =>
  Object.values(getRelaySockets()).some((socket) => socket.readyState === WebSocket.OPEN);
