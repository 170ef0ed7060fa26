// Par that is owed, worked out whenever nothing else wants Python.

import { effect, untracked } from "@preact/signals-core";
import { ask, Death, Refusal, Unfinished } from "../python/client.js";
import { consultations } from "../python/patience.js";
import { reactive } from "../state/reactive.js";
import { amend } from "../storage/library.js";
import { isLocal } from "./game.js";
import { localGame } from "./local-game.js";
import { jobs } from "./queue.js";
import { show } from "./showing.js";
import { shown } from "./shown.js";

/** @type {Map<string, Py.Save>} By id: the match on the table, and any that were left owing. */
const owing = new Map();
const work = reactive({ isStuck: false });
let isSettling = false;

/** Whether par is being worked out for the match on the table. */
export const isParComing = () => localGame.kept.owesPar && !work.isStuck;

export function workOutOwedPar() {
  effect(() => {
    const { save, owesPar } = localGame.kept;
    if (save) untracked(() => noteOwed(save, owesPar));
  });
}

/**
 * @param {Py.Save} save
 * @param {boolean} owesPar
 */
function noteOwed(save, owesPar) {
  if (owesPar) owing.set(save.id, save);
  else owing.delete(save.id);
  work.isStuck = false;
  if (!isSettling) settle();
}

const busyWith = () => jobs.backlog ?? consultations.backlog;

async function settle() {
  isSettling = true;
  try {
    await busyWith();
    while (owing.size && isLocal() && !work.isStuck) await (busyWith() ?? nextSlice());
  } finally {
    isSettling = false;
  }
}

async function nextSlice() {
  const [[oldest], { save, owesPar }] = [owing.values(), localGame.kept];
  try {
    await (owesPar ? onTable() : onShelf(oldest));
  } catch (error) {
    if (error instanceof Unfinished) return;
    if (!(error instanceof Refusal || error instanceof Death)) throw error;
    // Nobody asked for it, so nobody is told. It is tried again once the table has changed.
    work.isStuck = localGame.kept.save === save;
  }
}

/** The work stays out of the queue, where a wait for the weights would hold up play. */
async function onTable() {
  const at = shown.state?.at ?? "";
  await localGame.workAhead(at, "par");
  if (busyWith() || !isLocal()) return;
  await jobs.take(async () => show(await localGame.addPar(at), () => false));
}

/** @param {Py.Save} left */
async function onShelf(left) {
  const { save, owes_par } = await ask("shelved-par", { save: left });
  await jobs.take(async () => {
    if (owing.get(left.id) !== left) return; // It has been opened again.
    noteOwed(save, (await amend(left.id, left, { save })) && owes_par);
  });
}
