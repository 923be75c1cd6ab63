// Hold-to-peek: covered secrets are in the page only while a finger or a key holds the cover down.

import { acting } from "../ui/redraw.js";

let isHeld = false;
/** @type {(() => void) | undefined} */
let afterPeek;

export const isPeeking = () => isHeld;

const release = acting(() => {
  if (isHeld) afterPeek?.();
  isHeld = false;
});

addEventListener("blur", release);
document.addEventListener("visibilitychange", release);

/** The props of a button that uncovers while it is held. @param {() => void} [onRelease] */
export function peekProps(onRelease) {
  const hold = acting(() => {
    isHeld = true;
    afterPeek = onRelease;
  });
  return {
    type: "button",
    "aria-pressed": isHeld,
    onpointerdown: (/** @type {PointerEvent & {currentTarget: Element}} */ event) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      hold();
    },
    onlostpointercapture: release,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key === " " || event.key === "Enter") hold();
    },
    onkeyup: release,
    onblur: release,
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
  };
}
