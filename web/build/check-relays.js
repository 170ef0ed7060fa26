// Tries each relay of a site with the page's own code. `build.py check-relays` gives it the file.

import { readFile } from "node:fs/promises";
import { setTimeout as wait } from "node:timers/promises";
import { KEPT, PASSING, Relays } from "../src/network/relays.js";
import { Socket } from "./sockets.js";

const PATIENCE_MS = 9000;
const ENOUGH = 3; // Fewer would each be sent more than some relays allow in an hour.

/** @param {() => unknown} isSo */
async function comesTrue(isSo) {
  for (let waited = 0; !isSo() && waited < PATIENCE_MS; waited += 50) await wait(50);
  return Boolean(isSo());
}

/**
 * Send a table's two kinds of event from one connection, and look for them on another.
 * @param {string} url
 * @returns {Promise<string>} What is wrong with it, if anything.
 */
async function faultOf(url) {
  const servers = { relays: [url], stun: [], turn: [], skewMs: 0 };
  const [speaker, listener] = [new Relays(servers), new Relays(servers)];
  const [name, heard] = [`spades-check-${speaker.publicKey}`, new Set()];
  /** @param {import("nostr-tools/filter").Filter} filter */
  const listen = (filter) =>
    listener.listen(
      filter,
      ({ kind }) => heard.add(kind),
      () => heard.add("ready"),
    );
  const refusal = () => `refuses events: ${speaker.health.refusal || "it gives no answer"}`;

  listen({ kinds: [PASSING], "#x": [name], limit: 0 });
  if (!(await comesTrue(() => speaker.health.open && heard.has("ready"))))
    return "can't be reached";
  if (!(await speaker.broadcast(speaker.passing(name, "check")))) return refusal();
  if (!(await comesTrue(() => heard.has(PASSING)))) return "accepts events, but passes none on";
  if (!(await speaker.broadcast(speaker.kept(name, "check", 60)))) return refusal();
  listen({ kinds: [KEPT], "#d": [name] });
  return (await comesTrue(() => heard.has(KEPT))) ? "" : "doesn't keep the public list";
}

/** @param {string} file @returns {Promise<string[]>} */
async function relaysIn(file) {
  try {
    const { relays } = JSON.parse(new TextDecoder().decode(await readFile(file)));
    if (!Array.isArray(relays)) throw new Error('it has no list of "relays"');
    return relays.map(String);
  } catch (error) {
    console.error(`Can't read ${file}: ${Object(error).message}`);
    return process.exit(2);
  }
}

Object.assign(globalThis, { WebSocket: Socket });
const urls = await relaysIn(process.argv[2]);
const faults = await Promise.all(urls.map(faultOf));
for (const [at, url] of urls.entries()) {
  // A relay's own words could hold a terminal's escape codes.
  console.log(`${url} ${faults[at] || "works"}`.replace(/\p{C}/gu, " ").slice(0, 200));
}
const working = faults.filter((fault) => !fault).length;
console.log(
  `Working: ${working} of ${urls.length}.${working < ENOUGH ? ` A site needs ${ENOUGH} or more.` : ""}`,
);
process.exit(working < ENOUGH ? 1 : 0);
