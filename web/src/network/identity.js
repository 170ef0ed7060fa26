// A table's code is a hash of its host's public key, so nobody else who has the link can pose as
// the host and collect the guests' tokens.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const CURVE = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const CODE_BYTES = 16;

/** @param {ArrayBuffer} bytes */
const toHex = (bytes) => bytesToHex(new Uint8Array(bytes));

/** @param {string} hex */
const fromHex = (hex) => Uint8Array.from(hexToBytes(hex));

/** @param {string} publicKey */
const codeOf = (publicKey) => bytesToHex(sha256(fromHex(publicKey)).slice(0, CODE_BYTES));

/**
 * A key or a public name that follows from a secret, and gives nothing of it away.
 * @param {string} purpose
 * @param {string} secret
 */
export const derived = (purpose, secret) => sha256(utf8ToBytes(`spades/${purpose}/${secret}`));

/** @returns {Promise<{code: string, keys: HostKeys}>} */
export async function newIdentity() {
  const pair = await crypto.subtle.generateKey(CURVE, true, ["sign", "verify"]);
  const publicKey = toHex(await crypto.subtle.exportKey("raw", pair.publicKey));
  const privateKey = toHex(await crypto.subtle.exportKey("pkcs8", pair.privateKey));
  return { code: codeOf(publicKey), keys: { publicKey, privateKey } };
}

/**
 * @param {HostKeys} keys
 * @param {string} claim
 */
export async function proofOf(keys, claim) {
  const secret = fromHex(keys.privateKey);
  const key = await crypto.subtle.importKey("pkcs8", secret, CURVE, false, ["sign"]);
  const signature = await crypto.subtle.sign(CURVE, key, new TextEncoder().encode(claim));
  return `${keys.publicKey} ${toHex(signature)}`;
}

/**
 * Whether the host of the table with this code has signed the claim.
 * @param {string} code
 * @param {string} claim
 * @param {unknown} proof
 */
export async function isProved(code, claim, proof) {
  try {
    const [publicKey, signature] = String(proof).split(" ");
    const key = await crypto.subtle.importKey("raw", fromHex(publicKey), CURVE, false, ["verify"]);
    const signed = new TextEncoder().encode(claim);
    const isSigned = await crypto.subtle.verify(CURVE, key, fromHex(signature), signed);
    return isSigned && codeOf(publicKey) === code;
  } catch {
    return false;
  }
}

export const CLOSED = "closed";

/** @param {string} relayKey */
export const speaksAs = (relayKey) => `speaks as ${relayKey}`;
