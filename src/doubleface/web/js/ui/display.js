// The device's screen: its size, its motion setting, and keeping it on.

import { redraw } from "./redraw.js";

// The same query loads css/wide/. In `em`, so that a larger default font needs a larger screen.
const wide = matchMedia("(min-width: 56em) and (min-height: 33em)");
wide.addEventListener("change", redraw);

export const isWide = () => wide.matches;

export const isMotionReduced = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Scroll just enough to show it, with the next frame so that the page is laid out once. @param {Element} element */
export const bringIntoSight = (element) =>
  requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));

let isKeptOn = false;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

/** People watch and talk for minutes without a touch. It works only on HTTPS and localhost. @param {boolean} wanted */
export function keepScreenOn(wanted) {
  if (wanted === isKeptOn) return;
  isKeptOn = wanted;
  renewLock();
}

function renewLock() {
  lock?.then((held) => held?.release());
  // A phone that is saving its battery refuses.
  lock = isKeptOn && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
}

// A hidden page loses its lock.
document.addEventListener("visibilitychange", renewLock);
