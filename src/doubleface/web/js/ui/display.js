import { redraw } from "./redraw.js";

// The same query loads css/wide/. In `em`, so that a larger default font needs a larger screen.
const wide = matchMedia("(min-width: 56em) and (min-height: 33em)");
wide.addEventListener("change", redraw);

export const isWide = () => wide.matches;

/** Scroll just enough to show it, with the next frame so that the page is laid out once. @param {Element} element */
export const bringIntoSight = (element) =>
  requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
