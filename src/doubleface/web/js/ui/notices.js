// Passing messages: a toast for the eye, and a live region for screen readers.

import { h } from "./dom.js";
import { redraw } from "./redraw.js";

const TOAST_MS = 5000;
const ANNOUNCEMENTS_KEPT = 6;

/** @type {string | null} */
let message = null;
let timer = 0;

/** @param {string} text */
export function toast(text) {
  message = text;
  clearTimeout(timer);
  timer = setTimeout(clearToast, TOAST_MS);
  redraw();
}

export function clearToast() {
  message = null;
  redraw();
}

export const toastView = () => message && h("p", { class: "toast", role: "alert", key: message }, message);

/** @param {string} text */
export function announce(text) {
  const log = /** @type {HTMLElement} */ (document.getElementById("announcements"));
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}
