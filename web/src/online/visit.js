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
  /** @type {import("../network/lines.js").Line | undefined} */
  #line;
  #letGo = () => {};
  #isOver = false;
  #hasEnded = false;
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

  get isBlocked() {
    return Boolean(this.#line?.isBlocked);
  }

  /** @param {Omit<Py.EnterRequest, "now" | "code">} entry */
  async begin(entry) {
    this.#letGo = await lockToThisTab(this.table.code);
    await this.tell("online/enter", { ...entry, code: this.table.code });
    await this.dial();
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
    const { code, keys } = this.table;
    const { room, ticket, outgoing, listing } = reply;
    this.#hasEnded = Boolean(room.ending);
    // Stored before it is sent, so that a reload can't take back what a guest has seen.
    const kept = keys && room.ending ? null : { ticket, keys, isLive: room.is_live };
    const isStored = writeTicket(code, kept);
    const sent = outgoing.map(({ text, to }) => this.#line?.send(text, to));
    this.kit.network.advertise(this.kit.servers, listing);
    const taken = this.onReply(reply, isStored);
    this.#isBotOnTurn = reply.is_thinking;
    // The host's own card is shown first.
    if (command === "online/move") setTimeout(() => this.#think());
    else this.#think();
    if (room.ending) await Promise.all([...sent, taken]).then(() => this.#line?.leave());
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

  async dial() {
    await this.#line?.leave();
    if (this.#isOver || this.#hasEnded) return;
    const [{ servers, network }, { code, keys }] = [this.kit, this.table];
    /** @param {() => Promise<unknown>} tell A dead worker is already on show. */
    const pass = async (tell) => this.#isOver || tell().catch(() => {});
    /** @type {import("../network/lines.js").Report} */
    const report = {
      met: () => pass(() => this.tell("online/met", {})),
      hear: (text, peer) => pass(() => this.tell("online/hear", { text, peer })),
      lost: (peer) => pass(() => this.tell("online/lost", { peer })),
    };
    this.#line = keys
      ? network.hostLine(servers, code, keys, report)
      : network.guestLine(servers, code, report);
  }

  async end() {
    this.#isOver = true;
    this.kit.network.advertise(this.kit.servers, "");
    await this.#line?.leave();
    this.#letGo();
  }
}
