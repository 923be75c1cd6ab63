// A double tap does one thing. After a tap, an unseen shield lies under the finger until that has paused; and
// again whenever the answer to the tap brings another control there.

import { h } from "./dom.js";
import { redraw } from "./redraw.js";

const SHIELD_MS = 500;
const WATCH_MS = 3000;
const CONTROLS = "button, a, label, select";

/** Where and when it was, and what was last seen there. @typedef {{x: number, y: number, time: number, control?: Element, label?: string, sheet?: Element}} Tap */

/** @type {Tap | null} */
let lastTap = null;
/** A sheet that comes or goes changes what lies everywhere. @type {"here" | "everywhere" | null} */
let reach = null;
let timer = 0;

export const shieldView = () =>
  reach &&
  lastTap &&
  h("div", {
    class: ["shield", reach],
    vars: { x: lastTap.x, y: lastTap.y },
    // A phone moves a tap that hits nothing to the nearest control; and the focus must stay where it is.
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
    onclick: () => raise(reach),
  });

addEventListener("click", (event) => {
  // The control has acted by now, and may have left the page.
  const path = event.composedPath().filter((each) => each instanceof Element);
  const [control, sheet] = [CONTROLS, "dialog"].map((kind) => path.find((each) => each.matches(kind)));
  // A tap on the dialog itself is one beside the sheet, which closes it. A key gives no `detail`.
  const hasActed = control ? !control.matches("select, [data-repeats]") : path[0] === sheet;
  if (!hasActed || event.detail === 0) return;
  const { clientX: x, clientY: y } = event;
  lastTap = { x, y, time: performance.now(), control, label: control?.textContent, sheet };
  raise("here");
  watch(lastTap);
});

// What the player scrolls to that spot is meant to be tapped.
for (const type of ["pointercancel", "wheel", "resize"]) {
  addEventListener(type, () => lastTap && (lastTap.time = -WATCH_MS), { passive: true });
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
    if (tap !== lastTap || performance.now() - tap.time > WATCH_MS) return;
    const sheet = document.querySelector("dialog") ?? undefined;
    const control = document.elementsFromPoint(tap.x, tap.y).find((each) => each.matches(CONTROLS));
    if (sheet !== tap.sheet) raise("everywhere");
    else if (control && (control !== tap.control || control.textContent !== tap.label))
      raise(reach ?? "here");
    Object.assign(tap, { control, label: control?.textContent, sheet });
    watch(tap);
  });
}
