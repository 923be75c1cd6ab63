const FLIGHT_MS = 450;

/** @type {WeakSet<Element>} */
const landed = new WeakSet();

/** Fly a newly placed role card from its owner's seat. @param {number} seat */
export const flyFromSeat = (seat) => (/** @type {HTMLElement} */ element) => {
  if (landed.has(element) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  landed.add(element);
  const from = element.closest(".table")?.querySelector(`[data-seat="${seat}"] .hand-size`);
  if (!from) return;
  const [start, end] = [from.getBoundingClientRect(), element.getBoundingClientRect()];
  element.animate(
    { translate: [`${start.x - end.x}px ${start.y - end.y}px`, "0 0"], scale: [1, 1.9, 1] },
    { duration: FLIGHT_MS, easing: "cubic-bezier(.3, 0, .2, 1)" },
  );
};
