import { redraw } from "./redraw.js";
import { recall, remember } from "./storage.js";

const DEFAULTS = { name: "", level: "", language: "", peek: false, sound: false, vibration: false };

/** @type {typeof DEFAULTS} */
export const preferences = { ...DEFAULTS, ...recall("preferences") };

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  remember("preferences", Object.assign(preferences, changes));
  redraw();
}
