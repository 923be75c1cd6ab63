// Measures the page as it is now, and gives a sentence for each thing that cannot be read or reached.
// A phone's browser widens its viewport to fit what sticks out, so the screen's size is passed in.
async ({ width, height, names }) => {
  const SMALLEST_TEXT = 10;
  const SMALLEST_TARGET = 44;
  const SLACK = 1;
  const NEXT_ACTIONS = ".primary, .coach-actions .button, .holder button, .sheet-head button";
  // These show the latest of the history, which has it all.
  const EXCERPTS = ".feed .lines, .bubble";
  // These lie over the text that they act on.
  const SEE_THROUGH = ".why-side, .cover, .chapter-link, .file input";

  // The page redraws itself for a new size with the next frame.
  await new Promise(requestAnimationFrame);

  const screen = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  const faults = new Set();
  const once =
    (work, known = new Map()) =>
    (key) =>
      known.get(key) ?? known.set(key, work(key)).get(key);
  const style = once((element) => {
    const { backgroundColor, clipPath, display, fontSize, overflowX, overflowY, position, scale } =
      getComputedStyle(element);
    return { backgroundColor, clipPath, display, fontSize, overflowX, overflowY, position, scale };
  });
  const boxOf = once((element) => element.getBoundingClientRect());
  const lineage = once((element) => [element, ...(element === screen ? [] : lineage(element.parentElement))]);
  const scrolls = (element) => style(element).overflowY === "auto";
  const isShown = (element) =>
    lineage(element)
      .find((each) => style(each).display !== "contents")
      .checkVisibility({ visibilityProperty: true, contentVisibilityAuto: true }) &&
    lineage(element).every((each) => style(each).clipPath !== "inset(50%)");
  const shown = (selector) => [...screen.querySelectorAll(selector)].filter(isShown);
  const nameOf = (element) => {
    const classes = lineage(element).flatMap((each) => each.classList[0] ?? []);
    return `${element.localName} in .${classes.slice(0, 2).reverse().join(" .")}`;
  };
  const report = (element, fault) => faults.add(`${nameOf(element)} ${fault}`);

  const fitsAcross = (box, frame) => box.left >= frame.left - SLACK && box.right <= frame.right + SLACK;
  const fitsDown = (box, frame) => box.top >= frame.top - SLACK && box.bottom <= frame.bottom + SLACK;
  const common = (one, other) => ({
    left: Math.max(one.left, other.left),
    right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const viewport = { left: 0, top: 0, right: width, bottom: height };

  /** A box for each line of text, as tall as its letters. */
  function linesOfText() {
    const lines = [];
    const [walker, range] = [document.createTreeWalker(screen, NodeFilter.SHOW_TEXT), new Range()];
    while (walker.nextNode()) {
      const { parentElement: element, data } = walker.currentNode;
      if (!/[^\s\u200b]/.test(data) || element.matches("option") || !isShown(element)) continue;
      const scale = lineage(element).reduce(
        (all, each) => all * (Number.parseFloat(style(each).scale) || 1),
        1,
      );
      const size = Number.parseFloat(style(element).fontSize) * scale;
      if (size < SMALLEST_TEXT) report(element, "is tiny");
      range.selectNode(walker.currentNode);
      for (const { left, right, y, height } of range.getClientRects()) {
        const middle = y + height / 2;
        lines.push({ element, box: { left, right, top: middle - 0.35 * size, bottom: middle + 0.4 * size } });
      }
    }
    return lines;
  }

  /** It must lie within the screen, and within all that clips it or is painted around it. */
  function checkWhole({ element, box }) {
    if (!fitsAcross(box, viewport)) report(element, "runs off the screen");
    let isScrolledTo = element.closest(EXCERPTS) !== null;
    for (const frame of lineage(element)) {
      const { overflowX, backgroundColor, display, position } = style(frame);
      const edges = boxOf(frame);
      const clips = overflowX !== "visible";
      const isPainted = backgroundColor.startsWith("rgb(") && display !== "contents";
      if (scrolls(frame) && !isScrolledTo) {
        if (box.top + frame.scrollTop < edges.top - SLACK) report(element, "cannot be scrolled to");
        isScrolledTo = true;
      }
      if ((clips || isPainted) && !(fitsAcross(box, edges) && (isScrolledTo || fitsDown(box, edges)))) {
        report(element, `${clips ? "is cut off by" : "spills out of"} ${nameOf(frame)}`);
      }
      if (position === "fixed") break;
    }
  }

  /** What sticks or floats is meant to pass over the rest. */
  function checkApart(pieces) {
    const floats = (each) => each.matches(".banner, .bubble") || /sticky|fixed/.test(style(each).position);
    const inSight = pieces
      .map(({ element, box }) => ({
        element,
        layer: lineage(element).find(floats),
        box: lineage(element)
          .filter((each) => style(each).overflowY !== "visible")
          .reduce((seen, frame) => common(seen, boxOf(frame)), box),
      }))
      .filter(({ box }) => hasArea(box));
    for (const [index, one] of inSight.entries()) {
      for (const other of inSight.slice(0, index)) {
        if (one.layer !== other.layer || !hasArea(common(one.box, other.box))) continue;
        if (one.element.matches("button, a, label") && one.element.contains(other.element)) continue;
        if (one.element !== other.element) report(one.element, `overlaps ${nameOf(other.element)}`);
      }
    }
  }

  /** The browser draws a menu's choice and a field's prompt itself, so a copy is measured. */
  function checkOwnText(control) {
    const text = control.selectedOptions?.[0].text ?? (control.value ? "" : control.placeholder);
    // The field for a new name repeats the old one, which stands in full above it.
    if (!text || names?.includes(control.placeholder)) return;
    const own = getComputedStyle(control);
    const copy = document.createElement("div");
    copy.append(text);
    for (const name of ["fontSize", "fontWeight", "letterSpacing", "wordBreak", "padding"]) {
      copy.style[name] = own[name];
    }
    const isMenu = control.matches("select");
    const arrow = isMenu && own.appearance !== "none" ? 16 : 0;
    Object.assign(copy.style, {
      position: "fixed",
      width: `${control.clientWidth - arrow + SLACK}px`,
      lineHeight: 1,
      whiteSpace: isMenu ? own.whiteSpace : "pre",
    });
    document.body.append(copy);
    if (copy.scrollWidth > copy.clientWidth + SLACK || copy.offsetHeight > control.clientHeight) {
      report(control, "cuts off its text");
    }
    copy.remove();
  }

  function isUnderFinger(control) {
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }

  const lines = linesOfText();
  const controls = shown("button, a, input, select");
  const solids = controls
    .filter((element) => !element.matches(SEE_THROUGH))
    .map((element) => ({ element, box: boxOf(element) }));
  const scrollers = [screen, ...screen.querySelectorAll(":not(svg, svg *, span)")]
    .filter(scrolls)
    .filter(isShown);

  for (const piece of [...lines, ...solids]) checkWhole(piece);
  checkApart([...lines, ...solids]);
  for (const control of shown("select, input")) checkOwnText(control);
  if (document.documentElement.scrollWidth > width) faults.add("the page scrolls sideways");
  for (const scroller of scrollers) {
    const isCrowded = scroller.scrollHeight > scroller.clientHeight + SLACK;
    if (scroller.scrollWidth > scroller.clientWidth + SLACK) report(scroller, "scrolls sideways");
    if (isCrowded && scroller.clientHeight < SMALLEST_TARGET) report(scroller, "is too low to scroll in");
  }
  // No text is cut off, so names that are written out in full never read the same.
  for (const name of shown(".name bdi")) {
    if (name.innerText !== name.textContent || (names && !names.includes(name.textContent))) {
      report(name, `shortens a name to ${name.innerText}`);
    }
  }
  for (const action of shown(NEXT_ACTIONS)) {
    const isOnScreen = fitsDown(action.getBoundingClientRect(), viewport) && isUnderFinger(action);
    if (!isOnScreen) report(action, "is the next action, but is not on the screen");
  }

  const places = [document.scrollingElement, ...scrollers].map((each) => [each, each.scrollTop]);
  for (const control of controls) {
    if (Math.min(control.offsetWidth, control.offsetHeight) < SMALLEST_TARGET)
      report(control, "is a small target");
    const isReachedAt = (block) => {
      control.scrollIntoView({ block });
      return isUnderFinger(control);
    };
    if (control.closest("[inert]") || isUnderFinger(control)) continue;
    if (!["center", "start", "end"].some(isReachedAt)) report(control, "cannot be reached");
  }
  for (const [scroller, top] of places) scroller.scrollTop = top;
  return [...faults];
};
