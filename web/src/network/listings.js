// The public list. Each table is one event that soon expires, and a visitor reads them all with one
// subscription. Nobody connects to anybody.

import { KEPT } from "./relays.js";

/** @typedef {import("./relays.js").Relays} Relays */

const NAME = "spades-table";
const LASTS_SECONDS = 300;
const RENEW_MS = 120_000;
const LEAST_GAP_MS = 3000;
const COPIES = 3;
const MOST_TABLES = 500;
const LONGEST = 1000;

export class Stall {
  #wanted = "";
  /** Null after a failure, when it isn't known what the relays show. */
  #shown = /** @type {string | null} */ ("");
  #shownAt = Number.NEGATIVE_INFINITY;
  #relays;

  /** @param {Relays} relays */
  constructor(relays) {
    this.#relays = relays;
  }

  /** @param {string} listing Empty, to leave the list. */
  show(listing) {
    this.#wanted = listing;
  }

  /** Call it every second or so. */
  async tend() {
    const [age, isChanged] = [performance.now() - this.#shownAt, this.#wanted !== this.#shown];
    const isDue = isChanged ? age > LEAST_GAP_MS : this.#wanted && age > RENEW_MS;
    if (isDue && this.#relays.health.open) await this.#publish(this.#wanted);
  }

  withdraw = async () => this.#shown === "" || this.#publish("");

  /** @param {string} listing */
  async #publish(listing) {
    [this.#shown, this.#shownAt] = [listing, performance.now()];
    const event = this.#relays.kept(NAME, listing, LASTS_SECONDS);
    if (!(await this.#relays.send(event, COPIES))) this.#shown = null;
  }
}

export class TableList {
  /** Whether a relay has sent all that it had. */
  isCaughtUp = false;
  /** @type {Map<string, {text: string, at: number}>} By host. */
  #latest = new Map();
  #relays;

  /** @param {Relays} relays */
  constructor(relays) {
    this.#relays = relays;
    relays.listen(
      { kinds: [KEPT], "#d": [NAME], limit: MOST_TABLES },
      (event) => this.#takeIn(event),
      () => {
        this.isCaughtUp = true;
      },
    );
  }

  get texts() {
    // Not every relay drops an event that has expired.
    const oldest = this.#relays.now - LASTS_SECONDS;
    for (const [host, { at }] of this.#latest) if (at < oldest) this.#latest.delete(host);
    return [...this.#latest.values()].map(({ text }) => text).filter(Boolean);
  }

  /** @param {import("./relay.js").Event} event */
  #takeIn({ pubkey, content, created_at }) {
    const known = this.#latest.get(pubkey);
    const isNews = known ? created_at > known.at : this.#latest.size < 2 * MOST_TABLES;
    const isSound = content.length <= LONGEST && created_at < this.#relays.now + LASTS_SECONDS;
    if (isNews && isSound) this.#latest.set(pubkey, { text: content, at: created_at });
  }
}
