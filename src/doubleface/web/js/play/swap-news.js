// Which of my swaps is still to be reported. Every report stays equally long, whatever it says.

/** In sight for this long, a report counts as read. */
const READ_MS = 2000;
/** One that needs no peeking then passes by itself. */
const REPORT_MS = 5000;

export class SwapNews {
  /** The swaps being reported, the first of which is the seat's `from`-th. @type {{from: number, to: number} | null} */
  #report = null;
  #msInSight = 0;
  /** @type {number | null} */
  #inSightSince = null;

  /** @param {Seen} seen */
  constructor(seen) {
    this.seen = seen;
  }

  /**
   * Call at each redraw.
   * @param {Game} game
   * @param {boolean} isInSight
   * @param {boolean} isCovered
   * @returns {Pick<DossierOptions, "swap" | "earlierSwaps" | "isRedealt">}
   */
  follow({ seat, events }, isInSight, isCovered) {
    const swaps = events.filter((event) => event.type === "swapped").filter(({ gave }) => gave);
    this.stop(seat);
    const from = this.seen.count("swaps", seat);
    if (swaps.length > from && swaps.length !== this.#report?.to) {
      this.#report = { from, to: swaps.length };
      this.#msInSight = 0;
    }
    if (!this.#report) return {};
    const swap = swaps[this.#report.to - 1];
    const later = events.slice(events.lastIndexOf(swap));
    const hasMovedOn = later.some((event) => event.type === "placed" && event.role && !event.proxy);
    const hasPassed = isInSight ? !isCovered && this.#msInSight >= REPORT_MS : this.#msInSight >= READ_MS;
    if (hasMovedOn || hasPassed) {
      this.seen.note("swaps", seat, this.#report.to);
      this.#report = null;
      return {};
    }
    if (isInSight) this.#inSightSince = performance.now();
    return {
      swap,
      earlierSwaps: swaps.slice(this.#report.from, this.#report.to - 1),
      isRedealt: later.some(({ type }) => type === "dealt"),
    };
  }

  /** Count the time in sight so far. @param {number | null} seat */
  stop(seat) {
    if (this.#inSightSince !== null) this.#msInSight += performance.now() - this.#inSightSince;
    this.#inSightSince = null;
    if (this.#report && this.#msInSight >= READ_MS) this.seen.note("swaps", seat, this.#report.to);
  }
}
