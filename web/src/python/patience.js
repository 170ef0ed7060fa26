// Long work, which Python does a slice at a time. It goes on only while it is asked again.

import { Unfinished } from "./client.js";

/** @type {Promise<unknown>} */
let line = Promise.resolve();
let waitingInLine = 0;

/**
 * @template T
 * @param {() => Promise<T>} call
 * @param {() => unknown} isWanted
 * @returns {Promise<T | undefined>} Nothing, if it stopped being wanted first.
 */
export async function persist(call, isWanted) {
  while (isWanted()) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof Unfinished)) throw error;
    }
  }
}

/**
 * As `persist`, for the coach. Questions take turns, since Python would drop one for the other.
 * @template T
 * @param {() => Promise<T>} call
 * @param {() => unknown} isWanted
 */
export function consult(call, isWanted) {
  const answer = line.then(() => persist(call, isWanted));
  waitingInLine++;
  line = answer.catch(() => {}).then(() => waitingInLine--);
  return answer;
}

/** Settles when those now in line have had their answers. Null if there are none. */
export const consultations = () => (waitingInLine ? line : null);
