// What each event sounds like.

import { taught } from "../game/exercise-game.js";
import { pace } from "../game/pace.js";
import { shown } from "../game/shown.js";
import { settings } from "../storage/settings.js";
import { chime, rustle } from "./instruments.js";

const KNOCK_AFTER_MS = 8000;
const RIFFLED_CARDS = 22;

/** @typedef {(audio: BaseAudioContext, at: number) => void} Sound */

/** @type {Sound} It slides, and then lands on the felt. */
function card(audio, at) {
  rustle(audio, at, { pitch: 3800, length: 0.09, volume: 0.1, rise: 0.035 });
  rustle(audio, at + 0.04, { pitch: 650, length: 0.07, volume: 0.45 });
}

/** @type {Sound} */
function book(audio, at) {
  rustle(audio, at, { pitch: 2600, length: 0.2, volume: 0.08, rise: 0.09 });
  for (const delay of [0.19, 0.27])
    rustle(audio, at + delay, { pitch: 1100, length: 0.05, volume: 0.3 });
}

/** @type {Sound} */
function shuffle(audio, at) {
  for (let count = 0; count < RIFFLED_CARDS; count++) {
    rustle(audio, at + 0.45 * (count / RIFFLED_CARDS) ** 0.8, {
      pitch: 3000,
      length: 0.035,
      volume: 0.14,
    });
  }
  book(audio, at + 0.42);
}

/** @type {Sound} */
function knock(audio, at) {
  for (const delay of [0, 0.16])
    rustle(audio, at + delay, { pitch: 260, length: 0.11, volume: 1.3 });
}

/** @param {number[]} pitches @returns {Sound} */
const tune = (pitches) => (audio, at) => {
  for (const [index, pitch] of pitches.entries()) chime(audio, at + 0.16 * index, pitch);
};

const SOUNDS = { card, book, shuffle, knock, nil: tune([392, 523]), win: tune([392, 494, 587]) };

/** @type {AudioContext | undefined} */
let audio;
let knocking = 0;

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} [delay] In milliseconds.
 */
export function playSound(name, delay = 0) {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  audio.resume();
  // Sounds queued while the browser holds them back would all play at once later.
  if (audio.state !== "running" && !navigator.userActivation?.isActive) return;
  SOUNDS[name](audio, audio.currentTime + delay / 1000);
}

/** @param {Py.Snapshot} state */
function knockIfStillWaiting({ at, legal, phase }) {
  clearTimeout(knocking);
  if (!legal.length || phase === "scored" || taught.teaching) return;
  const isWaiting = () => shown.state?.at === at && !document.querySelector("dialog[open]");
  knocking = window.setTimeout(() => isWaiting() && playSound("knock"), KNOCK_AFTER_MS);
}

/** @param {Py.TableEvent} event */
export function sound({ kind, state, moment }) {
  if (kind === "note") return;
  knockIfStillWaiting(state);
  const { flight } = pace(shown.isPlayingOut);
  if (taught.teaching && state.legal.includes("continue")) playSound("nil", flight);
  else if (kind === "score" && state.result?.won) playSound("win");
  else if (moment?.kind === "nil-made" && moment.moods[state.player] === "glad")
    playSound("nil", flight);
  // With no pauses there is one sound for a turn, not four at once.
  const isCard = flight
    ? kind === "play" || kind === "trick"
    : state.phase === "play" && state.legal.length;
  if (kind === "deal") playSound("shuffle");
  else if (isCard) playSound("card", flight / 2);
}
