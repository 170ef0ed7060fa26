// A note left on the relays for whoever knows a secret, and may look only days later.

import { bytesToHex } from "@noble/hashes/utils.js";
import { encrypt } from "nostr-tools/nip44";
import { opened } from "./envelopes.js";
import { derived } from "./identity.js";
import { KEPT } from "./relays.js";

const LASTS_SECONDS = 7 * 24 * 3600;
const MOST_NOTES = 10;

/** @param {string} secret */
const nameOf = (secret) => bytesToHex(derived("note name", secret));

/**
 * @param {import("./relays.js").Relays} relays
 * @param {{secret: string, text: string}} note
 */
export const noteEvent = (relays, { secret, text }) =>
  relays.kept(nameOf(secret), encrypt(text, derived("note", secret)), LASTS_SECONDS);

/**
 * @param {import("./relays.js").Relays} relays
 * @param {string} secret
 * @param {(text: string) => unknown} read
 * @returns {() => void} Stops reading.
 */
export function readNotes(relays, secret, read) {
  const [key, readAlready] = [derived("note", secret), new Set([""])];
  return relays.listen({ kinds: [KEPT], "#d": [nameOf(secret)], limit: MOST_NOTES }, (event) => {
    const text = opened(event.content, key);
    if (readAlready.has(text) || readAlready.size > MOST_NOTES) return;
    readAlready.add(text);
    read(text);
  });
}
