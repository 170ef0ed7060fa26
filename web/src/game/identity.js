// What is new about a new match.

import { settings } from "../storage/settings.js";

/** `randomUUID` would be missing over plain HTTP. */
const randomWords = () => [...crypto.getRandomValues(new Uint32Array(2))];

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function identity() {
  const id = randomWords().map((word) => word.toString(36));
  return { id: id.join(""), date: today(), name: settings.name };
}

/** Seven digits: short enough to read out, and never a daily deal's number. */
export const randomDeal = () => String(1_000_000 + (randomWords()[0] % 9_000_000));
