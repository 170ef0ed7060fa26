// What spades/room sends, and what the page keeps of an online table.

interface Servers {
  relays: string[];
  stun: string[];
  turn: RTCIceServer[];
}

interface HostKeys {
  publicKey: string;
  privateKey: string;
}

interface Remote {
  exchange(command: TableCommand, fields: object): Promise<TableUpdate>;
  isBehind(): boolean;
  stepAway(): Promise<void>;
}

interface RoomTable {
  rules: TableRules;
  seats: {
    name: string;
    note: string;
    status: "free" | "here" | "away" | "stood-in";
    is_open: boolean;
  }[];
  you: number | null;
  is_host: boolean;
  agrees: boolean;
  all_agree: boolean;
  locked: boolean;
  listed: boolean;
  dealt: boolean;
  in_match: boolean;
  phrases: string[];
}

interface RoomView {
  is_connected: boolean;
  is_behind: boolean;
  is_live: boolean;
  ending: string;
  table: RoomTable | null;
}

interface RoomNews {
  refusal?: string;
  notice?: string;
  save?: Save;
  seat?: number;
  name?: string;
  said?: string;
}

interface RoomReply {
  update: TableUpdate | null;
  outgoing: { to: string; text: string }[];
  news: RoomNews[];
  room: RoomView;
  is_thinking: boolean;
  listing: string;
  ticket: unknown;
}

interface Listing {
  code: string;
  title: string;
  changes: string;
  note: string;
}
