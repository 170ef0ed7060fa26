// Watching the connection, and saying truly what is wrong with it.

import { change } from "../state/reactive.js";
import { room } from "./room.js";

const PATIENCE_SECONDS = 10;
const LONGEST_REASON = 80;

export const NO_RELAY =
  "Can’t reach any relay. Check your connection, or try another network: some block relays.";
const NO_HOST =
  "The host isn’t answering. Ask them to bring the table up on their screen, and to take any update.";

/** @param {RelayHealth} health With none working. */
function relayTrouble({ open, refusal }) {
  if (!open || !refusal) return NO_RELAY;
  if (refusal.startsWith("rate-limited")) {
    return "The relays are limiting how often you may send, so play is held up.";
  }
  return `No relay will carry this table. One says: “${refusal.slice(0, LONGEST_REASON)}”`;
}

/** @param {import("../network/line.js").Line} line */
function routeOf({ relays, directCount, peers }) {
  const { working, listed } = relays.health;
  const way =
    directCount === peers.size ? "directly" : directCount ? "partly by relay" : "by relay";
  return `${peers.size ? `Connected ${way}. ` : ""}Working relays: ${working} of ${listed}.`;
}

/**
 * @param {import("./visit.js").Visit} visit
 * @param {AbortSignal} signal Stops the watching.
 */
export function watchForTrouble({ line, table }, signal) {
  if (!line) return;
  let seconds = 0;
  const timer = setInterval(() => {
    const [{ view }, { health }] = [room, line.relays];
    const canSpeak = health.working > 0 || (!table.keys && line.directCount > 0);
    seconds = view?.ending || (canSpeak && view?.is_connected) ? 0 : seconds + 0.5;
    const cause = health.working ? NO_HOST : relayTrouble(health);
    const trouble = seconds < PATIENCE_SECONDS ? "" : cause;
    change(room, { trouble, route: routeOf(line), hasRelay: health.working > 0 });
  }, 500);
  signal.addEventListener("abort", () => clearInterval(timer));
  const wake = () => document.hidden || line.isLeaving || line.relays.wake();
  for (const type of ["visibilitychange", "pageshow", "online"]) {
    addEventListener(type, wake, { signal });
  }
  addEventListener("pagehide", () => line.isLeaving || line.sayGoodbye(), { signal });
}
