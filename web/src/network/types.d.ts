interface Servers {
  relays: string[];
  stun: string[];
  turn: RTCIceServer[];
}

interface HostKeys {
  publicKey: string;
  privateKey: string;
}
