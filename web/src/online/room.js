// This page's place at an online table, as this folder's views read it.

import { reactive } from "../state/reactive.js";

export const room = reactive({
  /** Empty when this page is at no online table. */
  code: "",
  /** @type {import("./visit.js").Visit | null} */
  visit: null,
  /** @type {Py.RoomView | null} */
  view: null,
  /** @type {boolean[][]} The link as a QR code. */
  qr: [],
  /** What to try, while the connection is failing. */
  trouble: "",
  /** @type {Py.Said[]} What has just been said. */
  talk: [],
  /** @type {Py.Save | null} The match, once the host has revealed it. */
  save: null,
});

/** @param {string} code In the fragment, which the site's server never sees. */
export const tableLink = (code) => new URL(`./#table=${code}`, location.href).href;

/**
 * Ask the host for something. Any refusal comes back as a notice.
 * @param {Py.AskRequest["type"]} type
 * @param {Py.Asked} [fields]
 */
export const request = (type, fields = {}) => room.visit?.tell("online/ask", { type, fields });

export const redial = () => room.visit?.dial();
