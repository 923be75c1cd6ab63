// A double tap does one thing. After a tap, an invisible shield lies under the finger until the tapping stops.
// It comes back if the answer to that tap brings another control to the same place.

import { h } from "./dom.js";
import { redraw } from "./redraw.js";

const SHIELD_MS = 500;
const WATCH_MS = 3000;
const CONTROLS = "button, a, label, select";

/**
 * Where and when it was, and what was last seen there.
 * @typedef {{x: number, y: number, time: number, isWatched: boolean, control?: Element, label?: string, sheet?: Element}} Tap
 */

/** @type {Tap | null} */
let lastTap = null;
/**
 * The shield covers the whole page after a sheet opens or closes, since all controls have moved.
 * @type {"here" | "everywhere" | null}
 */
let reach = null;
let timer = 0;

export const shieldView = () =>
  reach &&
  lastTap &&
  h("div", {
    class: ["shield", reach],
    vars: { x: lastTap.x, y: lastTap.y },
    // Without a listener, a phone would move the tap to the nearest control. This one also keeps the focus.
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
    onclick: () => raise(reach),
  });

addEventListener("click", (event) => {
  // The control has acted by now, and may have left the page.
  const path = event.composedPath().filter((each) => each instanceof Element);
  const [control, sheet] = [CONTROLS, "dialog"].map((kind) => path.find((each) => each.matches(kind)));
  // A tap beside a sheet, which closes it, has the dialog itself as its target.
  const hasActed = control ? !control.matches("select, [data-repeats]") : path[0] === sheet;
  const isByKeyboard = event.detail === 0;
  if (!hasActed || isByKeyboard) return;
  const { clientX: x, clientY: y } = event;
  lastTap = { x, y, time: performance.now(), isWatched: true, control, label: control?.textContent, sheet };
  raise("here");
  watch(lastTap);
});

// A control that the player scrolls to that place is meant to be tapped, so the watch ends.
for (const type of ["pointercancel", "wheel", "resize"]) {
  addEventListener(type, () => lastTap && (lastTap.isWatched = false), { passive: true });
}

/** @param {typeof reach} where */
function raise(where) {
  reach = where;
  clearTimeout(timer);
  timer = setTimeout(() => {
    reach = null;
    redraw();
  }, SHIELD_MS);
  redraw();
}

/** @param {Tap} tap */
function watch(tap) {
  requestAnimationFrame(() => {
    if (tap !== lastTap || !tap.isWatched || performance.now() - tap.time > WATCH_MS) return;
    const sheet = document.querySelector("dialog") ?? undefined;
    const control = document.elementsFromPoint(tap.x, tap.y).find((each) => each.matches(CONTROLS));
    if (sheet !== tap.sheet) raise("everywhere");
    else if (control && (control !== tap.control || control.textContent !== tap.label))
      raise(reach ?? "here");
    Object.assign(tap, { control, label: control?.textContent, sheet });
    watch(tap);
  });
}
