// What a table's events hold: an envelope for each reader, sealed by NIP-44.
//
// A packet's key needs both the two devices' own keys and the table's code. An announcement's needs
// only the code, so it holds nothing of the game.

import { bytesToHex } from "@noble/hashes/utils.js";
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { derived } from "./identity.js";
import { PASSING } from "./relays.js";

const EVERYONE = "*";
const MOST_KEYS = 100;

/** @param {string} publicKey */
const addressOf = (publicKey) => publicKey.slice(0, 12);

/** @param {string} text @returns {any} Null unless it is a JSON object. */
export function parsed(text) {
  try {
    const value = JSON.parse(text);
    return typeof value === "object" ? value : null;
  } catch {
    return null;
  }
}

/** @param {string} sealed @param {Uint8Array} key @returns {string} Empty if it doesn't open. */
export function opened(sealed, key) {
  try {
    return decrypt(sealed, key);
  } catch {
    return "";
  }
}

export class Envelopes {
  /** @type {Map<string, Uint8Array>} */
  #keys = new Map();
  #relays;
  #code;
  #topic;
  #sharedKey;

  /** @param {import("./relays.js").Relays} relays @param {string} code */
  constructor(relays, code) {
    this.#relays = relays;
    this.#code = code;
    this.#topic = bytesToHex(derived("topic", code));
    this.#sharedKey = derived("announcements", code);
  }

  /**
   * @param {(from: string, announcement: any) => void} hearAnnouncement
   * @param {(from: string, packet: any) => void} hearPacket
   */
  listen(hearAnnouncement, hearPacket) {
    const own = addressOf(this.#relays.publicKey);
    // With no `since`, since a wrong clock would filter live events out.
    const filter = { kinds: [PASSING], "#x": [this.#topic], limit: 0 };
    this.#relays.listen(filter, ({ pubkey, content }) => {
      const envelopes = parsed(content) ?? {};
      const announcement = parsed(opened(envelopes[EVERYONE], this.#sharedKey));
      if (announcement?.from === pubkey) hearAnnouncement(pubkey, announcement);
      const packet = own in envelopes && parsed(opened(envelopes[own], this.#keyWith(pubkey)));
      if (packet) hearPacket(pubkey, packet);
    });
  }

  /** @param {object} fields */
  announcement(fields) {
    const text = JSON.stringify({ ...fields, from: this.#relays.publicKey });
    return this.#event([[EVERYONE, encrypt(text, this.#sharedKey)]]);
  }

  /** @param {[string, object][]} packets Each with its reader's key. */
  bundle(packets) {
    return this.#event(
      packets.map(([to, packet]) => [
        addressOf(to),
        encrypt(JSON.stringify(packet), this.#keyWith(to)),
      ]),
    );
  }

  /** @param {string[][]} envelopes */
  #event(envelopes) {
    return this.#relays.passing(this.#topic, JSON.stringify(Object.fromEntries(envelopes)));
  }

  /** @param {string} publicKey */
  #keyWith(publicKey) {
    const known = this.#keys.get(publicKey);
    if (known) return known;
    const pairs = bytesToHex(getConversationKey(this.#relays.secretKey, publicKey));
    const key = derived("packets", pairs + this.#code);
    if (this.#keys.size >= MOST_KEYS) this.#keys.clear();
    this.#keys.set(publicKey, key);
    return key;
  }
}
