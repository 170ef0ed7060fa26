// This page's place at an online table. It carries messages between Python and the network.

import { clearTable, game, nudge } from "../game/game.js";
import { announce, dismiss, notify, toast } from "../notices.js";
import { ask, askRoom, fetchWeights, Refusal } from "../python/client.js";
import { redraw } from "../redraw.js";
import { settings } from "../storage/settings.js";
import { readTicket, writeTicket } from "../storage/tickets.js";
import { absorb } from "../storage/transfer.js";
import { loadNetwork } from "./servers.js";
import { watchForTrouble } from "./trouble.js";

const TALK_MS = 4000;
const LOCK_PATIENCE_MS = 2000; // A page that is reloading lets go within this.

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

/** @type {{tell: (command: string, fields?: object) => Promise<RoomReply>, redial: () => unknown, hangUp: () => Promise<void>} | null} */
let visit = null;

/** @param {string} code In the fragment, which the site's server never sees. */
export const tableLink = (code) => new URL(`./#table=${code}`, location.href).href;

/**
 * Ask the host for something. Any refusal comes back as news.
 * @param {string} type
 * @param {object} [fields]
 */
export const request = (type, fields) => visit?.tell("ask", { type, fields });

export const redial = () => visit?.redial();

/** Drop the connection. The ticket, and so the seat, is kept. */
export async function hangUp() {
  const ended = visit;
  if (!ended) return;
  visit = game.remote = null;
  Object.assign(room, { code: "", view: null, trouble: "", save: null });
  history.replaceState(history.state, "", location.pathname);
  await ended.hangUp();
}

/**
 * Two tabs that both ran one table would each referee a different match.
 * @param {string} code
 * @returns {Promise<() => void>} Lets go.
 */
function lockToThisTab(code) {
  return new Promise((resolve, reject) => {
    const signal = AbortSignal.timeout(LOCK_PATIENCE_MS);
    navigator.locks
      .request(code, { signal }, () => new Promise((letGo) => resolve(() => letGo(null))))
      .catch(() => reject(new Refusal("That table is open in another tab.")));
  });
}

/** @param {RoomNews} news */
async function takeIn({ refusal, save, seat = 0, name, said }) {
  if (refusal) toast(refusal);
  if (said) {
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

/**
 * Host a new table with these rules, or go to the one with this code.
 * @param {{rules: string} | {code: string}} wanted
 */
export async function enter(wanted) {
  const { servers, network } = await loadNetwork();
  // The referee's bots move inside a call that can't be repeated, so they must have all they need.
  const lack = "rules" in wanted || readTicket(wanted.code)?.keys ? await fetchWeights() : "";
  if (lack) throw new Refusal(lack);
  await hangUp();
  const kept = "code" in wanted ? readTicket(wanted.code) : null;
  const { code, keys } =
    "code" in wanted ? { ...wanted, keys: kept?.keys } : await network.newIdentity();
  const letGo = await lockToThisTab(code);
  /** @type {import("../network/lines.js").Line | undefined} */
  let line;
  let isOver = false;

  /** @param {RoomReply} reply */
  async function apply({ room: view, ticket, outgoing, listing, news }) {
    const isLive = view.is_live;
    // Stored before it is sent, so that a reload can't take back what a guest has seen.
    if (!writeTicket(code, keys && view.ending ? null : { ticket, keys, isLive })) {
      notify("storage", "Storage is blocked or full, so a reload would lose your seat.");
    }
    const sent = outgoing.map(({ text, to }) => line?.send(text, to));
    network.advertise(servers, listing);
    if (view.table && !view.table.in_match) clearTable(view.table.rules);
    Object.assign(room, { view, trouble: view.is_connected && !keys ? "" : room.trouble });
    const taken = news.map(takeIn);
    redraw();
    nudge();
    if (view.ending) await Promise.all([...sent, ...taken]).then(() => line?.leave());
  }

  /** @param {string} command @param {object} [fields] */
  async function tell(command, fields) {
    const reply = await askRoom(command, { now: Date.now(), ...fields });
    if (!isOver) await apply(reply);
    return reply;
  }

  async function dial() {
    await line?.leave();
    if (isOver || room.view?.ending) return;
    /** @type {import("../network/lines.js").Report} A dead worker is already on show. */
    const report = async (command, fields) => isOver || tell(command, fields).catch(() => {});
    line = keys
      ? network.hostLine(servers, code, keys, report)
      : network.guestLine(servers, code, report);
  }

  const { name, partner, opponents } = settings;
  try {
    await tell("enter", { ...wanted, code, name, partner, opponents, ticket: kept?.ticket });
    await dial();
  } catch (error) {
    letGo();
    Object.assign(room, { view: null });
    throw error instanceof Refusal
      ? error
      : new Refusal(`Couldn’t connect: ${Object(error).message}`);
  }
  const stopWatching = watchForTrouble({
    isHost: Boolean(keys),
    hasRelay: network.hasRelay,
    isBlocked: () => Boolean(line?.isBlocked),
    redial: dial,
    tick: () => tell("tick").catch(() => {}),
  });
  visit = {
    tell,
    redial: dial,
    async hangUp() {
      isOver = true;
      stopWatching();
      network.advertise(servers, "");
      await line?.leave();
      letGo();
    },
  };
  game.remote = {
    exchange: async (command, fields) =>
      /** @type {TableUpdate} */ ((await tell(command, fields)).update),
    isBehind: () => Boolean(room.view?.is_behind),
    stepAway: hangUp,
  };
  Object.assign(room, { code, qr: network.qrCode(tableLink(code), { border: 3 }).data });
  history.replaceState(history.state, "", tableLink(code));
  dismiss("rejoin");
  clearTable(room.view?.table?.rules ?? null);
  nudge();
}
