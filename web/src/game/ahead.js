// Deals made ahead of time, so that a new match is on the table before Python has started.
//
// A newcomer's was dealt when the site was built. After that, Python here keeps the next one ready.

import { computed, effect } from "@preact/signals-core";
import { ask, python } from "../python/client.js";
import { persist } from "../python/patience.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { settings } from "../storage/settings.js";
import { isLocal } from "./game.js";
import { randomDeal } from "./identity.js";
import { shown } from "./shown.js";

const PATIENCE_MS = 4000;
const REST_MS = 1500; // The match on the table comes first.

/** @param {string} rules All that a ready deal must have in common with the one that is wanted. */
const stampFor = (rules) => [WORKER_URL, rules, settings.partner, settings.opponents].join(" ");

/**
 * @param {string} text An opening that was dealt with stand-ins for its id and its date.
 * @param {{id: string, date: string}} identity
 * @returns {Py.Opening}
 */
const identified = (text, { id, date }) =>
  JSON.parse(text.replaceAll(OPENINGS.id, id).replaceAll(OPENINGS.date, date));

/**
 * One of the site's own, picked at random. Nothing, if it can't be had.
 * @param {{id: string, date: string}} identity
 */
export async function shippedOpening(identity) {
  if (settings.partner !== "standard" || settings.opponents !== "standard") return null;
  const address = `${OPENINGS.folder}/${Math.floor(Math.random() * OPENINGS.count)}.json`;
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
    const opening = identified(await response.text(), identity);
    return opening.save.id === identity.id ? opening : null;
  } catch {
    return null;
  }
}

/**
 * The deal that has been kept ready, if it fits. It is used once.
 * @param {{id: string, date: string}} identity
 * @param {string} rules
 */
export function takeReadyOpening(identity, rules) {
  const ready = readLocal("ready");
  if (ready?.stamp !== stampFor(rules)) return null;
  return writeLocal("ready", null) ? identified(JSON.stringify(ready.opening), identity) : null;
}

export function keepNextDealReady() {
  const rules = computed(() => {
    const isAlone = python.ready && isLocal() && shown.state?.people.length === 0;
    return isAlone ? shown.table?.rules : undefined;
  });
  effect(() => {
    if (rules.value === undefined) return;
    const { partner, opponents } = settings;
    const [stamp, { id, date }] = [stampFor(rules.value), OPENINGS];
    const request = { id, date, deal: randomDeal(), rules: rules.value, partner, opponents };
    let isWanted = true;
    const deal = async () => {
      if (readLocal("ready")?.stamp === stamp) return;
      const opening = await persist(
        () => ask("opening", request),
        () => isWanted,
      );
      if (opening) writeLocal("ready", { stamp, opening });
    };
    // Without one, the next visit starts in the ordinary way.
    const timer = setTimeout(() => deal().catch(() => {}), REST_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  });
}
