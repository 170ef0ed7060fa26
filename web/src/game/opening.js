// The ways that a match comes to the table.

import { notify } from "../notices.js";
import { keepForOffline } from "../offline.js";
import { ask, python, Refusal, startPython } from "../python/client.js";
import { settings } from "../storage/settings.js";
import { allSaves, isAllStored, readSave } from "../storage/shelf.js";
import { exportRaw } from "../storage/transfer.js";
import { game, run, send } from "./game.js";

/** `randomUUID` would be missing over plain HTTP. */
const randomWords = () => [...crypto.getRandomValues(new Uint32Array(2))];

function identity() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const id = randomWords().map((word) => word.toString(36));
  return { id: id.join(""), date: local.toISOString().slice(0, 10) };
}

/** Seven digits: short enough to read out, and never a daily deal's number. */
const randomDeal = () => String(1_000_000 + (randomWords()[0] % 9_000_000));

/** @param {string} [deal] */
export function newMatch(deal = randomDeal()) {
  const { partner, opponents } = settings;
  return send("new", { ...identity(), deal, partner, opponents });
}

export function dailyMatch() {
  const fields = identity();
  return resumeOr({ daily: fields.date }, () => send("daily", fields));
}

/** @param {number} [hand] The first, if none is given. */
export const replay = (hand) => run("replay", { ...identity(), hand });

/** @param {unknown} save */
export const openSave = (save) => send("open", { save });

/** @param {string} deal */
export const linkTo = (deal) => new URL(`./?deal=${deal}`, location.href).href;

/**
 * Coming back to a link or to the day's deal picks up the match already begun there.
 * @param {{deal: string} | {daily: string}} wanted
 * @param {() => Promise<void>} begin
 */
async function resumeOr(wanted, begin) {
  const { key } = await ask("unfinished", { ...wanted, entries: await allSaves() });
  return key === null ? begin() : openSave(await readSave(key));
}

/** @param {string} deal */
async function followLink(deal) {
  try {
    await resumeOr({ deal }, () => send("new", { ...identity(), deal }));
    // With nothing stored, the link is all that a reload has to go on.
    if (!isAllStored()) return;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("link", `That link’s deal can’t be played. ${error.message}`);
    await resume();
  }
  history.replaceState(history.state, "", location.pathname);
}

async function resume() {
  const ownMatch = history.state?.match;
  const save = game.save ?? (ownMatch && (await readSave(ownMatch))) ?? (await allSaves())[0]?.save;
  try {
    await (save ? openSave(save) : newMatch());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const download = { label: "Download", run: () => exportRaw(save) };
    notify("unreadable", "Your last match can’t be opened. It is kept in History.", download);
    await newMatch();
  }
}

/** Start Python and sit down. After a failure, this is also the retry. */
export async function start() {
  try {
    await startPython();
    const deal = new URLSearchParams(location.search).get("deal");
    await (deal === null || game.save ? resume() : followLink(deal));
    // Only now, so that the runtime is downloaded once, and first for the game.
    await keepForOffline();
  } catch (error) {
    if (!python.problem) throw error;
  }
}
