// Hold-to-peek: covered secrets are in the page only while a finger or a key holds the cover down.

import { acting } from "../ui/redraw.js";

/** `by` is a pointer's id, or a key. @type {{by: number | string, onRelease?: () => void} | null} */
let hold = null;

export const isPeeking = () => hold !== null;

const release = acting(() => {
  hold?.onRelease?.();
  hold = null;
});

// On the window, since the cover may leave the page while it is held.
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, ({ pointerId }) => pointerId === hold?.by && release());
}
addEventListener("keyup", ({ key }) => key === hold?.by && release());
addEventListener("blur", release);
document.addEventListener("visibilitychange", release);

/** The props of a button that uncovers while it is held. @param {() => void} [onRelease] */
export function peekProps(onRelease) {
  const press = acting((/** @type {number | string} */ by) => (hold = { by, onRelease }));
  return {
    type: "button",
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
