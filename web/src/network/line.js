// What both ends of a table do: carry each peer's link, directly if they can and by relay if not.

import { Direct } from "./direct.js";
import { Envelopes, parsed } from "./envelopes.js";
import { Link } from "./link.js";
import { readNotes } from "./notes.js";
import { Relays } from "./relays.js";

/**
 * A guest numbers its links, and begins a new one whenever it has lost the host. `hears` lists the
 * relays that reach the peer, and `proof` goes with each packet until the peer has answered.
 * @typedef {{key: string, number: number, link: Link, hears: number[], unread: number, direct: Direct | null, proof?: string}} Peer
 */

export const SILENCE_MS = 20_000;

const [GAME, SIGNAL] = ["g", "s"];
const BATCH_MS = 25;
const MOST_COPIES = 3;
const MOST_IN_A_BUNDLE = 4;
const MOST_UNREAD = 100; // Python limits the rate. This keeps a flood from queueing up for it.
const LINGER_MS = 8000;

export class Line {
  /** @type {Map<string, Peer>} By key. */
  peers = new Map();
  /** @type {Py.Wanted | null} */
  wanted = null;
  isLeaving = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pumpTimer;
  #tendTimer = setInterval(() => this.isLeaving || this.tend(), 500);
  #stopReadingNotes = () => {};
  #batchEnd = 0;
  #isClosed = false;

  /**
   * @param {Servers} servers
   * @param {string} code
   * @param {LineReport} report
   */
  constructor(servers, code, report) {
    this.servers = servers;
    this.code = code;
    this.report = report;
    this.relays = new Relays(servers);
    this.envelopes = new Envelopes(this.relays, code);
  }

  get directCount() {
    return [...this.peers.values()].filter((peer) => peer.direct?.isOpen).length;
  }

  /** @param {Py.Wanted} wanted */
  want(wanted) {
    const { secret } = wanted;
    if (secret && secret !== this.wanted?.secret) {
      this.#stopReadingNotes();
      this.#stopReadingNotes = readNotes(this.relays, secret, this.report.note);
    }
    this.wanted = wanted;
  }

  /** @param {Py.Outgoing} message */
  send(message) {
    const peer = this.peerFor(message.to);
    if (!peer) return;
    // Acknowledgements cost a direct channel nothing, and show at once if it has died.
    const is_urgent = message.is_urgent || Boolean(peer.direct?.isOpen);
    peer.link.queue({ ...message, text: GAME + message.text, is_urgent });
    this.pumpSoon();
  }

  /** The page is going, perhaps for good, so nobody need wait to find out. */
  async sayGoodbye() {
    const peers = [...this.peers.values()];
    const goodbye = (/** @type {Peer} */ { number }) => ({ number, isLast: true });
    for (const peer of peers) if (peer.direct?.isOpen) peer.direct.send(goodbye(peer));
    if (!peers.length) return;
    const event = this.envelopes.bundle(peers.map((peer) => [peer.key, goodbye(peer)]));
    await this.relays.send(event, 2, peers[0].hears);
  }

  /**
   * What has been said is still delivered, for a few seconds.
   * @param {Promise<unknown>} [lastWord] Something else to finish first.
   */
  async leave(lastWord) {
    if (this.isLeaving) return;
    this.isLeaving = true;
    const until = performance.now() + LINGER_MS;
    const isOwing = () => [...this.peers.values()].some((peer) => peer.link.hasUrgent);
    while (isOwing() && performance.now() < until) await new Promise((on) => setTimeout(on, 100));
    await Promise.all([lastWord, this.sayGoodbye()]);
    this.#isClosed = true;
    clearInterval(this.#tendTimer);
    for (const peer of this.peers.values()) this.drop(peer);
    this.relays.close();
  }

  /** @protected Called twice a second. */
  tend() {}

  /** @protected @param {string} to */
  peerFor(to) {
    return this.peers.get(to);
  }

  /** @protected @param {Peer} _peer @param {string} _description An offer or an answer. */
  async hearSignal(_peer, _description) {}

  /** @protected @param {Peer} peer The peer has gone. */
  lose(peer) {
    this.drop(peer);
  }

  /** @protected @param {string} key @param {number} number @param {number} longest */
  add(key, number, longest) {
    const link = new Link(longest, performance.now());
    /** @type {Peer} */
    const peer = { key, number, link, hears: [], unread: 0, direct: null };
    this.peers.set(key, peer);
    this.pumpSoon();
    return peer;
  }

  /** @protected @param {Peer} peer */
  drop(peer) {
    peer.direct?.close();
    this.peers.delete(peer.key);
  }

  /** @protected @param {Peer} peer @param {any} packet */
  take(peer, packet) {
    if (packet?.number !== peer.number || this.peers.get(peer.key) !== peer) return;
    if (packet.isLast) return this.lose(peer);
    const { first, ack, pieces, hears } = packet;
    if (![first, ack].every(Number.isInteger) || ![pieces, hears].every(Array.isArray)) return;
    Object.assign(peer, { hears, proof: undefined });
    for (const text of peer.link.take(packet, performance.now(), peer.unread < MOST_UNREAD)) {
      if (!this.isLeaving) this.#pass(peer, text[0], text.slice(1));
    }
    this.pumpSoon();
  }

  /**
   * Offer a direct channel, or answer an offer. If it can't be made, the relays carry on.
   * @protected
   * @param {Peer} peer
   * @param {string} [offer]
   */
  async goDirect(peer, offer) {
    peer.direct?.close();
    try {
      peer.direct = new Direct(this.servers, (text) => this.take(peer, parsed(text)));
      const text = SIGNAL + (await peer.direct.describe(offer));
      peer.link.queue({ text, is_urgent: true, is_replaceable: false });
      this.pumpSoon();
    } catch {
      peer.direct?.close();
    }
  }

  /** @protected Messages that are made together go out together. */
  pumpSoon() {
    clearTimeout(this.#pumpTimer);
    const due = Math.min(...[...this.peers.values()].map((peer) => peer.link.dueAt));
    if (due === Infinity || this.#isClosed) return;
    const [now, isBatching] = [performance.now(), this.#batchEnd > performance.now()];
    if (due <= now && !isBatching) this.#batchEnd = now + (this.#isAllDirect ? 0 : BATCH_MS);
    this.#pumpTimer = setTimeout(() => this.#pump(), Math.max(due, this.#batchEnd) - now);
  }

  get #isAllDirect() {
    return this.directCount === this.peers.size;
  }

  /** @param {Peer} peer @param {string} kind @param {string} text */
  async #pass(peer, kind, text) {
    peer.unread += 1;
    await (kind === SIGNAL ? this.hearSignal(peer, text) : this.report.hear(text, peer.key));
    peer.unread -= 1;
  }

  #pump() {
    const [now, peers] = [performance.now(), [...this.peers.values()]];
    /** @type {Map<Peer, object>} */
    const byRelay = new Map();
    for (const peer of peers.filter(({ link }) => link.dueAt <= now + 1)) {
      const packet = this.#packetFor(peer, now);
      if (peer.direct?.isOpen) peer.direct.send(packet);
      if (!peer.direct?.isOpen || peer.link.tries) byRelay.set(peer, packet);
    }
    for (const peer of byRelay.size ? peers : []) {
      const ridesAlong = !byRelay.has(peer) && !peer.direct?.isOpen && peer.link.isNearlyDue(now);
      if (ridesAlong) byRelay.set(peer, this.#packetFor(peer, now));
    }
    const packets = [...byRelay];
    while (packets.length) this.#relay(packets.splice(0, MOST_IN_A_BUNDLE));
    this.pumpSoon();
  }

  /** @param {Peer} peer @param {number} now */
  #packetFor({ link, number, proof }, now) {
    return { ...link.packet(now), number, proof, hears: this.relays.delivering };
  }

  /**
   * One event on one relay serves several peers. One that went unanswered goes on more.
   * @param {[Peer, object][]} packets
   */
  #relay(packets) {
    const peers = packets.map(([peer]) => peer);
    const shared = peers[0].hears.filter((at) => peers.every(({ hears }) => hears.includes(at)));
    const tries = Math.max(...peers.map(({ link }) => link.tries));
    const event = this.envelopes.bundle(packets.map(([{ key }, packet]) => [key, packet]));
    if (shared.length) this.relays.send(event, Math.min(1 + tries, MOST_COPIES), shared);
    else this.relays.broadcast(event);
  }
}
