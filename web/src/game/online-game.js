// A match at an online table. The host's device has the match, and this one follows it.

import { ask } from "../python/client.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {{[Name in keyof Py.Commands]: Py.Commands[Name]["reply"] extends Py.RoomReply ? Name : never}[keyof Py.Commands]} RoomCommand
 * @typedef {<Name extends RoomCommand>(command: Name, fields: Omit<Py.Commands[Name]["request"], "now">) => Promise<Py.RoomReply>} Tell
 * @typedef {{tell: Tell, view: () => Py.RoomView | null, stepAway: () => Promise<void>}} Connection
 */

/** @param {Py.RoomReply} reply */
const updateIn = ({ update }) => /** @type {Py.Update} */ (update);

/** @implements {Game} */
export class OnlineGame {
  waitsForReader = false;
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  get catchUp() {
    return this.#connection.view()?.next ?? null;
  }

  get costOfLeaving() {
    return this.#connection.view()?.cost_of_stepping_away ?? "";
  }

  /** @type {Game["move"]} */
  move = async (_, move) => updateIn(await this.#connection.tell("online/move", { move }));

  advance = async () => updateIn(await this.#connection.tell("online/watch", {}));

  undo = async () => updateIn(await this.#connection.tell("online/undo", {}));

  hint = async () => updateIn(await this.#connection.tell("online/hint", {}));

  /** The bots and par are the host's work, so only a hint is ever asked for. */
  workAhead = () => ask("online/hint-ahead", {});

  leave = () => this.#connection.stepAway();
}
