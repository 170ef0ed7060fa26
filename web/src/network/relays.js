// All of a site's relays, under one key. A device listens on every one, and speaks on few.

import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { Relay } from "./relay.js";

/** @typedef {import("./relay.js").Event} Event */

/** Relays pass the first kind on without keeping it, and keep a key's latest of the second. */
export const [PASSING, KEPT] = [27733, 37733];

const QUIET_MS = 15_000;
const ASLEEP_MS = 5000; // A timer this late means that the page was frozen.
const WAKING_PATIENCE_MS = 1500;
const LAST_RESORT_MS = 2000;
const MOST_SEEN = 4000;

export class Relays {
  secretKey = generateSecretKey();
  publicKey = getPublicKey(this.secretKey);
  /** @type {(relay: Relay) => void} */
  onOpen = () => {};
  /** Called whenever a working relay answers. */
  onContact = () => {};
  /** @type {Set<import("./relay.js").Listener>} */
  #listeners = new Set();
  #all;
  #skewMs;
  #timer;
  #lastTick = Date.now();
  #lastKept = 0;

  /**
   * @param {Servers} servers
   * @param {(event: Event) => boolean} [verify]
   */
  constructor({ relays, skewMs }, verify = verifyEvent) {
    /** @type {import("./relay.js").Pool} */
    const pool = {
      verify,
      listeners: this.#listeners,
      opened: (relay) => this.onOpen(relay),
      answered: (relay) => relay.isWorking && this.onContact(),
      // The network may have changed under them all.
      died: () => this.#all.map((relay) => relay.check()),
    };
    this.#all = relays.map((url) => new Relay(url, pool));
    this.#skewMs = skewMs;
    this.#timer = setInterval(() => this.#tend(), 500);
    for (const relay of this.#all) relay.connect();
  }

  /** In seconds, by the web server's clock. Relays refuse an event from the past or the future. */
  get now() {
    return Math.floor((Date.now() + this.#skewMs) / 1000);
  }

  /** @returns {RelayHealth} */
  get health() {
    const open = this.#all.filter((relay) => relay.isOpen);
    return {
      listed: this.#all.length,
      open: open.length,
      working: open.filter((relay) => relay.isWorking).length,
      refusal: (open.find((r) => r.isRateLimited) ?? open.find((r) => r.refusal))?.refusal ?? "",
    };
  }

  /** The relays that reach this device, by their places in the site's list. */
  get delivering() {
    return this.#all.flatMap((relay, place) => (relay.isDelivering ? [place] : []));
  }

  /**
   * @param {import("nostr-tools/filter").Filter} filter
   * @param {(event: Event) => void} hear It is given each event once.
   * @param {() => void} [caughtUp] Called as each relay finishes sending what it had kept.
   * @returns {() => void} Stops listening.
   */
  listen(filter, hear, caughtUp) {
    const seen = new Set();
    /** @param {Event} event */
    const hearOnce = (event) => {
      if (seen.size >= MOST_SEEN) seen.clear();
      seen.add(event.id);
      if (event.pubkey !== this.publicKey) hear(event);
    };
    const listener = { filter, seen, hear: hearOnce, caughtUp };
    this.#listeners.add(listener);
    for (const relay of this.#all) relay.listen(listener);
    return () => {
      this.#listeners.delete(listener);
      for (const relay of this.#all) relay.stopListening(listener);
    };
  }

  /** @param {string} topic @param {string} content */
  passing(topic, content) {
    const event = { kind: PASSING, tags: [["x", topic]], content, created_at: this.now };
    return finalizeEvent(event, this.secretKey);
  }

  /** @param {string} name @param {string} content @param {number} seconds How long it lasts. */
  kept(name, content, seconds) {
    // It replaces the last only if it is dated later.
    const created_at = Math.max(this.now, this.#lastKept + 1);
    this.#lastKept = created_at;
    const tags = [
      ["d", name],
      ["expiration", String(created_at + seconds)],
    ];
    return finalizeEvent({ kind: KEPT, tags, content, created_at }, this.secretKey);
  }

  /**
   * Publish on the relays that have rested longest, going on to another whenever one refuses.
   * @param {Event} event
   * @param {number} copies
   * @param {number[]} [preferred] The places of those that reach whoever it is for.
   * @returns {Promise<boolean>} Whether any accepted it.
   */
  async send(event, copies, preferred = []) {
    /** @param {Relay} relay */
    const rank = (relay) =>
      2 * Number(preferred.includes(this.#all.indexOf(relay))) + Number(relay.isWorking);
    const queue = this.#usable().sort((a, b) => rank(b) - rank(a) || a.lastUsed - b.lastUsed);
    /** @returns {Promise<boolean>} */
    const sendOne = async () => {
      const relay = queue.shift();
      return relay !== undefined && ((await relay.publish(event)) || sendOne());
    };
    const sending = Array.from({ length: Math.min(copies, queue.length) }, sendOne);
    return (await Promise.all(sending)).includes(true);
  }

  /** @param {Event} event */
  broadcast = (event) => this.send(event, this.#all.length);

  /** Have a working relay answer, which costs it no event. */
  confirmContact() {
    const working = this.#all.filter((relay) => relay.isWorking);
    working.sort((a, b) => a.lastAnswer - b.lastAnswer)[0]?.check();
  }

  /** The page has been away, or its network has changed, so no socket can be trusted. */
  wake() {
    for (const relay of this.#all) {
      relay.failures = 0;
      if (relay.isOpen) relay.check(WAKING_PATIENCE_MS);
      else if (relay.isClosed) relay.connect();
    }
  }

  /** Start afresh with every relay, even those that have refused. */
  retry() {
    for (const relay of this.#all) {
      relay.close();
      relay.forgive();
      relay.connect();
    }
  }

  close() {
    clearInterval(this.#timer);
    this.onOpen = this.onContact = () => {};
    for (const relay of this.#all) relay.close();
  }

  #usable() {
    const open = this.#all.filter((relay) => relay.isOpen);
    const willing = open.filter((relay) => !relay.isResting);
    if (willing.length) return willing;
    const now = performance.now();
    return open.filter((relay) => relay.isRateLimited && now - relay.lastUsed > LAST_RESORT_MS);
  }

  #tend() {
    if (Date.now() - this.#lastTick > ASLEEP_MS) this.wake();
    this.#lastTick = Date.now();
    const [now, longestWait] = [performance.now(), this.health.working ? 60_000 : 4000];
    for (const relay of this.#all) {
      const wait = Math.min(250 * (2 ** relay.failures - 2), longestWait);
      if (relay.isClosed && now - relay.closedAt >= wait) relay.connect();
      else if (now - relay.lastAnswer > QUIET_MS) relay.check();
    }
  }
}
