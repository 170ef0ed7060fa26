// Messages about the page itself, and what screen readers are told about the game.

import { untracked } from "@preact/signals-core";
import { reactive } from "./reactive.js";

const [TOAST_MS, READING_MS] = [3500, 70]; // The least time on show, and that for each character.
const LINES_KEPT = 12;

/** @typedef {{label: string, run: () => unknown}} Action */

export const messages = reactive({
  /** @type {{topic: string, text: string, action?: Action}[]} */
  notices: [],
  /** @type {{text: string}[]} */
  spoken: [],
  toast: "",
});

let toastTimer = 0;

/** @param {string} topic */
const noticesBesides = (topic) =>
  untracked(() => messages.notices.filter((notice) => notice.topic !== topic));

/**
 * Show a message until it is dismissed. A later one on the same topic replaces it.
 * @param {string} topic
 * @param {string} text
 * @param {Action} [action]
 */
export function notify(topic, text, action) {
  messages.notices = [...noticesBesides(topic), { topic, text, action }];
}

/** @param {string} topic */
export function dismiss(topic) {
  messages.notices = noticesBesides(topic);
}

/** @param {string} text A message that fades by itself. */
export function toast(text) {
  messages.toast = text;
  clearTimeout(toastTimer);
  if (text) toastTimer = window.setTimeout(toast, Math.max(TOAST_MS, READING_MS * text.length), "");
}

/** @param {string} text For screen readers alone. */
export function announce(text) {
  if (text) messages.spoken = [...messages.spoken.slice(1 - LINES_KEPT), { text }];
}
