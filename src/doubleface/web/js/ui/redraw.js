// The page is a function of the state: whatever changes the state calls `redraw`.

let draw = () => {};
let isDue = false;

/** @param {() => void} painter */
export function drawWith(painter) {
  draw = painter;
  redraw();
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/**
 * A listener that changes some state and then redraws.
 * @template {any[]} Arguments
 * @param {(...values: Arguments) => unknown} change
 * @returns {(...values: Arguments) => void}
 */
export const acting =
  (change) =>
  (...values) => {
    change(...values);
    redraw();
  };
