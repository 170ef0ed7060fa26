// Reading the public list for as long as it is wanted, and joining it.

import { ask } from "../python/client.js";
import { change, reactive } from "../state/reactive.js";
import { enter } from "./entering.js";
import { request } from "./room.js";

const LOOK_MS = 400;
const PATIENCE_MS = 6000;
const STRAGGLERS_MS = 800; // For the slower relays, once one has answered.

export class Search {
  found = reactive({
    /** @type {Py.Listing[]} The likeliest first. */
    tables: [],
    isLooking: true,
    hasRelay: false,
  });
  #relays;
  #timer;

  /** @param {import("./servers.js").Kit} kit @param {string} rules The player's own. */
  constructor({ servers, network }, rules) {
    this.#relays = new network.Relays(servers);
    const list = new network.TableList(this.#relays);
    let [read, until] = ["", performance.now() + PATIENCE_MS];
    this.#timer = setInterval(async () => {
      const [{ texts }, now] = [list, performance.now()];
      if (list.isCaughtUp) until = Math.min(until, now + STRAGGLERS_MS);
      if (texts.join() !== read) {
        read = texts.join();
        this.found.tables = (await ask("online/listings", { texts, rules })).tables;
      }
      change(this.found, { isLooking: now < until, hasRelay: this.#relays.health.open > 0 });
    }, LOOK_MS);
  }

  stop() {
    clearInterval(this.#timer);
    this.#relays.close();
  }
}

/** @param {string} rules */
export async function listOwnTable(rules) {
  await enter({ rules });
  await request("set", { listed: true });
}
