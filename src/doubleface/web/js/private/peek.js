// Hold-to-peek: covered secrets are in the page only while a finger or a key holds the cover down.

import { acting } from "../ui/redraw.js";

/** A pointer's id, or a key. @type {number | string | null} */
let holder = null;

export const isPeeking = () => holder !== null;

const press = acting((/** @type {number | string} */ by) => (holder = by));
const release = acting(() => (holder = null));

// On the window, since the cover may leave the page while it is held.
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, ({ pointerId }) => pointerId === holder && release());
}
addEventListener("keyup", ({ key }) => key === holder && release());
addEventListener("blur", release);
document.addEventListener("visibilitychange", release);

/** The props of a button that uncovers while it is held. */
export function peekProps() {
  return {
    type: "button",
    "data-repeats": true,
    "aria-pressed": isPeeking(),
    onpointerdown: (/** @type {PointerEvent} */ { pointerId, button }) => {
      if (button === 0) press(pointerId);
    },
    onkeydown: (/** @type {KeyboardEvent} */ { key }) => {
      if (key === " " || key === "Enter") press(key);
    },
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
  };
}
