// Going to an online table, stepping away from it, and coming back.

import { clearTable, perform, switchTo } from "../game/flow.js";
import { OnlineGame } from "../game/online-game.js";
import { fetchWeights, Refusal } from "../python/client.js";
import { setAddress } from "../state/address.js";
import { dismiss, notify } from "../state/notices.js";
import { change } from "../state/reactive.js";
import { settings } from "../storage/settings.js";
import { liveTable, readTicket } from "../storage/tickets.js";
import { closePanels } from "../ui/dialog.js";
import { takeIn } from "./news.js";
import { room, tableLink } from "./room.js";
import { loadNetwork } from "./servers.js";
import { watchForTrouble } from "./trouble.js";
import { Visit } from "./visit.js";

let stopWatching = () => {};

/** Drop the connection. The ticket, and so the seat, is kept. */
export async function hangUp() {
  const { visit } = room;
  if (!visit) return;
  change(room, { visit: null, code: "", view: null, trouble: "", save: null });
  setAddress();
  stopWatching();
  await visit.end();
}

/** @param {Visit} visit */
const gameAt = (visit) =>
  new OnlineGame({
    tell: (command, fields) => visit.tell(command, fields),
    view: () => (room.visit === visit ? room.view : null),
    stepAway: async () => (room.visit === visit ? hangUp().then(offerToRejoin) : undefined),
  });

/**
 * Host a new table with these rules, or go to the one with this code.
 * @param {{rules: string} | {code: string}} wanted
 */
export async function enter(wanted) {
  const kit = await loadNetwork();
  const kept = "code" in wanted ? readTicket(wanted.code) : null;
  const table =
    "code" in wanted ? { ...wanted, keys: kept?.keys } : await kit.network.newIdentity();
  // The referee's bots move inside a call that can't be repeated, so they must have all they need.
  const lack = table.keys && (await fetchWeights());
  if (lack) throw new Refusal(lack);
  await hangUp();
  const visit = new Visit(kit, table, takeIn);
  const { name, partner, opponents } = settings;
  await visit
    .begin({ ...wanted, name, partner, opponents, ticket: kept?.ticket })
    .catch(async (error) => {
      await visit.end();
      room.view = null;
      throw error instanceof Refusal ? error : new Refusal(`Couldn’t connect: ${error.message}`);
    });
  const link = tableLink(table.code);
  room.visit = visit;
  stopWatching = watchForTrouble(visit);
  setAddress(link);
  dismiss("rejoin");
  await perform(async () => {
    await switchTo(gameAt(visit));
    clearTable(room.view?.table?.rules ?? null);
    return null;
  });
  change(room, { code: table.code, qr: kit.network.qrCode(link, { border: 3 }).data });
}

/**
 * @param {string} code
 * @returns {Promise<boolean>} Whether the page is now at that table.
 */
export async function comeBack(code) {
  try {
    await enter({ code });
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("rejoin", error.message, { label: "Try again", run: () => comeBack(code) });
    return false;
  }
}

export function rejoin() {
  closePanels();
  dismiss("rejoin");
  return comeBack(liveTable()?.code ?? "");
}

export function offerToRejoin() {
  if (room.code || !liveTable()) return;
  notify("rejoin", "You have a seat at an online table.", { label: "Rejoin", run: rejoin });
}
