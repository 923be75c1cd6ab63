// A double tap does one thing. After a tap, an unseen shield lies under the finger for a moment; and again
// whenever the answer to that tap brings another control there.

import { h } from "./dom.js";
import { redraw } from "./redraw.js";

const SHIELD_MS = 500;
const WATCH_MS = 3000;
const CONTROLS = "button, a, label, select";

/** @typedef {{x: number, y: number, time: number, control: Element | undefined, label: string | undefined}} Tap */

/** @type {Tap | null} */
let lastTap = null;
let isUp = false;
let timer = 0;

export const shieldView = () =>
  isUp &&
  lastTap &&
  h("div", {
    class: "shield",
    vars: { x: lastTap.x, y: lastTap.y },
    // A phone moves a tap that hits nothing to the nearest control; and the focus must stay where it is.
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
  });

addEventListener("click", (event) => {
  // The control has acted by now, and may have left the page.
  const path = event.composedPath().filter((each) => each instanceof Element);
  const control = path.find((each) => each.matches(CONTROLS));
  // A tap on the dialog itself is one beside the sheet, which closes it. A key gives no `detail`.
  const hasActed = control ? !control.matches("select, [data-repeats]") : path[0]?.matches("dialog");
  if (!hasActed || event.detail === 0) return;
  const { clientX: x, clientY: y } = event;
  lastTap = { x, y, time: performance.now(), control, label: control?.textContent };
  raise();
  watch(lastTap);
});

function raise() {
  isUp = true;
  clearTimeout(timer);
  timer = setTimeout(() => {
    isUp = false;
    redraw();
  }, SHIELD_MS);
  redraw();
}

/** @param {Tap} tap */
function watch(tap) {
  requestAnimationFrame(() => {
    if (tap !== lastTap || performance.now() - tap.time > WATCH_MS) return;
    const control = document.elementsFromPoint(tap.x, tap.y).find((each) => each.matches(CONTROLS));
    if (control && (control !== tap.control || control.textContent !== tap.label)) raise();
    Object.assign(tap, { control, label: control?.textContent });
    watch(tap);
  });
}
