// A crowd on the public list, using the page's own code. tests/online/crowd.py runs it with a
// relay's address, the numbers of tables and visitors, and how many seconds they stay.

import { setTimeout as wait } from "node:timers/promises";
import { WebSocket } from "ws";
import { Stall, TableList } from "../src/network/listings.js";
import { Relays } from "../src/network/relays.js";

const [url, ...numbers] = process.argv.slice(2);
const [tables, visitors, seconds] = numbers.map(Number);
const servers = { relays: [url], stun: [], turn: [], skewMs: 0 };
let bytes = 0;

globalThis.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.on("message", (data) => {
      bytes += data.length;
    });
  }
};

/** They come over some seconds, since one process plays them all. */
async function arrivals(count, arrive) {
  const arrived = [];
  while (arrived.length < count) {
    arrived.push(arrive(arrived.length));
    await wait(25);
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
