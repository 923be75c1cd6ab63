// For someone playing by keyboard, the focus follows the steps of a move, and arrows walk the cards.

const STEPS = { card: "button.held-card", target: ".spot:enabled", confirm: ".confirm" };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let isUsingKeys = false;
/** @type {keyof typeof STEPS | null} */
let lastStep = null;

addEventListener("keydown", () => (isUsingKeys = true), { capture: true });
addEventListener("pointerdown", () => (isUsingKeys = false), { capture: true });

/** The props of the game's screen. @param {keyof typeof STEPS | null} step */
export const keyboardProps = (step) => ({
  onkeydown,
  after(/** @type {HTMLElement} */ screen) {
    const isBusyElsewhere = !document.activeElement?.matches("body, .held-card, .spot");
    if (step && step !== lastStep && isUsingKeys && !isBusyElsewhere) {
      /** @type {HTMLElement | null} */ (screen.querySelector(STEPS[step]))?.focus();
    }
    lastStep = step;
  },
});

/** @param {KeyboardEvent & {target: HTMLElement}} event */
function onkeydown(event) {
  // A held key must not run through the steps and confirm a move.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const kind = [STEPS.card, STEPS.target].find((selector) => event.target.matches(selector));
  if (!kind || !(event.key in ARROWS)) return;
  event.preventDefault();
  nearest(event.target, kind, ARROWS[event.key])?.focus();
}

/** @type {(from: HTMLElement, selector: string, way: [number, number]) => HTMLElement | undefined} */
function nearest(from, selector, [right, down]) {
  const here = from.getBoundingClientRect();
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))]
    .map((card) => {
      const { x, y } = card.getBoundingClientRect();
      return {
        card,
        ahead: (x - here.x) * right + (y - here.y) * down,
        distance: Math.hypot(x - here.x, y - here.y),
      };
    })
    .filter(({ ahead }) => ahead > here.height / 2)
    .sort((one, other) => 2 * one.distance - one.ahead - (2 * other.distance - other.ahead))[0]?.card;
}
