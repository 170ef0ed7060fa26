// A crowd on the public list, using the page's own code. tests/online/crowd.py runs it with a
// relay's address, the numbers of tables and visitors, and how many seconds they stay.

import { setTimeout as wait } from "node:timers/promises";
import { Socket } from "../build/sockets.js";
import { Stall, TableList } from "../src/network/listings.js";
import { Relays } from "../src/network/relays.js";

const [url, ...numbers] = process.argv.slice(2);
const [tables, visitors, seconds] = numbers.map(Number);
const servers = { relays: [url], stun: [], turn: [], skewMs: 0 };
const connecting = new Set();
let bytes = 0;

globalThis.WebSocket = class extends Socket {
  constructor(address) {
    super(address);
    connecting.add(this);
    for (const end of ["message", "close"]) this.once(end, () => connecting.delete(this));
    this.on("message", (data) => {
      bytes += data.length;
    });
  }
};

/** They come a few at a time, since one process plays them all and shares a machine with the relay. */
async function arrivals(count, arrive) {
  const arrived = [];
  while (arrived.length < count) {
    arrived.push(arrive(arrived.length));
    do await wait(20);
    while (connecting.size > 10);
  }
  return arrived;
}

await arrivals(tables, (number) => {
  const [stall, code] = [new Stall(new Relays(servers)), String(number).padStart(32, "0")];
  stall.show(
    JSON.stringify({ spades: 2, type: "listing", code, rules: "classic", free: 3, dealt: false }),
  );
  setInterval(() => stall.tend(), 500);
});
// Each visitor's own device would check the signatures, and one process can't check them all.
const lists = await arrivals(visitors, () => new TableList(new Relays(servers, () => true)));
await wait(1000 * seconds);
const fewest = Math.min(...lists.map(({ texts }) => texts.length));
console.log(JSON.stringify({ fewest, bytes }));
process.exit(0);
