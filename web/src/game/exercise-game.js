// A lesson or a puzzle on the table. It is no match: only how it went is stored, in the log.

import { ask, Refusal } from "../python/client.js";
import { linkTo, setAddress } from "../state/address.js";
import { dismiss, notify } from "../state/notices.js";
import { change, reactive, until } from "../state/reactive.js";
import { addToLog, readLog } from "../storage/progress.js";
import { changeSettings } from "../storage/settings.js";
import { clearTable, perform, report, switchTo } from "./flow.js";
import { now } from "./identity.js";
import { newMatch, resume } from "./opening.js";
import { shown } from "./shown.js";

/** @typedef {import("./game.js").Game} Game */

export const taught = reactive({
  teaching: /** @type {Py.Teaching | null} */ (null),
  rating: "",
  /** The one that the player is practising, if any. */
  theme: "",
});

/** @param {Py.Taught} reply */
async function takeIn(reply) {
  const { teaching, entry } = reply;
  const isNew = entry && (await addToLog([entry]));
  if (isNew && teaching.is_shipped_puzzle) {
    taught.rating = (await ask("learn/puzzle-rating", { log: await readLog(), ...now() })).text;
  }
  taught.teaching = teaching;
  return reply;
}

const refuse = () => Promise.reject(new Refusal("A lesson or a puzzle has no hints and no undo."));

/** @type {Game} */
const exerciseGame = {
  catchUp: null,
  waitsForReader: true,
  costOfLeaving: "",
  move: async (at, move) => takeIn(await ask("learn/answer", { at, move, ...now() })),
  advance: async (at) => takeIn(await ask("learn/advance", { at })),
  undo: refuse,
  hint: refuse,
  workAhead: refuse,
  async leave() {
    taught.teaching = null;
    setAddress();
  },
};

/** @param {(at: string) => Promise<Py.Taught>} command */
const begin = (command) =>
  perform(async (at) => {
    const reply = await command(at);
    await switchTo(exerciseGame);
    setAddress(linkTo(reply.teaching.address)); // So that a reload comes back to it.
    taught.rating = "";
    return takeIn(reply);
  });

/** @param {string} lesson @param {string} [scene] */
export const startLesson = (lesson, scene) => begin(() => ask("learn/lesson", { lesson, scene }));

/** @param {{puzzle?: string, theme?: string}} [wanted] By default, the one that suits the player. */
export function startPuzzle(wanted = {}) {
  change(taught, { theme: wanted.theme ?? "" });
  return begin(async () => ask("learn/puzzle", { ...wanted, log: await readLog(), ...now() }));
}

export const showAnswer = () =>
  perform(async (at) => takeIn(await ask("learn/answer", { at, ...now() }))).catch(report);

export function backToTheMatch() {
  clearTable(null); // Or a new deal would take the exercise's rules.
  return resume();
}

/** For the browser's Back button. False if there was none. */
export function leaveExercise() {
  if (!taught.teaching) return false;
  backToTheMatch().catch(report);
  return true;
}

async function beginFirstMatch() {
  const { rules, note, ...bots } = await ask("learn/first-match", {});
  await newMatch({ rules, isAlone: true }, bots);
  const run = () => {
    changeSettings({ opponents: "beginner" });
    dismiss("first match");
  };
  notify("first match", note, { label: "Keep them", run });
  await until(() => shown.state?.last_trick.length);
  dismiss("first match");
}

/** @param {Py.Teaching} teaching */
export const goOnward = ({ onward, next_lesson }) =>
  ({
    scene: () => begin((at) => ask("learn/next-scene", { at })),
    lesson: () => startLesson(next_lesson),
    puzzle: () => startPuzzle({ theme: taught.theme }),
    home: backToTheMatch,
    match: beginFirstMatch,
  })
    [onward]()
    .catch(report);
