// A table's code is a hash of its host's public key, so nobody else who has the link can pose as
// the host and collect the guests' tokens.

const CURVE = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const CODE_BYTES = 16;

/** @param {ArrayBuffer} bytes */
const toHex = (bytes) =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} hex */
const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** @param {string} publicKey */
const codeOf = async (publicKey) =>
  toHex((await crypto.subtle.digest("SHA-256", fromHex(publicKey))).slice(0, CODE_BYTES));

/**
 * What the host signs: the certificates at both ends, so a proof holds for one connection alone.
 * @param {(RTCSessionDescription | null)[]} ends The host's, then the guest's.
 */
function channelName(...ends) {
  const prints = ends.map((end) => [...new Set(end?.sdp.toLowerCase().match(/a=fingerprint:.+/g))]);
  return new TextEncoder().encode(JSON.stringify(prints));
}

/** @returns {Promise<{code: string, keys: HostKeys}>} */
export async function newIdentity() {
  const pair = await crypto.subtle.generateKey(CURVE, true, ["sign", "verify"]);
  const publicKey = toHex(await crypto.subtle.exportKey("raw", pair.publicKey));
  const privateKey = toHex(await crypto.subtle.exportKey("pkcs8", pair.privateKey));
  return { code: await codeOf(publicKey), keys: { publicKey, privateKey } };
}

/**
 * @param {HostKeys} keys
 * @param {RTCPeerConnection} connection
 */
export async function proofFor(keys, { localDescription, remoteDescription }) {
  const key = await crypto.subtle.importKey("pkcs8", fromHex(keys.privateKey), CURVE, false, [
    "sign",
  ]);
  const signature = await crypto.subtle.sign(
    CURVE,
    key,
    channelName(localDescription, remoteDescription),
  );
  return `${keys.publicKey} ${toHex(signature)}`;
}

/**
 * @param {string} proof
 * @param {string} code
 * @param {RTCPeerConnection} connection
 */
export async function provesHost(proof, code, connection) {
  try {
    const [publicKey, signature] = proof.split(" ");
    const key = await crypto.subtle.importKey("raw", fromHex(publicKey), CURVE, false, ["verify"]);
    const signed = channelName(connection.remoteDescription, connection.localDescription);
    const isSigned = await crypto.subtle.verify(CURVE, key, fromHex(signature), signed);
    return isSigned && (await codeOf(publicKey)) === code;
  } catch {
    return false;
  }
}
