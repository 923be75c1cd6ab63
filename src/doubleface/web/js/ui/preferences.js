import { redraw } from "./redraw.js";
import { recall, remember } from "./storage.js";

const DEFAULTS = { name: "", level: "", language: "", peek: false, sound: false, vibration: false };

const stored = Object.entries(recall("preferences") ?? {});

/** @type {typeof DEFAULTS} */
export const preferences = {
  ...DEFAULTS,
  ...Object.fromEntries(
    stored.filter(([name, value]) => typeof value === typeof Reflect.get(DEFAULTS, name)),
  ),
};

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  remember("preferences", Object.assign(preferences, changes));
  redraw();
}
