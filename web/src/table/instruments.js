// Paper, wood and chimes, made on the spot so that there is nothing to download.

/** @type {AudioBuffer | undefined} */
let noise;

/**
 * A quick rise and a long fall, into the speakers.
 * @param {BaseAudioContext} audio
 * @param {{at: number, rise: number, length: number, volume: number}} shape In seconds.
 */
function envelope(audio, { at, rise, length, volume }) {
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + rise);
  level.gain.exponentialRampToValueAtTime(0.0005, at + length);
  level.connect(audio.destination);
  return level;
}

/**
 * Noise around one pitch, which falls. No two are quite alike.
 * @param {BaseAudioContext} audio
 * @param {number} at
 * @param {{pitch: number, length: number, volume: number, rise?: number}} voice
 */
export function rustle(audio, at, { pitch, length, volume, rise = 0.003 }) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const frequency = pitch * (0.85 + 0.3 * Math.random());
  const band = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 });
  band.frequency.setValueAtTime(frequency, at).linearRampToValueAtTime(frequency / 2, at + length);
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  source.connect(band).connect(envelope(audio, { at, rise, length, volume }));
  source.start(at, Math.random() / 2, length);
}

/**
 * A struck wooden bar: a round note, and a brief high one above it.
 * @param {BaseAudioContext} audio
 * @param {number} at
 * @param {number} pitch
 */
export function chime(audio, at, pitch) {
  for (const [multiple, volume, length] of [
    [1, 0.09, 0.9],
    [2, 0.02, 0.4],
    [4, 0.012, 0.12],
  ]) {
    const tone = new OscillatorNode(audio, { frequency: pitch * multiple });
    tone.connect(envelope(audio, { at, rise: 0.008, length, volume }));
    tone.start(at);
    tone.stop(at + length);
  }
}
