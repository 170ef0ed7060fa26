// One Nostr relay: keeping its socket alive, and heeding what it says to each event.

import { AbstractRelay } from "nostr-tools/abstract-relay";

/**
 * @typedef {import("nostr-tools/core").Event} Event
 * @typedef {{filter: import("nostr-tools/filter").Filter, seen: Set<string>, hear(event: Event): void, caughtUp?(): void}} Listener
 * @typedef {{verify: (event: Event) => boolean, listeners: Set<Listener>, opened(relay: Relay): void, answered(relay: Relay): void, died(): void}} Pool
 */

const CONNECT_MS = 8000;
const ANSWER_MS = 4000;
const FIRST_REST_MS = 5000;
const LONGEST_REST_MS = 60_000;
const REFUSAL_REST_MS = 600_000; // Proof of work, payment or a ban won't have changed sooner.
const NO_SUCH_EVENT = { ids: ["0".repeat(64)], limit: 1 };

export class Relay {
  /** Its last reason for refusing an event, until it accepts one. */
  refusal = "";
  /** Whether events are known to reach this device through it. */
  isDelivering = false;
  lastUsed = 0;
  lastAnswer = 0;
  /** Attempts to connect since it last answered, and when the latest ended. */
  failures = 0;
  closedAt = 0;
  /** @type {AbstractRelay | null} */
  #socket = null;
  /** @type {Map<Listener, {close(): void}>} */
  #subscriptions = new Map();
  #hasAccepted = false;
  #isChecking = false;
  #rest = { from: 0, span: 0 };
  #pool;

  /** @param {string} url @param {Pool} pool */
  constructor(url, pool) {
    this.url = url;
    this.#pool = pool;
  }

  get isOpen() {
    return Boolean(this.#socket?.connected);
  }

  get isClosed() {
    return !this.#socket;
  }

  get isWorking() {
    return this.isOpen && this.#hasAccepted && !this.refusal;
  }

  get isResting() {
    return Boolean(this.refusal) && performance.now() < this.#rest.from + this.#rest.span;
  }

  get isRateLimited() {
    return this.refusal.startsWith("rate-limited");
  }

  async connect() {
    try {
      const verifyEvent = /** @type {AbstractRelay["verifyEvent"]} */ (this.#pool.verify);
      this.#socket = new AbstractRelay(this.url, { verifyEvent });
    } catch {
      return this.#forget(); // It is not an address.
    }
    const socket = this.#socket;
    socket.publishTimeout = ANSWER_MS;
    socket.onnotice = () => {};
    socket.onclose = () => socket === this.#socket && this.#forget();
    await socket.connect({ timeout: CONNECT_MS }).catch(() => socket.close());
    if (socket !== this.#socket) return;
    this.lastAnswer = performance.now();
    for (const listener of this.#pool.listeners) this.listen(listener);
    this.#pool.opened(this);
  }

  close() {
    this.#socket?.close();
  }

  /** @param {Listener} listener */
  listen(listener) {
    if (!this.#socket?.connected) return;
    const subscription = this.#socket.subscribe([listener.filter], {
      alreadyHaveEvent: (id) => listener.seen.has(id),
      receivedEvent: () => {
        this.isDelivering = true;
        this.#noteAnswer();
      },
      onevent: listener.hear,
      oneose: () => this.isOpen && listener.caughtUp?.(),
      onclose: () => {
        this.isDelivering &&= !this.#subscriptions.has(listener);
      },
    });
    this.#subscriptions.set(listener, subscription);
  }

  /** @param {Listener} listener */
  stopListening(listener) {
    const subscription = this.#subscriptions.get(listener);
    this.#subscriptions.delete(listener);
    subscription?.close();
  }

  /**
   * @param {Event} event
   * @returns {Promise<boolean>} Whether it was accepted.
   */
  async publish(event) {
    const socket = this.#socket;
    if (!socket?.connected) return false;
    this.lastUsed = performance.now();
    const reason = await socket.publish(event).then(
      () => null,
      (error) => String(error.message || "no reason given"),
    );
    if (socket !== this.#socket) return false;
    if (reason === "publish timed out") {
      this.#giveUp();
      return false;
    }
    this.refusal = reason ?? "";
    if (reason) this.#takeARest();
    else this.#hasAccepted = true;
    this.#noteAnswer();
    return !reason;
  }

  /** A phone can leave a socket open but dead, so ask for nothing and see if an answer comes. */
  check(patience = ANSWER_MS) {
    const socket = this.#socket;
    if (!socket?.connected || (this.#isChecking && patience === ANSWER_MS)) return;
    this.#isChecking = true;
    const timer = setTimeout(() => socket === this.#socket && this.#giveUp(), patience);
    const subscription = socket.subscribe([NO_SUCH_EVENT], {
      eoseTimeout: 2 * patience,
      onevent: () => {},
      oneose: () => subscription.close(),
      onclose: () => {
        clearTimeout(timer);
        // Closing a socket ends its subscriptions too, and that is no answer.
        queueMicrotask(() => {
          if (socket !== this.#socket) return;
          this.#isChecking = false;
          this.#noteAnswer();
        });
      },
    });
  }

  #noteAnswer() {
    this.failures = 0;
    this.lastAnswer = performance.now();
    this.#pool.answered(this);
  }

  /** A relay that keeps asking for less is left alone for longer each time. */
  #takeARest() {
    const [now, { from, span }] = [performance.now(), this.#rest];
    const isAgain = span > 0 && now - from - span < LONGEST_REST_MS;
    const brief = isAgain ? Math.min(2 * span, LONGEST_REST_MS) : FIRST_REST_MS;
    this.#rest = { from: now, span: this.isRateLimited ? brief : REFUSAL_REST_MS };
  }

  /** Trust it again at once, as when the player asks for another try. */
  forgive() {
    this.failures = 0;
    this.#rest = { from: 0, span: 0 };
  }

  #giveUp() {
    this.close();
    this.#pool.died();
  }

  #forget() {
    this.#socket = null;
    this.#subscriptions.clear();
    this.isDelivering = this.#hasAccepted = this.#isChecking = false;
    this.failures += 1;
    this.closedAt = performance.now();
  }
}
