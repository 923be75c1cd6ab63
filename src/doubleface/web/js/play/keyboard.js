// For someone playing by keyboard, the focus follows the steps of a move, and arrows walk the cards.

const STEPS = { card: "button.held-card", target: ".spot:enabled", confirm: ".confirm" };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let isUsingKeys = false;

addEventListener("keydown", () => (isUsingKeys = true), { capture: true });
addEventListener("pointerdown", () => (isUsingKeys = false), { capture: true });

export class KeyboardFocus {
  /** @type {keyof typeof STEPS | null} */
  #lastStep = null;

  /** The props of the game's screen. @param {keyof typeof STEPS | null} step */
  screenProps(step) {
    const after = (/** @type {HTMLElement} */ screen) => {
      const isBusyElsewhere = !document.activeElement?.matches("body, .held-card, .spot");
      if (step && step !== this.#lastStep && isUsingKeys && !isBusyElsewhere) {
        /** @type {HTMLElement | null} */ (screen.querySelector(STEPS[step]))?.focus();
      }
      this.#lastStep = step;
    };
    return { onkeydown, after };
  }
}

/** @param {KeyboardEvent & {target: HTMLElement}} event */
function onkeydown(event) {
  // A held key must not run through the steps and confirm a move.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const kind = [STEPS.card, STEPS.target].find((selector) => event.target.matches(selector));
  if (!kind || !(event.key in ARROWS)) return;
  event.preventDefault();
  nearest(event.target, kind, ARROWS[event.key])?.focus();
}

/**
 * The nearest card in that direction, preferring one straight ahead.
 * @type {(from: HTMLElement, selector: string, way: [number, number]) => HTMLElement | undefined}
 */
function nearest(from, selector, [right, down]) {
  const here = from.getBoundingClientRect();
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))]
    .map((card) => {
      const { x, y } = card.getBoundingClientRect();
      const ahead = (x - here.x) * right + (y - here.y) * down;
      const distance = Math.hypot(x - here.x, y - here.y);
      const detour = distance - ahead;
      return { card, ahead, cost: distance + detour };
    })
    .filter(({ ahead }) => ahead > here.height / 2)
    .sort((one, other) => one.cost - other.cost)[0]?.card;
}
