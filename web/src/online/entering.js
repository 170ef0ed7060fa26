// Going to an online table, stepping away from it, and coming back.

import { effect, untracked } from "@preact/signals-core";
import { clearTable, perform, switchTo } from "../game/flow.js";
import { OnlineGame } from "../game/online-game.js";
import { fetchWeights, Refusal } from "../python/client.js";
import { setAddress } from "../state/address.js";
import { dismiss, notify } from "../state/notices.js";
import { change } from "../state/reactive.js";
import { settings } from "../storage/settings.js";
import { liveTable, readTicket, writeTicket } from "../storage/tickets.js";
import { closePanels } from "../ui/dialog.js";
import { keepScreenAwake } from "./awake.js";
import { tableLink } from "./links.js";
import { takeIn } from "./news.js";
import { room } from "./room.js";
import { loadNetwork } from "./servers.js";
import { watchForTrouble } from "./trouble.js";
import { Visit } from "./visit.js";

let watching = new AbortController();

/** Drop the connection. The ticket, and so the seat, is kept. */
export function hangUp() {
  const { visit } = room;
  if (!visit) return;
  change(room, { visit: null, code: "", view: null, save: null });
  change(room, { trouble: "", route: "", hasRelay: false });
  dismiss("table");
  setAddress();
  watching.abort();
  visit.end();
}

/** @param {string} code A table that the player is no longer offered a way back to. */
export function retire(code) {
  const kept = readTicket(code);
  if (kept) writeTicket(code, { ...kept, isLive: false });
}

/** @param {Visit} visit */
const gameAt = (visit) =>
  new OnlineGame({
    tell: (command, fields) => visit.tell(command, fields),
    view: () => (room.visit === visit ? room.view : null),
    async stepAway() {
      if (room.visit !== visit) return;
      hangUp();
      offerToRejoin();
    },
  });

/** @param {Visit} visit @param {AbortSignal} until */
function shareChangesOfPortrait(visit, until) {
  let shared = settings.portrait;
  const stop = effect(() => {
    const { portrait } = settings;
    if (portrait !== shared) untracked(() => visit.tell("online/wear", { portrait }));
    shared = portrait;
  });
  until.addEventListener("abort", stop);
}

/**
 * Go to the table with this code, or with none host a new one. A host's `seat` is offered to guests.
 * @param {Partial<Omit<Py.EnterRequest, "now" | "ticket">>} wanted
 */
export async function enter({ code, ...wanted }) {
  const kit = await loadNetwork();
  const kept = code ? readTicket(code) : null;
  const table = code ? { code, keys: kept?.keys } : await kit.network.newIdentity();
  // The referee's bots move inside a call that can't be repeated, so they must have all they need.
  const lack = table.keys && (await fetchWeights());
  if (lack) throw new Refusal(lack);
  hangUp();
  const visit = new Visit(kit, table, takeIn);
  const { name, portrait, partner, opponents } = settings;
  await visit
    .begin({ ...wanted, name, portrait, partner, opponents, ticket: kept?.ticket })
    .catch((error) => {
      visit.end();
      room.view = null;
      throw error instanceof Refusal ? error : new Refusal(`Couldn’t connect: ${error.message}`);
    });
  room.visit = visit;
  watching = new AbortController();
  watchForTrouble(visit, watching.signal);
  keepScreenAwake(watching.signal);
  shareChangesOfPortrait(visit, watching.signal);
  setAddress(tableLink({ code: table.code }));
  dismiss("rejoin");
  await perform(async () => {
    await switchTo(gameAt(visit));
    clearTable(room.view?.table?.rules ?? null);
    return null;
  });
  change(room, { code: table.code, offeredSeat: code ? undefined : wanted.seat });
}

/**
 * Take this table's match to another: the one with this code, or a new one hosted here.
 * @param {string} [code]
 */
export async function moveOn(code) {
  const old = room.code;
  closePanels();
  try {
    await enter({ code, earlier: room.visit?.ticket, takes_over: !code });
    retire(old);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("table", error.message);
  }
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
