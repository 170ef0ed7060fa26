// A WebRTC channel between friends. It is quicker than the relays, and spares them.

const GATHERING_MS = 2000;
const ANSWER_MS = 3000; // The browser itself takes half a minute to give a channel up.

export class Direct {
  #connection;
  #channel;
  #askedAt = Infinity;

  /**
   * @param {Servers} servers
   * @param {(text: string) => void} hear
   */
  constructor({ stun, turn }, hear) {
    const iceServers = [...stun.map((urls) => ({ urls })), ...turn];
    this.#connection = new RTCPeerConnection({ iceServers });
    this.#channel = this.#connection.createDataChannel("table", { negotiated: true, id: 0 });
    this.#channel.onmessage = ({ data }) => {
      this.#askedAt = Infinity;
      hear(String(data));
    };
  }

  get isOpen() {
    return this.#channel.readyState === "open";
  }

  /**
   * Make an offer, or answer one. All its addresses go in one message, to save events.
   * @param {string} [offer]
   */
  async describe(offer) {
    const connection = this.#connection;
    if (offer) await connection.setRemoteDescription({ type: "offer", sdp: offer });
    await new Promise((resolve, reject) => {
      connection.onicecandidate = ({ candidate }) => candidate || resolve(null);
      setTimeout(resolve, GATHERING_MS);
      connection.setLocalDescription().catch(reject);
    });
    return connection.localDescription?.sdp ?? "";
  }

  /** @param {string} sdp */
  takeAnswer = (sdp) => this.#connection.setRemoteDescription({ type: "answer", sdp });

  /** @param {object} packet If an earlier one has long gone unanswered, this closes instead. */
  send(packet) {
    if (performance.now() - this.#askedAt > ANSWER_MS) return this.close();
    if (Object(packet).asks) this.#askedAt = Math.min(this.#askedAt, performance.now());
    try {
      this.#channel.send(JSON.stringify(packet));
    } catch {
      this.close();
    }
  }

  close() {
    this.#connection.close();
  }
}
