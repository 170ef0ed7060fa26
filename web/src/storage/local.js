// Small JSON values that must be to hand at once. A browser may refuse any of this.

import { SCOPE } from "./scope.js";

/** @param {string} name */
export function readLocal(name) {
  try {
    return JSON.parse(localStorage.getItem(SCOPE + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null removes it.
 * @returns {boolean} Whether the browser took it.
 */
export function writeLocal(name, value) {
  try {
    if (value === null) localStorage.removeItem(SCOPE + name);
    else localStorage.setItem(SCOPE + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} prefix @returns {string[]} The rest of each name that starts with it. */
export function localNames(prefix) {
  try {
    const start = SCOPE + prefix;
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(start) ? key.slice(start.length) : [],
    );
  } catch {
    return [];
  }
}
