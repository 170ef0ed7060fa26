// This page's place at an online table, as this folder's views read it.

import { reactive } from "../state/reactive.js";

export const room = reactive({
  /** Empty when this page is at no online table. */
  code: "",
  /** @type {import("./visit.js").Visit | null} */
  visit: null,
  /** @type {Py.RoomView | null} */
  view: null,
  /** @type {number | undefined} The seat that the invitation offers. */
  offeredSeat: undefined,
  /** What is wrong and what to try, once the connection has been failing for a while. */
  trouble: "",
  /** How the messages are travelling, in words. */
  route: "",
  hasRelay: false,
  /** @type {Py.Said[]} What has just been said. */
  talk: [],
  /** @type {Py.Save | null} The match as History has it: whole, or as far as it has been scored. */
  save: null,
});

/**
 * Ask the host for something. Any refusal comes back as a notice.
 * @param {Py.AskRequest["type"]} type
 * @param {Py.Asked} [fields]
 */
export const request = (type, fields = {}) => room.visit?.tell("online/ask", { type, fields });

export const redial = () => room.visit?.line?.relays.retry();
