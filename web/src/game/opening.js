// The ways that a match comes to the table.

import { dismiss, notify, toast } from "../notices.js";
import { offerLinkedTable, returnToLinkedTable } from "../online/arrival.js";
import { ask, Refusal } from "../python/client.js";
import { allDigests, keysInOrder } from "../storage/catalogue.js";
import { settings } from "../storage/settings.js";
import { isAllStored, readSave } from "../storage/shelf.js";
import { addTables, savedTables } from "../storage/tables.js";
import { exportRaw } from "../storage/transfer.js";
import { game, run, send, sitDown } from "./game.js";

/** `randomUUID` would be missing over plain HTTP. */
const randomWords = () => [...crypto.getRandomValues(new Uint32Array(2))];

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function identity() {
  const id = randomWords().map((word) => word.toString(36));
  return { id: id.join(""), date: today() };
}

/** Seven digits: short enough to read out, and never a daily deal's number. */
const randomDeal = () => String(1_000_000 + (randomWords()[0] % 9_000_000));

/** @param {{deal?: string, rules?: string, people?: string[]}} [wanted] By default, a random deal at the same table. */
export function newMatch({ deal = randomDeal(), rules = game.table?.rules, people } = {}) {
  const { partner, opponents } = settings;
  return send("new", { ...identity(), deal, rules, people, partner, opponents });
}

export function dailyMatch() {
  const fields = identity();
  return resumeOr({ daily: fields.date }, () => send("daily", fields));
}

/** @param {number} [hand] The first, if none is given. */
export const replay = (hand) => run("replay", { ...identity(), hand });

/**
 * @param {number} hand
 * @param {number} step How many of its moves to keep.
 */
export const retry = (hand, step) => run("retry", { ...identity(), hand, step });

/** @param {unknown} save */
export const openSave = (save) => send("open", { save });

/** @param {string} id Of the match that a hand was tried again from. */
export async function backTo(id) {
  const save = await readSave(id);
  if (save) run("open", { save });
  else toast("That match is not on this device.");
}

/** @param {Record<string, string>} parameters Those that are empty are left out. */
export function linkTo(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value);
  return new URL(`./?${new URLSearchParams(given)}`, location.href).href;
}

/**
 * Coming back to a link or to the day's deal picks up the match already begun there.
 * @param {{deal: string, rules?: string} | {daily: string}} wanted
 * @param {() => Promise<void>} begin
 */
async function resumeOr(wanted, begin) {
  const { keys, digests } = await allDigests();
  const { index } = await ask("unfinished", { ...wanted, digests });
  return index === null ? begin() : openSave(await readSave(keys[index]));
}

/** @param {string | undefined} name Someone else's text. */
function offerToKeep(name) {
  const rules = game.table?.rules;
  if (!name || !rules || savedTables().some((table) => table.rules === rules)) return;
  const keep = () => {
    addTables([{ name, rules }]);
    dismiss("link");
  };
  notify("link", `This link’s table is called “${name}”.`, { label: "Save it", run: keep });
}

/** @param {{deal?: string, rules?: string, name?: string}} link */
async function followLink({ deal, rules, name }) {
  try {
    if (deal === undefined) await newMatch({ rules });
    else await resumeOr({ deal, rules }, () => send("new", { ...identity(), deal, rules }));
    offerToKeep(name?.trim().slice(0, 40));
    // With nothing stored, the link is all that a reload has to go on.
    if (!isAllStored()) return;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(
      "link",
      `That link’s ${rules === undefined ? "deal" : "table"} can’t be played. ${error.message}`,
    );
    await resume();
  }
  history.replaceState(history.state, "", location.pathname);
}

async function lastSave() {
  const own = history.state?.match && (await readSave(history.state.match));
  const [latest] = own ? [] : await keysInOrder();
  return latest === undefined ? own : readSave(latest);
}

export async function resume() {
  const save = game.save ?? (await lastSave());
  try {
    await (save ? sitDown(save) : newMatch());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const download = { label: "Download", run: () => exportRaw(save) };
    notify("unreadable", "Your last match can’t be opened. It is kept in History.", download);
    await newMatch();
  }
}

/** Go where the address says: to an online table, a deal, or the last match. */
export async function followAddress() {
  if (await returnToLinkedTable()) return;
  const link = Object.fromEntries(new URLSearchParams(location.search));
  await (("deal" in link || "rules" in link) && !game.save ? followLink(link) : resume());
  offerLinkedTable();
}
