// What this browser remembers. Where it refuses storage, as a private window may, that lasts until the page closes.

import { redraw } from "./redraw.js";

const PREFIX = "doubleface.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @param {string} key @returns {any} */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Remembering null forgets. @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

const DEFAULTS = {
  name: "",
  level: "",
  tableSize: 0,
  language: "",
  peek: false,
  sound: false,
  vibration: false,
};

// A damaged value is dropped.
const stored = Object.entries(recall("preferences") ?? {}).filter(
  ([name, value]) => typeof value === typeof Reflect.get(DEFAULTS, name),
);

/** @type {typeof DEFAULTS} */
export const preferences = { ...DEFAULTS, ...Object.fromEntries(stored) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  remember("preferences", Object.assign(preferences, changes));
  redraw();
}
