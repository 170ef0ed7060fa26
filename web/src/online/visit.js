// One stay at one table: it carries messages between Python and the network.

import { ask, Refusal } from "../python/client.js";
import { persist } from "../python/patience.js";
import { writeTicket } from "../storage/tickets.js";

const LOCK_PATIENCE_MS = 2000; // A page that is reloading lets go within this.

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

export class Visit {
  /** @type {import("../network/line.js").Line | undefined} */
  line;
  /** @type {unknown} The latest, even if it could not be stored. */
  ticket;
  #letGo = () => {};
  #isOver = false;
  #isBotOnTurn = false;
  #isThinking = false;

  /**
   * @param {import("./servers.js").Kit} kit
   * @param {{code: string, keys?: HostKeys}} table The keys are the host's.
   * @param {(reply: Py.RoomReply, isStored: boolean) => Promise<unknown>} onReply
   */
  constructor(kit, table, onReply) {
    this.kit = kit;
    this.table = table;
    this.onReply = onReply;
  }

  /** @param {Omit<Py.EnterRequest, "now" | "code">} entry */
  async begin(entry) {
    this.#letGo = await lockToThisTab(this.table.code);
    const { room, wanted } = await this.tell("online/enter", { ...entry, code: this.table.code });
    if (room.ending) return;
    this.line = this.#dial();
    this.line.want(wanted);
  }

  /** @type {import("../game/online-game.js").Tell} */
  async tell(command, fields) {
    const request = /** @type {Py.Commands[typeof command]["request"]} */ ({
      now: Date.now(),
      ...fields,
    });
    /** @type {Py.RoomReply} */
    const reply = await ask(command, request);
    if (this.#isOver) return reply;
    const [{ room, ticket, outgoing, wanted }, { line }] = [reply, this];
    this.ticket = ticket;
    const keys = room.is_closed ? undefined : this.table.keys;
    // Stored before it is sent, so that a reload can't take back what a guest has seen.
    const isStored = writeTicket(this.table.code, { ticket, keys, isLive: room.is_live });
    line?.want(wanted);
    for (const message of outgoing) line?.send(message);
    const taken = this.onReply(reply, isStored);
    this.#isBotOnTurn = reply.is_thinking;
    // The host's own card is shown first.
    if (command === "online/move") setTimeout(() => this.#think());
    else this.#think();
    if (room.is_closed && line instanceof this.kit.network.HostLine) line.closeTable();
    else if (room.ending) line?.leave();
    if (room.ending) await taken;
    return reply;
  }

  /** The referee's bots think in slices, and its messages get in between. */
  async #think() {
    if (this.#isThinking) return;
    const isWanted = () => this.#isBotOnTurn && !this.#isOver;
    this.#isThinking = true;
    try {
      while (isWanted()) await persist(() => this.tell("online/think", {}), isWanted);
    } finally {
      this.#isThinking = false;
    }
  }

  #dial() {
    const [{ servers, network }, { code, keys }] = [this.kit, this.table];
    /** @type {(...told: Parameters<Visit["tell"]>) => Promise<unknown>} */
    const pass = async (command, fields) =>
      // A dead worker is already on show.
      this.#isOver || this.tell(command, fields).catch(() => {});
    /** @type {LineReport} */
    const report = {
      met: () => pass("online/met", {}),
      hear: (text, peer) => pass("online/hear", { text, peer }),
      lost: (peer) => pass("online/lost", { peer }),
      note: (text) => pass("online/note", { text }),
      closed: () => pass("online/closed", {}),
      inTouch: () => pass("online/in-touch", {}),
    };
    return keys
      ? new network.HostLine(servers, { code, keys }, report)
      : new network.GuestLine(servers, { code }, report);
  }

  /** The line finishes what it was saying in the background. */
  end() {
    this.#isOver = true;
    this.line?.leave();
    this.#letGo();
  }
}
