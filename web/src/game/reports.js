// Each hand that the player finishes is gone over for the log, when nothing else wants Python.

import { effect, untracked } from "@preact/signals-core";
import { ask, Death, python, Refusal } from "../python/client.js";
import { consultations, persist } from "../python/patience.js";
import { change, reactive } from "../state/reactive.js";
import { addToLog, log, noteOwed } from "../storage/progress.js";
import { readSave } from "../storage/shelf.js";
import { now } from "./identity.js";
import { jobs } from "./queue.js";

const REST_MS = 1200; // The score, and its par, come first.

const work = reactive({ isUnderWay: false });

/** @param {string} id */
export const isReportComing = (id) =>
  work.isUnderWay && log.owed.some((owed) => owed.endsWith(` ${id}`));

const busyWith = () => jobs.backlog ?? consultations.backlog;

/** @param {string} owed */
async function report(owed) {
  const [, hand, id] = owed.match(/^(\d+) (.*)$/) ?? [];
  const save = id && (await readSave(id));
  const slice = async () => {
    while (busyWith()) await busyWith();
    return ask("learn/report", { save, hand: Number(hand), ...now() });
  };
  await addToLog((await persist(slice, () => save))?.entries);
  noteOwed(owed, false);
}

async function settle() {
  if (work.isUnderWay) return;
  work.isUnderWay = true;
  const passedOver = new Set();
  const next = () => log.owed.find((owed) => !passedOver.has(owed));
  await new Promise((resolve) => setTimeout(resolve, REST_MS));
  for (let owed = next(); owed; owed = next()) {
    // Nobody asked for it, so nobody is told. It is tried again after the next hand.
    await report(owed).catch((error) => {
      passedOver.add(owed);
      if (!(error instanceof Refusal || error instanceof Death)) reportError(error);
    });
  }
  change(work, { isUnderWay: false });
}

export function workOutOwedReports() {
  effect(() => {
    if (python.ready && log.owed.length) untracked(settle);
  });
}
