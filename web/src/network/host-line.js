// The host's end. It calls on each relay that opens, and answers a guest's knock with a link.

import { Allowance } from "./allowance.js";
import { CLOSED, proofOf, speaksAs } from "./identity.js";
import { Line, SILENCE_MS } from "./line.js";
import { Stall } from "./listings.js";
import { noteEvent } from "./notes.js";

/** @typedef {import("./line.js").Peer} Peer */

const LONGEST_FROM_GUEST = 20_000; // Its answer to an offer. Python's own limit is far lower.
const MOST_PEERS = 24;
const MOST_REMEMBERED = 200;
const LONGEST_GAP_MS = 12_000;
const PULSE_MS = 3000;
const DIRECT_WAITS_MS = [20_000, 120_000, 600_000];
const SIGNPOST_WAITS_MS = [0, 3000, 12_000, 60_000];

export class HostLine extends Line {
  /** @type {Map<string, {number: number, packets: Allowance}>} Each guest's latest link. */
  #known = new Map();
  /** @type {WeakMap<Peer, {count: number, at: number}>} */
  #offers = new WeakMap();
  /** The latest stretch for which a working relay has kept answering. */
  #contact = { since: 0, until: Number.NEGATIVE_INFINITY, toldAt: 0, askedAt: 0 };
  #signposts = { count: 0, at: 0 };
  #lastCallAt = performance.now();
  #arrivals = new Allowance(20, 1000);
  #calls = new Allowance(4, 5000);
  #stall = new Stall(this.relays);
  #keys;
  #proof;

  /**
   * @param {Servers} servers
   * @param {{code: string, keys: HostKeys}} table
   * @param {LineReport} report
   */
  constructor(servers, { code, keys }, report) {
    super(servers, code, report);
    this.#keys = keys;
    this.#proof = proofOf(keys, speaksAs(this.relays.publicKey));
    this.relays.onOpen = async (relay) => relay.publish(await this.#call(""));
    this.relays.onContact = () => this.#noteContact();
    this.envelopes.listen(
      (key, { knock }) => Number.isInteger(knock) && this.#answer(key, knock),
      (key, packet) => this.#hear(key, packet),
    );
  }

  /** @override @param {Py.Wanted} wanted */
  want(wanted) {
    super.want(wanted);
    this.#stall.show(wanted.listing);
  }

  /** @override */
  async sayGoodbye() {
    await Promise.all([super.sayGoodbye(), this.#stall.withdraw()]);
  }

  /** Leave for good, with a note for anyone who opens the link later. */
  async closeTable() {
    const leaveNote = async () => {
      const note = { secret: this.code, text: await proofOf(this.#keys, CLOSED) };
      await this.relays.broadcast(noteEvent(this.relays, note));
    };
    if (!this.isLeaving) await this.leave(leaveNote());
  }

  /** @override @protected */
  tend() {
    const [now, contact] = [performance.now(), this.#contact];
    for (const peer of this.peers.values()) {
      // Silence counts against a guest only while this device could have heard them.
      const silence = contact.until - Math.max(peer.link.lastHeard, contact.since);
      if (silence > SILENCE_MS) this.lose(peer);
      else if (this.wanted?.friends.includes(peer.key)) this.#offerDirect(peer, now);
    }
    const isWaiting = [...this.peers.values()].some(({ link }) => link.tries);
    if (
      (this.wanted?.is_timing || isWaiting) &&
      now - Math.max(contact.until, contact.askedAt) > PULSE_MS
    ) {
      contact.askedAt = now;
      this.relays.confirmContact();
    }
    this.#stall.tend();
    this.#postSign(now);
    this.#callIfUnheard(now);
  }

  /** @override @protected @param {Peer} peer @param {string} answer */
  async hearSignal(peer, answer) {
    await peer.direct?.takeAnswer(answer).catch(() => peer.direct?.close());
  }

  /** @override @protected @param {Peer} peer */
  lose(peer) {
    this.drop(peer);
    if (!this.isLeaving) this.report.lost(peer.key);
  }

  /** @param {string} link The key and number of one that has been given up, or none. */
  async #call(link) {
    return this.envelopes.announcement({ call: link, proof: await this.#proof });
  }

  /** @param {number} now With no guest to speak to, nothing else shows that a relay has relented. */
  async #callIfUnheard(now) {
    if (this.relays.health.working || now - this.#lastCallAt < 2 * PULSE_MS) return;
    this.#lastCallAt = now;
    await this.relays.broadcast(await this.#call(""));
  }

  /** @param {string} key @param {number} number */
  async #answer(key, number) {
    const proof = await this.#proof;
    const [known, peer] = [this.#known.get(key), this.peers.get(key)];
    if (this.isLeaving) return;
    if (known && number <= known.number) {
      if (!peer) this.#recall(key, number);
      else if (peer.proof && known.packets.spend()) peer.link.hurry();
      return this.pumpSoon();
    }
    if ((!peer && this.peers.size >= MOST_PEERS) || !this.#arrivals.spend()) return;
    if (peer) this.drop(peer);
    if (this.#known.size >= MOST_REMEMBERED) this.#forgetTheGone();
    this.#known.set(key, { number, packets: known?.packets ?? new Allowance(60, 500) });
    this.add(key, number, LONGEST_FROM_GUEST).proof = proof;
  }

  #forgetTheGone() {
    for (const key of this.#known.keys()) if (!this.peers.has(key)) this.#known.delete(key);
  }

  /** @param {string} key @param {any} packet */
  #hear(key, packet) {
    const peer = this.peers.get(key);
    // One guest's flood must not use up what the relays allow the host.
    if (peer && this.#known.get(key)?.packets.spend()) this.take(peer, packet);
    else if (!peer && !packet.isLast && !this.isLeaving) this.#recall(key, packet.number);
  }

  /**
   * @param {string} key A guest who doesn't know that its link has been given up.
   * @param {number} number
   */
  async #recall(key, number) {
    if (this.#calls.spend()) await this.relays.broadcast(await this.#call(`${key}/${number}`));
  }

  #noteContact() {
    const [now, contact] = [performance.now(), this.#contact];
    if (now - contact.until > LONGEST_GAP_MS) contact.since = now;
    contact.until = now;
    if (!this.wanted?.is_timing || this.isLeaving || now - contact.toldAt < PULSE_MS / 2) return;
    contact.toldAt = now;
    this.report.inTouch();
  }

  /** @param {Peer} peer @param {number} now */
  #offerDirect(peer, now) {
    const { count, at } = this.#offers.get(peer) ?? { count: 0, at: 0 };
    const wait = DIRECT_WAITS_MS[Math.min(count, DIRECT_WAITS_MS.length) - 1] ?? 0;
    if (peer.direct?.isOpen || now - at < wait) return;
    this.#offers.set(peer, { count: count + 1, at: now });
    this.goDirect(peer);
  }

  /** @param {number} now It is posted more than once, since a relay may lose an event. */
  #postSign(now) {
    const [note, { count, at }] = [this.wanted?.signpost, this.#signposts];
    if (!note || !this.relays.health.working || !(now - at >= SIGNPOST_WAITS_MS[count])) return;
    this.#signposts = { count: count + 1, at: now };
    this.relays.broadcast(noteEvent(this.relays, note));
  }
}
