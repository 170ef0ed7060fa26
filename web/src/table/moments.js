// What lingers for a moment after an event, while play goes on: the faces, and partner's remark.

import { announce } from "../state/notices.js";
import { reactive } from "../state/reactive.js";
import { settings } from "../storage/settings.js";

const LASTS_MS = { moods: 2000, remark: 3000 };
const AT_REST = { moods: /** @type {Py.Moment["moods"]} */ ([]), remark: "" };

export const passing = reactive(AT_REST);
const timers = { moods: 0, remark: 0 };

/**
 * @template {keyof typeof passing} Name
 * @param {Name} name
 * @param {(typeof passing)[Name]} value
 */
function linger(name, value) {
  clearTimeout(timers[name]);
  passing[name] = value;
  if (value !== AT_REST[name])
    timers[name] = window.setTimeout(() => linger(name, AT_REST[name]), LASTS_MS[name]);
}

/** @param {Py.Snapshot} state */
export const remarkIn = ({ remark }) => (settings.remarks ? remark : "");

/** @param {Py.TableEvent} event */
export function react({ kind, moment, state }) {
  if (kind === "deal" || kind === "jump") {
    linger("moods", AT_REST.moods);
    linger("remark", AT_REST.remark);
  }
  if (moment?.moods.some((mood) => mood !== "calm")) linger("moods", moment.moods);
  if (kind === "trick" && remarkIn(state)) linger("remark", state.remark);
}

/** @param {Py.TableEvent} event */
export function announceRemark({ kind, state }) {
  const isNew = (kind === "trick" || kind === "score") && remarkIn(state);
  if (isNew) announce(`Partner says: ${state.remark}`);
}
