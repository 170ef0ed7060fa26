// A guest's end. It knocks until the true host answers, and again whenever the host falls silent.

import { CLOSED, isProved, speaksAs } from "./identity.js";
import { Line, SILENCE_MS } from "./line.js";
import { readNotes } from "./notes.js";

/** @typedef {import("./line.js").Peer} Peer */

const LONGEST_FROM_HOST = 300_000;
/** The host calls when it is back, so later knocks are only in case that call is lost. */
const KNOCK_WAITS_MS = [1500, 2000, 3000, 3000, 6000];
const SLOW_KNOCK = { after: 30, waitMs: 20_000 };

export class GuestLine extends Line {
  #number = 0;
  #knocks = { count: 0, at: performance.now() };
  #isTableClosed = false;

  /**
   * @param {Servers} servers
   * @param {{code: string}} table
   * @param {LineReport} report
   */
  constructor(servers, { code }, report) {
    super(servers, code, report);
    this.relays.onOpen = (relay) => relay.publish(this.#knock());
    this.envelopes.listen(
      (key, announcement) => "call" in announcement && this.#hearCall(key, announcement),
      (key, packet) => this.#hear(key, packet),
    );
    readNotes(this.relays, code, async (proof) => {
      if (await isProved(code, CLOSED, proof)) this.#isTableClosed = true;
    });
  }

  get #host() {
    return /** @type {Peer | undefined} */ ([...this.peers.values()][0]);
  }

  /** @override @protected */
  peerFor() {
    return this.#host;
  }

  /** @override @protected */
  tend() {
    const [now, host, { count, at }] = [performance.now(), this.#host, this.#knocks];
    const usual = KNOCK_WAITS_MS[Math.min(count, KNOCK_WAITS_MS.length - 1)];
    if (host) {
      if (now - host.link.lastHeard > SILENCE_MS) this.lose(host);
    } else if (this.#isTableClosed) {
      // Only without a link, since the host's last word on one gives the whole match.
      this.report.closed();
    } else if (now - at > (count < SLOW_KNOCK.after ? usual : SLOW_KNOCK.waitMs)) {
      this.#knockNow(count + 1);
    }
  }

  /** @override @protected @param {Peer} host @param {string} offer */
  async hearSignal(host, offer) {
    if (this.wanted?.may_go_direct && offer) await this.goDirect(host, offer);
  }

  /** @override @protected @param {Peer} host */
  lose(host) {
    this.drop(host);
    this.#number += 1;
    this.#knocks = { count: 0, at: performance.now() };
    if (!this.isLeaving) this.report.lost();
  }

  #knock() {
    return this.envelopes.announcement({ knock: this.#number });
  }

  /** @param {number} count */
  #knockNow(count) {
    this.#knocks = { count, at: performance.now() };
    this.relays.broadcast(this.#knock());
  }

  /** @param {string} key @param {{call: string, proof: unknown}} announcement */
  async #hearCall(key, { call, proof }) {
    if (!(await isProved(this.code, speaksAs(key), proof)) || this.isLeaving) return;
    const [host, isForMe] = [this.#host, call === `${this.relays.publicKey}/${this.#number}`];
    if (call && !isForMe) return;
    if (host?.key === key && !isForMe) {
      host.link.hurry();
      return this.pumpSoon();
    }
    // The host calls on each relay as it opens, and one knock answers them all.
    const hasJustKnocked = !host && !isForMe && performance.now() - this.#knocks.at < 500;
    if (host) this.lose(host);
    else if (isForMe) this.#number += 1;
    if (hasJustKnocked) this.#knocks.count = 0;
    else this.#knockNow(0);
  }

  /** @param {string} key @param {any} packet */
  async #hear(key, packet) {
    const isWelcome = () => !this.#host && packet.number === this.#number && !this.isLeaving;
    if (isWelcome() && (await isProved(this.code, speaksAs(key), packet.proof)) && isWelcome()) {
      this.add(key, this.#number, LONGEST_FROM_HOST);
      this.report.met();
    }
    const host = this.peers.get(key);
    if (host) this.take(host, packet);
  }
}
