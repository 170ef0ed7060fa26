// A match on this device. Each move is on the shelf before it is on the screen.

import { ask } from "../python/client.js";
import { askFully } from "../python/patience.js";
import { notify, toast } from "../state/notices.js";
import { change, reactive } from "../state/reactive.js";
import { amend, keep } from "../storage/library.js";
import { noteOwed } from "../storage/progress.js";
import { settings } from "../storage/settings.js";
import { shelve } from "../storage/shelf.js";
import { earlyMove, forgetEarlyMove, keepPreview } from "./preview.js";
import { sheetAfter, shown } from "./shown.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Py.Update} update */
const lastState = ({ events }) => events[events.length - 1].state;

/** Whether the coach is to stop a blunder. */
export const isWatched = (state = shown.state) => settings.stopBlunders && !state?.help_barred;

/**
 * @param {Py.Played} opened
 * @param {string} move
 * @returns {Promise<Py.Played>} The opening and the move, as one update.
 */
async function withMove(opened, move) {
  const request = { at: lastState(opened).at, move, name: settings.name };
  const moved = await askFully(isWatched(lastState(opened)) ? "checked-move" : "move", request);
  const rows = sheetAfter(opened.sheet?.rows ?? [], moved.sheet);
  return { ...moved, table: opened.table, sheet: { start: 0, rows } };
}

/** @implements {Game} */
class LocalGame {
  catchUp = null;
  waitsForReader = true;
  costOfLeaving = "";
  /** The match as this tab last saw it on the shelf. */
  kept = reactive({ save: /** @type {Py.Save | null} */ (null), owesPar: false });

  /** @type {Game["move"]} */
  move = async (at, move) => this.#keep(await ask("move", { at, move, name: settings.name }));

  /** @type {Game["move"]} A blunder is not made, and gets a hint instead. */
  checkedMove = async (at, move) =>
    this.#keep(await ask("checked-move", { at, move, name: settings.name }));

  /** @type {Game["advance"]} */
  advance = async (at) => this.#keep(await ask("bot", { at }));

  /** @type {Game["undo"]} */
  undo = async (at) => this.#keep(await ask("undo", { at, skip_forced: settings.autoPlay }));

  /** @type {Game["hint"]} */
  hint = async (at) => this.#keep(await ask("hint", { at }));

  /** @type {Game["workAhead"]} */
  workAhead = (at, work) => ask("work-ahead", { at, work });

  /** @param {string} at */
  handOver = async (at) => this.#keep(await ask("hand-over", { at }));

  /** @param {string} at */
  resign = async (at) => this.#keep(await ask("resign", { at }));

  /** @param {string} at */
  addPar = async (at) => this.#keep(await ask("par", { at }), { isPlay: false });

  /**
   * @template {"new" | "replay" | "retry"} Command
   * @param {Command} command
   * @param {Py.Commands[Command]["request"]} request
   */
  begin = async (command, request) => this.#keep(await ask(command, request));

  /** @param {Omit<Py.AcceptRequest, "saves"> & {saves: Py.Save[]}} request It may open one of those saves. */
  async accept(request) {
    const reply = await askFully("learn/accept", request);
    return this.#keep(reply, { before: request.saves.find(({ id }) => id === reply.save.id) });
  }

  /**
   * Open a stored match, and make any move that was shown before Python had started.
   * @param {Py.Save} save
   * @returns {Promise<Py.Update>}
   */
  async open(save) {
    const opened = await askFully("open", { save });
    const state = lastState(opened);
    if (shown.state?.id === state.id) shown.isPreview = false; // A later move is an ordinary one.
    const move = earlyMove(state);
    const reply = move ? await withMove(opened, move) : opened;
    // Looking back at a finished match isn't playing it, so it keeps its place in History.
    const update = await this.#keep(reply, { before: save, isPlay: !opened.save.summary.result });
    forgetEarlyMove(state.id);
    return update;
  }

  /** A match in which the player has made no move isn't kept. */
  async leave() {
    const { save } = this.kept;
    change(this.kept, { save: null, owesPar: false });
    if (save?.summary?.played === false) await shelve(save.id, save.record, null);
  }

  /**
   * @param {Py.Played} reply
   * @param {{before?: Py.Save | null, isPlay?: boolean}} [how]
   * @returns {Promise<Py.Update>}
   */
  async #keep(reply, { before = this.kept.save, isPlay = true } = {}) {
    const save = await this.#store(
      reply.save,
      before?.id === reply.save.id ? before : null,
      isPlay,
    );
    const isAltered = save.id !== reply.save.id || save.record !== reply.save.record;
    const update = isAltered ? await this.#follow(save, reply) : reply;
    if (this.kept.save?.id !== reply.save.id && this.kept.save?.id !== save.id) await this.leave();
    change(this.kept, { save, owesPar: update.owes_par });
    const { kind, state } = reply.events[reply.events.length - 1];
    if (kind === "score" && !state.people.length) noteOwed(`${state.hand} ${save.id}`, true);
    keepPreview(save, lastState(update), update);
    return update;
  }

  /**
   * @param {Py.Save} save
   * @param {Py.Save | null} before
   * @param {boolean} isPlay
   */
  async #store(save, before, isPlay) {
    if (before && !isPlay) {
      if (save.record === before.record || (await amend(save.id, before, { save }))) return save;
    }
    return keep(save, before?.record, Date.now());
  }

  /**
   * @param {Py.Save} save What the shelf made of a change that met another tab's.
   * @param {Py.Played} meant
   */
  async #follow(save, meant) {
    const update = await askFully("open", { save });
    if (save.id !== meant.save.id) {
      notify("copy", "This match went another way in another tab. Both are kept in History.");
    } else if (lastState(update).at !== lastState(meant).at) {
      toast("This match has changed in another tab.");
    }
    return update;
  }
}

export const localGame = new LocalGame();
