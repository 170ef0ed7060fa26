// A connection that isn't coming up is retried, and the player is told what to try.

import { room } from "./room.js";

const PATIENCE_SECONDS = 12;
const REDIAL_SECONDS = 30; // Trystero gives an attempt 23, and then waits a minute for the next.

export const NO_RELAY =
  "Can’t reach any relay. Check your connection, or try another network: some block relays.";
const NO_HOST =
  "The host isn’t answering. Ask them to bring the table up on their screen, and check that you have their latest link.";
const NO_ROUTE =
  "The host was found, but your networks won’t connect. Try the same Wi-Fi, or switch between Wi-Fi and mobile data.";

/**
 * @param {import("./visit.js").Visit} visit
 * @returns {() => void} Stops watching.
 */
export function watchForTrouble(visit) {
  const [isHost, { hasRelay }] = [Boolean(visit.table.keys), visit.kit.network];
  let seconds = 0;
  const timer = setInterval(() => {
    const { view } = room;
    if (isHost && view?.table?.seats.some((seat) => seat.status === "away"))
      visit.tell("online/tick", {});
    const isWell = view?.ending || (isHost ? hasRelay() : view?.is_connected);
    seconds = isWell ? 0 : seconds + 1;
    const cause = visit.isBlocked || room.trouble === NO_ROUTE ? NO_ROUTE : NO_HOST;
    room.trouble = seconds < PATIENCE_SECONDS ? "" : hasRelay() ? cause : NO_RELAY;
    if (!isHost && seconds && seconds % REDIAL_SECONDS === 0) visit.dial();
  }, 1000);
  return () => clearInterval(timer);
}
