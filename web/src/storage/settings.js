// The player's settings. They are in localStorage so that the first frame has the right look.

import { change, reactive } from "../state/reactive.js";
import { readLocal, writeLocal } from "./local.js";
import { SCOPE } from "./scope.js";

export const LONGEST_NAME = 20;

const DEFAULTS = {
  name: "",
  /** Empty until the player has chosen one. */
  portrait: "",
  speed: /** @type {"slow" | "normal" | "fast" | "instant"} */ ("normal"),
  theme: "system",
  felt: "green",
  back: "red",
  suitOrder: "spades-left",
  rankOrder: "high-left",
  partner: "standard",
  opponents: "standard",
  fourColours: false,
  largeCards: false,
  oneTap: false,
  autoPlay: false,
  counting: false,
  stopBlunders: false,
  sound: false,
  remarks: true,
  tips: true,
  /** Ids of the tips already shown, with spaces between. */
  tipsSeen: "",
  /** @type {unknown} Read it by way of tables.js. */
  tables: [],
};

/** What the player knows each setting as. */
export const LABELS = {
  name: "Your name",
  portrait: "Your face",
  speed: "Speed",
  oneTap: "One tap plays a card",
  autoPlay: "Auto-play a forced card",
  sound: "Sounds",
  remarks: "Partner’s remarks",
  tips: "Tips",
  theme: "Theme",
  felt: "Felt",
  back: "Card backs",
  suitOrder: "Suits",
  rankOrder: "Ranks",
  fourColours: "Four-colour deck",
  largeCards: "Large cards",
  partner: "Partner",
  opponents: "Opponents",
  counting: "Count the cards for me",
  stopBlunders: "Stop me before a blunder",
};

const LEVELS = { beginner: "Beginner", casual: "Casual", standard: "Standard", expert: "Expert" };

/** The values of each setting that has a fixed list, with their labels. */
export const OPTIONS = {
  speed: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
  theme: { system: "Device", light: "Light", dark: "Dark" },
  felt: { green: "Green felt", blue: "Blue felt", wine: "Wine felt", slate: "Slate felt" },
  back: { red: "Red backs", blue: "Blue backs", amber: "Amber backs", black: "Black backs" },
  suitOrder: { "spades-left": "Spades left", "spades-right": "Spades right" },
  rankOrder: { "high-left": "High to low", "low-left": "Low to high" },
  partner: LEVELS,
  opponents: LEVELS,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Record<string, unknown>} Fields that this version doesn't know are kept too. */
const stored = () => ({ ...readLocal("settings") });

/**
 * @param {Record<string, unknown>} values
 * @returns {Partial<Settings>}
 */
function onlyValid(values) {
  const valid = Object.entries(values).filter(([name, value]) => {
    const options = Reflect.get(OPTIONS, name);
    if (!Object.hasOwn(DEFAULTS, name)) return false;
    if (typeof value !== typeof Reflect.get(DEFAULTS, name)) return false;
    return !options || Object.hasOwn(options, String(value));
  });
  const { name, ...others } = Object.fromEntries(valid);
  if (name === undefined) return others;
  return { ...others, name: [...String(name)].slice(0, LONGEST_NAME).join("") };
}

export const settings = reactive({ ...DEFAULTS, ...onlyValid(stored()) });

/** @param {Record<string, unknown>} values Gives the names of the settings that they would change. */
export const changedBy = (values) =>
  Object.entries(onlyValid(values)).flatMap(([name, value]) =>
    value === Reflect.get(settings, name) ? [] : name,
  );

/** @param {Record<string, unknown>} changes */
export function changeSettings(changes) {
  change(settings, onlyValid(changes));
  // If this fails they hold for the visit. The shelf is what warns that storage is failing.
  writeLocal("settings", { ...stored(), ...onlyValid(changes) });
}

addEventListener("storage", ({ key }) => {
  if (key === `${SCOPE}settings`) change(settings, onlyValid(stored()));
});
