// Par that is owed, worked out whenever nothing else wants Python.

import { ask, Death, Refusal, Unfinished } from "../python/client.js";
import { consultations } from "../python/patience.js";
import { redraw } from "../redraw.js";
import { readEntries, swap } from "../storage/shelf.js";
import { workAhead } from "./exchange.js";
import { afterJobs, game, jobs, sendQuietly } from "./game.js";

/** @type {Map<string, Save>} By id: the match on the table, and any that were left owing. */
const owing = new Map();
let isSettling = false;
let isStuck = false;

/** @param {{save: Save, owes_par: boolean}} reply */
export function noteParOwed({ save, owes_par }) {
  if (owes_par) owing.set(save.id, save);
  else owing.delete(save.id);
  isStuck = false;
  if (!isSettling) settle();
}

/** Whether par is being worked out for the match on the table. */
export const isParComing = () => owing.has(game.save?.id ?? "") && !isStuck && !game.remote;

const busyWith = () => jobs() ?? consultations();

async function settle() {
  isSettling = true;
  try {
    while (owing.size && !game.remote && !isStuck) await (busyWith() ?? nextSlice());
  } finally {
    isSettling = false;
  }
}

async function nextSlice() {
  const [[oldest], { save }] = [owing.values(), game];
  try {
    await (save && owing.has(save.id) ? onTable() : onShelf(oldest));
  } catch (error) {
    if (error instanceof Unfinished) return;
    if (!(error instanceof Refusal || error instanceof Death)) throw error;
    // Nobody asked for it, so nobody is told. It is tried again once the table has changed.
    isStuck = game.save === save;
    redraw();
  }
}

/** The work stays out of the queue, where a wait for the weights would hold up play. */
async function onTable() {
  await workAhead("par", game.state?.at);
  if (!busyWith() && !game.remote) await sendQuietly("par");
}

/** @param {Save} left It keeps its place in the history. */
async function onShelf(left) {
  const reply = await ask("shelved-par", { save: left });
  await afterJobs(async () => {
    if (owing.get(left.id) !== left) return; // It has been opened again.
    const [{ save, updated }] = await readEntries([left.id]);
    const isStored =
      save?.record === left.record &&
      (await swap(left.id, left.record, { save: reply.save, updated }));
    noteParOwed({ save: reply.save, owes_par: isStored && reply.owes_par });
  });
}
