// The page is a function of the state: whatever changes the state calls `redraw`.

let draw = () => {};
let isDue = false;

/** @type {(painter: () => void, onFailure: (error: unknown) => void) => void} */
export function drawWith(painter, onFailure) {
  draw = () => {
    try {
      painter();
    } catch (error) {
      onFailure(error);
      throw error;
    }
  };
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
