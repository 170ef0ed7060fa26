// The player's settings. They are in localStorage so that the first frame has the right look.

import { redraw } from "../redraw.js";
import { readLocal, writeLocal } from "./local.js";
import { SCOPE } from "./scope.js";

const DEFAULTS = {
  name: "",
  speed: /** @type {Speed} */ ("normal"),
  theme: "system",
  suitOrder: "spades-left",
  rankOrder: "high-left",
  partner: "standard",
  opponents: "standard",
  fourColours: false,
  largeCards: false,
  oneTap: false,
  autoPlay: false,
  counting: false,
  sound: false,
  tips: true,
  /** Ids of the tips already shown, with spaces between. */
  tipsSeen: "",
  /** @type {unknown} Read it by way of tables.js. */
  tables: [],
};

const LEVELS = { standard: "Standard", expert: "Expert" };

/** The values of each setting that has a fixed list, with their labels. */
export const OPTIONS = {
  speed: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
  theme: { system: "Device", light: "Light", dark: "Dark" },
  suitOrder: { "spades-left": "Spades left", "spades-right": "Spades right" },
  rankOrder: { "high-left": "High to low", "low-left": "Low to high" },
  partner: LEVELS,
  opponents: LEVELS,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Record<string, unknown>} Fields that this version doesn't know are kept too. */
const stored = () => ({ ...readLocal("settings") });

/** @param {Record<string, unknown>} values */
function onlyValid(values) {
  const valid = Object.entries(values).filter(([name, value]) => {
    const options = Reflect.get(OPTIONS, name);
    if (!Object.hasOwn(DEFAULTS, name)) return false;
    if (typeof value !== typeof Reflect.get(DEFAULTS, name)) return false;
    return !options || Object.hasOwn(options, String(value));
  });
  return Object.fromEntries(valid);
}

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...onlyValid(stored()) };

/** @param {Record<string, unknown>} changes */
export function changeSettings(changes) {
  Object.assign(settings, onlyValid(changes));
  // If this fails they hold for the visit. The shelf is what warns that storage is failing.
  writeLocal("settings", { ...stored(), ...onlyValid(changes) });
  redraw();
}

addEventListener("storage", ({ key }) => {
  if (key !== `${SCOPE}settings`) return;
  Object.assign(settings, onlyValid(stored()));
  redraw();
});
