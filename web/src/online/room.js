// This page's place at an online table, as the views read it.

import { clearTable, game, goRemote, nudge } from "../game/game.js";
import { announce, dismiss, notify, toast } from "../notices.js";
import { ask, fetchWeights, Refusal } from "../python/client.js";
import { redraw } from "../redraw.js";
import { settings } from "../storage/settings.js";
import { readTicket } from "../storage/tickets.js";
import { absorb } from "../storage/transfer.js";
import { loadNetwork } from "./servers.js";
import { watchForTrouble } from "./trouble.js";
import { Visit } from "./visit.js";

const TALK_MS = 4000;

export const room = {
  /** Empty when this page is at no online table. */
  code: "",
  /** @type {RoomView | null} */
  view: null,
  /** @type {boolean[][]} The link as a QR code. */
  qr: [],
  /** What to try, while the connection is failing. */
  trouble: "",
  /** @type {Map<number, {said: string}>} By seat. */
  talk: new Map(),
  /** @type {Save | null} The match, once the host has revealed it. */
  save: null,
};

/** @type {Visit | null} */
let visit = null;
let stopWatching = () => {};

/** @param {string} code In the fragment, which the site's server never sees. */
export const tableLink = (code) => new URL(`./#table=${code}`, location.href).href;

/**
 * Ask the host for something. Any refusal comes back as news.
 * @param {string} type
 * @param {object} [fields]
 */
export const request = (type, fields) => visit?.tell("ask", { type, fields });

export const redial = () => visit?.dial();

/** Drop the connection. The ticket, and so the seat, is kept. */
export async function hangUp() {
  const ended = visit;
  if (!ended) return;
  visit = game.remote = null;
  Object.assign(room, { code: "", view: null, trouble: "", save: null });
  history.replaceState(history.state, "", location.pathname);
  stopWatching();
  await ended.end();
}

const hasSeatsOnShow = () => game.state && !["scored", "over"].includes(game.state.phase);

/** @param {RoomNews} news */
async function takeIn({ refusal, notice = refusal, save, seat = 0, name, said }) {
  if (notice) toast(notice);
  if (said && !hasSeatsOnShow()) {
    toast(`${name}: ${said}`);
  } else if (said) {
    const talk = { said };
    room.talk.set(seat, talk);
    announce(`${name} says: ${said}`);
    setTimeout(() => room.talk.get(seat) === talk && room.talk.delete(seat) && redraw(), TALK_MS);
  }
  if (save) {
    room.save = save;
    await ask("open", { save }); // So that the coach can review it.
    await absorb(save, Date.now);
  }
}

/** @param {RoomReply} reply @param {boolean} isStored */
function onReply({ room: view, news }, isStored) {
  if (!isStored) notify("storage", "Storage is blocked or full, so a reload would lose your seat.");
  if (game.remote && view.table && !view.table.in_match) clearTable(view.table.rules);
  room.view = view;
  if (view.is_connected && !view.table?.is_host) room.trouble = "";
  const taken = news.map(takeIn);
  redraw();
  nudge();
  return Promise.all(taken);
}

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
  const begun = new Visit(kit, table, onReply);
  const { name, partner, opponents } = settings;
  await begun
    .begin({ ...wanted, name, partner, opponents, ticket: kept?.ticket })
    .catch(async (error) => {
      await begun.end();
      room.view = null;
      throw error instanceof Refusal ? error : new Refusal(`Couldn’t connect: ${error.message}`);
    });
  visit = begun;
  stopWatching = watchForTrouble(begun);
  history.replaceState(history.state, "", tableLink(table.code));
  dismiss("rejoin");
  await goRemote(room.view?.table?.rules ?? null, {
    exchange: async (command, fields) =>
      /** @type {TableUpdate} */ ((await begun.tell(command, fields)).update),
    isBehind: () => Boolean(room.view?.is_behind),
    stepAway: hangUp,
  });
  Object.assign(room, {
    code: table.code,
    qr: kit.network.qrCode(tableLink(table.code), { border: 3 }).data,
  });
  redraw();
}
