// Long work, which Python does a slice at a time. It goes on only while it is asked again.

import { Turns } from "../state/turns.js";
import { ask, Unfinished } from "./client.js";

/** The coach's questions take turns, since Python would drop the work on one for another's. */
export const consultations = new Turns();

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
 * @template T
 * @param {() => Promise<T>} call
 */
export const finish = (call) => /** @type {Promise<T>} */ (persist(call, () => true));

/** @type {typeof ask} As `ask`, however many calls it takes. */
export const askFully = (command, request) => finish(() => ask(command, request));

/**
 * As `persist`, for the coach.
 * @template T
 * @param {() => Promise<T>} call
 * @param {() => unknown} isWanted
 */
export const consult = (call, isWanted) => consultations.take(() => persist(call, isWanted));

/**
 * As `persist`, for work that gives way to each of the player's questions.
 * @template T
 * @param {() => Promise<T>} call
 * @param {() => unknown} isWanted
 */
export const meanwhile = (call, isWanted) =>
  persist(async () => {
    while (consultations.backlog) await consultations.backlog;
    if (isWanted()) return call();
  }, isWanted);
