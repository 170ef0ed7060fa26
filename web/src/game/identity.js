// What is new about a new match.

import { settings } from "../storage/settings.js";

/** `randomUUID` would be missing over plain HTTP. */
const randomWords = () => [...crypto.getRandomValues(new Uint32Array(2))];

export function today() {
  const date = new Date();
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** When something happened, for the log of progress. */
export const now = () => ({ time: Date.now(), today: today() });

export function identity() {
  const id = randomWords().map((word) => word.toString(36));
  return { id: id.join(""), date: today(), name: settings.name };
}

/** Seven digits: short enough to read out, and never a daily deal's number. */
export const randomDeal = () => String(1_000_000 + (randomWords()[0] % 9_000_000));
