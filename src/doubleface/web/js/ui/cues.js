// Sound and vibration. Cues follow public events only, so they are the same for every role.

import { preferences } from "./storage.js";

/** Each cue is a few notes, in hertz. @type {Record<string, number[]>} */
const TUNES = {
  placed: [220],
  empty: [330, 262],
  delete: [523, 659, 880],
  leak: [466, 330, 233, 165],
  swapped: [392, 440, 392, 440],
  dealt: [294, 370, 440, 587],
  ended: [392, 523, 659, 784],
  turn: [784, 1047],
};
const NOTE_SECONDS = 0.09;

/** @type {AudioContext | undefined} */
let context;

function wakeAudio() {
  context ??= new AudioContext();
  context.resume();
  return context;
}

// Phones start audio only from a tap.
addEventListener("click", () => preferences.sound && wakeAudio());

/** @param {string} name */
export function cue(name) {
  if (preferences.vibration && name === "turn") navigator.vibrate?.([60, 60, 60]);
  if (!preferences.sound) return;
  const audio = wakeAudio();
  for (const [index, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS * 3);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS * 3);
  }
}
