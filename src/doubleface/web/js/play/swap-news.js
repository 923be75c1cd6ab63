// Which of my swaps is still to be reported. Every report stays equally long, whatever it says.

import { redraw } from "../ui/redraw.js";

const REPORT_MS = 5000;

export class SwapNews {
  /** By seat, how many of its swaps have been seen. @type {Map<number | null, number>} */
  #seen = new Map();
  #timed = "";
  #timer = 0;

  /**
   * @param {Game} game
   * @param {boolean} isCovered A covered report waits to be peeked at; an open one passes by itself.
   * @returns {Pick<DossierOptions, "swap" | "onSwapSeen" | "isRedealt">}
   */
  report({ seat, events }, isCovered) {
    const swaps = events.filter((event) => event.type === "swapped" && event.gave);
    const last = events.findLast((event) =>
      event.type === "swapped" ? event.gave : event.type === "placed" && event.role,
    );
    if (last?.type !== "swapped" || swaps.length <= (this.#seen.get(seat) ?? 0)) return {};
    const onSwapSeen = () => {
      this.#seen.set(seat, swaps.length);
      redraw();
    };
    const name = `${seat} ${swaps.length}`;
    if (!isCovered && !document.hidden && this.#timed !== name) {
      this.#timed = name;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(onSwapSeen, REPORT_MS);
    }
    const isRedealt = events.slice(events.lastIndexOf(last)).some(({ type }) => type === "dealt");
    return { swap: last, onSwapSeen, isRedealt };
  }
}
