// Quiet sounds, made on the spot so that there is nothing to download.

import { settings } from "../storage/settings.js";

/** Pitches in hertz, played one after another. */
const TUNES = {
  deal: [294, 330, 392],
  bid: [392],
  play: [196],
  trick: [196, 262],
  score: [392, 523],
  won: [392, 494, 587, 784],
  lost: [330, 262, 196],
  gather: [],
  jump: [],
  note: [],
};
const NOTE_SECONDS = 0.09;
const VOLUME = 0.07;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} tune */
export function playTune(tune) {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  audio.resume();
  // Notes queued while the browser holds sound back would all play at once later.
  if (audio.state !== "running" && !navigator.userActivation?.isActive) return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    fade.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_SECONDS);
  }
}

/** @param {Py.TableEvent} event */
export function sound({ kind, state }) {
  if (kind === "score" && state.result) playTune(state.result.won ? "won" : "lost");
  else if (settings.speed !== "instant") playTune(kind);
  else if (state.legal.length && kind !== "note") playTune("play"); // One note for a turn, not four at once.
}
