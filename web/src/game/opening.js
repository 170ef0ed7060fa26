// The ways that a match on this device comes to the table.

import { ask, python, Refusal } from "../python/client.js";
import { rememberedMatch, rememberMatch } from "../state/address.js";
import { notify, toast } from "../state/notices.js";
import { change } from "../state/reactive.js";
import { digested, keysInOrder } from "../storage/catalogue.js";
import { exportRaw } from "../storage/exporting.js";
import { settings } from "../storage/settings.js";
import { readSave, shelve } from "../storage/shelf.js";
import { shippedOpening, takeReadyOpening } from "./ahead.js";
import { perform, report, switchTo } from "./flow.js";
import { identity, randomDeal, today } from "./identity.js";
import { localGame } from "./local-game.js";
import { forgetEarlyMove, keepPreview, owedEarlyMoves, previewOf } from "./preview.js";
import { jobs } from "./queue.js";
import { shown } from "./shown.js";

/** @type {typeof perform} An online table is left only once Python has agreed to the command. */
const bring = (command, meanwhile) =>
  perform(async (at) => {
    const update = await command(at);
    await switchTo(localGame);
    return update;
  }, meanwhile);

/** @param {Py.DealRequest} wanted Gives the stored matches on that deal, the deleted ones too. */
async function matchesOn(wanted) {
  const { deal } = await ask("deal-number", wanted);
  return (await digested()).filter((match) => match.deal === deal);
}

/** @param {{key: string, digest: string}} match */
const asEarlier = ({ key, digest }) => ({ id: key, digest });

/**
 * By default, a random deal at the same table with the same people.
 * @param {{deal?: string, rules?: string, people?: string[], isAlone?: boolean}} [wanted]
 * @param {{partner: string, opponents: string}} [bots]
 */
export function newMatch(
  { deal, rules = shown.table?.rules, people, isAlone = false } = {},
  bots = settings,
) {
  const { partner, opponents } = bots;
  const same_people = !isAlone && Boolean(shown.state?.people.length);
  const isUsual = deal === undefined && !people && !same_people && rules !== undefined;
  const opening = isUsual && !python.ready && takeReadyOpening(identity(), rules);
  if (opening) return sitDownAt(opening);
  return bring(async () => {
    const earlier = deal === undefined ? [] : (await matchesOn({ deal })).map(asEarlier);
    const cards = { deal: deal ?? randomDeal(), rules, earlier };
    const company = { people, same_people, partner, opponents };
    return localGame.begin("new", { ...identity(), ...cards, ...company });
  });
}

/** @param {Py.DealRequest} wanted A link's deal or the day's. A match begun there is picked up. */
export function sharedMatch(wanted) {
  return bring(async () => {
    const matches = await matchesOn(wanted);
    const inHistory = matches.filter(({ deleted }) => !deleted).map(asEarlier);
    const { id } = await ask("unfinished", { ...wanted, earlier: inHistory });
    const begun = id && (await readSave(id));
    if (begun) return localGame.open(begun);
    return localGame.begin("new", { ...identity(), ...wanted, earlier: matches.map(asEarlier) });
  });
}

export const dailyMatch = () => sharedMatch({ daily: today() });

/** @param {string} challenge From a friend's link. */
export function challengeMatch(challenge) {
  return bring(async () => {
    const { deal } = await ask("learn/begun", { challenge, earlier: [] });
    const matches = await matchesOn({ deal });
    const inHistory = matches.filter(({ deleted }) => !deleted).map(asEarlier);
    const { rounds } = await ask("learn/begun", { challenge, earlier: inHistory });
    const saves = (await Promise.all(rounds.map(readSave))).flatMap((save) => save ?? []);
    return localGame.accept({ ...identity(), challenge, saves, earlier: matches.map(asEarlier) });
  });
}

/** @param {number} [hand] The whole match, if none is given. */
export const replay = (hand) =>
  bring((at) => localGame.begin("replay", { ...identity(), at, hand })).catch(report);

/**
 * @param {number} hand
 * @param {number} step How many of its moves to keep.
 */
export const retry = (hand, step) =>
  bring((at) => localGame.begin("retry", { ...identity(), at, hand, step })).catch(report);

/** @param {string} key It is read in its turn, so that no move under way is left out. */
export function openStored(key) {
  return bring(async () => {
    const save = await readSave(key);
    if (!save) throw new Refusal("That match is no longer in History.");
    return localGame.open(save);
  });
}

/** Move on to the shelf's copy of the match on the table, if an import has changed that. */
export function followShelf() {
  return perform(async () => {
    const { save } = localGame.kept;
    const stored = save && (await readSave(save.id));
    if (!stored || stored.record === save.record) return null;
    toast("The match on the table has been brought up to date.");
    return localGame.open(stored);
  }).catch(report);
}

/**
 * Make each move that was shown before Python had started, in matches that are not being resumed.
 * @param {string} [resumed]
 */
export async function makeEarlyMoves(resumed) {
  for (const id of owedEarlyMoves().filter((each) => each !== resumed)) {
    const save = await readSave(id);
    if (save) await jobs.take(() => localGame.open(save)).catch(report);
    forgetEarlyMove(id);
  }
}

/** This tab's match, or else the last one played. */
async function lastSave() {
  const remembered = rememberedMatch();
  const own = remembered && (await readSave(remembered));
  const [latest] = own ? [] : await keysInOrder();
  return own || (latest === undefined ? undefined : readSave(latest));
}

/**
 * @param {Py.Save} save
 * @param {import("./preview.js").Preview | null} preview With one, a move can be made at once.
 * @param {Promise<unknown>} [shelved] Settles once the save is on the shelf.
 */
function sitDown(save, preview, shelved) {
  if (preview) change(shown, { earlyMove: "", ...preview, isPreview: true, news: "" });
  const open = async () => {
    await shelved;
    const update = await localGame.open(save);
    // The player may have gone on to a new deal while Python was starting.
    return preview && shown.state?.id !== preview.state.id ? null : update;
  };
  return bring(open, { takesMoves: Boolean(preview) });
}

/** @param {Py.Opening} opening */
function sitDownAt({ save, state, table }) {
  keepPreview(save, state, { table, sheet: { start: 0, rows: [] } });
  rememberMatch(save.id);
  const shelved = shelve(save.id, undefined, { save, updated: Date.now() });
  return sitDown(save, { state, table, sheet: [] }, shelved);
}

/** @param {Py.Save | undefined} save The last one played. Gives a new deal, if one is due and to hand. */
function openingAfter(save) {
  if (python.ready) return null;
  if (!save) return shippedOpening(identity());
  // A reload keeps the result on show, but a later visit is for playing.
  const last = rememberedMatch() === save.id ? null : previewOf(save);
  return last?.state.result ? takeReadyOpening(identity(), last.table.rules) : null;
}

/** Go on with this tab's match, or else the last one played, or else a new one. */
export async function resume() {
  const save = localGame.kept.save ?? (await lastSave());
  await makeEarlyMoves(save?.id);
  const opening = await openingAfter(save);
  try {
    if (opening) await sitDownAt(opening);
    else await (save ? sitDown(save, shown.state ? null : previewOf(save)) : newMatch());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const download = { label: "Download", run: () => exportRaw(save) };
    if (save && !opening)
      notify("unreadable", "Your last match can’t be opened. It is kept in History.", download);
    await newMatch();
  }
}
