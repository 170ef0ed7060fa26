/** A site's `relays.json`, and how far the web server's clock is ahead of this device's. */
interface Servers {
  relays: string[];
  stun: string[];
  turn: RTCIceServer[];
  skewMs: number;
}

interface HostKeys {
  publicKey: string;
  privateKey: string;
}

/** What a line tells its page. Only a host is told which peer. */
interface LineReport {
  met(): unknown;
  hear(text: string, peer: string): Promise<unknown>;
  lost(peer?: string): unknown;
  note(text: string): unknown;
  closed(): unknown;
  inTouch(): unknown;
}

/** A relay is working once it has accepted an event. `refusal` is one's reason for not doing so. */
interface RelayHealth {
  listed: number;
  open: number;
  working: number;
  refusal: string;
}
