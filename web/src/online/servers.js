// The site's list of relays, and the code that uses them.

import { Refusal } from "../python/client.js";
import { reactive } from "../state/reactive.js";

/** @typedef {{servers: Servers, network: typeof import("../network/network.js")}} Kit */

export const online = reactive({ isOffered: false });

/** @param {unknown} list */
const listed = (list) => (Array.isArray(list) ? list : []);

/** @returns {Promise<Servers>} */
async function readServers() {
  // No cache may answer, since the reply's date is used to correct this device's clock.
  const response = await fetch(`relays.json?at=${Date.now()}`, { cache: "no-store" });
  const skewMs = Date.parse(response.headers.get("Date") ?? "") - Date.now() || 0;
  const file = response.status === 404 ? {} : await response.json();
  return { relays: listed(file.relays), stun: listed(file.stun), turn: listed(file.turn), skewMs };
}

/** Online play is hidden only if the list is known to be empty. Other faults get their message. */
export async function checkForRelays() {
  online.isOffered = await readServers().then(
    ({ relays }) => relays.length > 0,
    () => true,
  );
}

/** @returns {Promise<Kit>} */
export async function loadNetwork() {
  if (!isSecureContext) throw new Refusal("Online play needs this site to be on HTTPS.");
  const servers = await readServers().catch((error) => {
    if (error instanceof SyntaxError)
      throw new Refusal("This site’s relays.json is not valid JSON.");
    throw new Refusal("You seem to be offline. Connect, and try again.");
  });
  if (!servers.relays.length) throw new Refusal("This site has no online play.");
  const network = await import(new URL(NETWORK_URL, location.href).href).catch(() => {
    throw new Refusal("Online play didn’t download. Reload the page, and take any update.");
  });
  return { servers, network };
}
