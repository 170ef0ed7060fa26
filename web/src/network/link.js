// Messages between two devices, each delivered once and in order, over packets that may be lost,
// repeated or late. Every packet carries whatever the other end has yet to acknowledge.

/**
 * A piece starts with MORE or LAST. An empty one stands for a message that was replaced.
 * @typedef {{first: number, pieces: string[], ack: number, asks: boolean}} Packet
 * @typedef {{text: string, is_urgent: boolean, is_replaceable: boolean}} Message
 */

const [MORE, LAST] = ["+", "."];
const PIECE = 4000; // Characters. Several guests' packets must fit in one event.
const ACK_MS = 250; // Long enough for an answer to carry the acknowledgement.
const RESEND_MS = [1500, 1500, 2500, 4000];
const HEARTBEAT_MS = 8000;
const WORRY_MS = 10_500;

export class Link {
  /** How many times running it has asked in vain. */
  tries = 0;
  lastHeard;
  /** @type {Message[]} Pieces that await an acknowledgement. */
  #waiting = [];
  /** The number of the first of them, and of the first that has never been sent. */
  #first = 0;
  #unsent = 0;
  #received = 0;
  #partial = "";
  #lastSent = Number.NEGATIVE_INFINITY;
  #ackBy = Number.POSITIVE_INFINITY;
  #longest;

  /** @param {number} longest A longer message is dropped. @param {number} now */
  constructor(longest, now) {
    this.#longest = longest;
    this.lastHeard = now;
  }

  get hasUrgent() {
    return this.#waiting.some((piece) => piece.is_urgent);
  }

  /** When the next packet should go. */
  get dueAt() {
    if (this.#hasNews) return Number.NEGATIVE_INFINITY;
    const resendAt = this.#lastSent + RESEND_MS[Math.min(this.tries, RESEND_MS.length - 1)];
    const askAt = this.hasUrgent ? resendAt : Math.max(resendAt, this.lastHeard + WORRY_MS);
    return Math.min(askAt, this.#ackBy, this.#lastSent + HEARTBEAT_MS);
  }

  /** Whether it is worth a place in an event that is going out anyway. @param {number} now */
  isNearlyDue = (now) => now - this.#lastSent > HEARTBEAT_MS / 2 || this.#ackBy < Infinity;

  /** Have a packet go at once. */
  hurry() {
    this.#ackBy = 0;
  }

  /** @param {Message} message */
  queue({ text, is_urgent, is_replaceable }) {
    const isWhole = text.length <= PIECE;
    for (const piece of is_replaceable ? this.#waiting : []) {
      if (piece.is_replaceable) piece.text = "";
    }
    for (let at = 0; at < text.length; at += PIECE) {
      this.#waiting.push({
        text: (at + PIECE < text.length ? MORE : LAST) + text.slice(at, at + PIECE),
        is_urgent: is_urgent || !isWhole,
        is_replaceable: is_replaceable && isWhole,
      });
    }
  }

  /** @param {number} now @returns {Packet} */
  packet(now) {
    const pieces = this.#window().map((piece) => piece.text);
    const asks =
      this.hasUrgent || pieces.length < this.#waiting.length || now - this.lastHeard >= WORRY_MS;
    if (asks && !this.#hasNews && this.#ackBy === Infinity) this.tries += 1;
    this.#unsent = this.#first + pieces.length;
    this.#lastSent = now;
    this.#ackBy = Infinity;
    return { first: this.#first, pieces, ack: this.#received, asks };
  }

  /**
   * @param {Packet} packet
   * @param {number} now
   * @param {boolean} hasRoom Without it nothing is taken in, and so it will be sent again.
   * @returns {string[]} The messages that it completes.
   */
  take({ first, pieces, ack, asks }, now, hasRoom) {
    const acknowledged = Math.min(ack, this.#unsent) - this.#first;
    if (acknowledged > 0) this.#first += this.#waiting.splice(0, acknowledged).length;
    if (acknowledged > 0 || !this.hasUrgent) this.tries = 0;
    if (asks) this.#ackBy = Math.min(this.#ackBy, now + ACK_MS);
    this.lastHeard = now;
    const fresh = hasRoom && first <= this.#received ? pieces.slice(this.#received - first) : [];
    this.#received += fresh.length;
    return fresh.flatMap((piece) => this.#assemble(String(piece)));
  }

  /** @param {string} piece */
  #assemble(piece) {
    const text = (this.#partial + piece.slice(1)).slice(0, this.#longest + 1);
    this.#partial = piece[0] === MORE ? text : "";
    return piece[0] === LAST && text.length <= this.#longest ? [text] : [];
  }

  get #hasNews() {
    return this.#first + this.#window().length > this.#unsent;
  }

  #window() {
    let room = 1.5 * PIECE;
    const end = this.#waiting.findIndex(({ text }) => {
      room -= text.length + 3;
      return room < 0;
    });
    return end < 0 ? this.#waiting : this.#waiting.slice(0, end);
  }
}
