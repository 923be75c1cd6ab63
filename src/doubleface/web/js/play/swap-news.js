// Which of my swaps is still to be reported. Every report stays equally long, whatever it says.

/** In sight for this long, a report counts as read. */
const READ_MS = 2000;
/** A report that is not covered goes away after this long. */
const REPORT_MS = 5000;

export class SwapNews {
  /** Which of the seat's swaps are being reported, as a slice. @type {{from: number, to: number} | null} */
  #unread = null;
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
   * @returns {SwapReport | null}
   */
  follow({ seat, events, past_factions }, isInSight, isCovered) {
    const mySwaps = events.filter((event) => event.type === "swapped").filter(({ gave }) => gave);
    this.stop(seat);
    const read = this.seen.count("swaps", seat);
    if (mySwaps.length > read && mySwaps.length !== this.#unread?.to) {
      this.#unread = { from: read, to: mySwaps.length };
      this.#msInSight = 0;
    }
    if (!this.#unread) return null;
    const { from, to } = this.#unread;
    const swap = mySwaps[to - 1];
    const later = events.slice(events.lastIndexOf(swap));
    const hasMovedSince = later.some((event) => event.type === "placed" && event.role && !event.proxy);
    const hasPassed = isInSight ? !isCovered && this.#msInSight >= REPORT_MS : this.#msInSight >= READ_MS;
    if (hasMovedSince || hasPassed) {
      this.seen.note("swaps", seat, to);
      this.#unread = null;
      return null;
    }
    if (isInSight) this.#inSightSince = performance.now();
    return {
      swap,
      formerFactions: past_factions[from],
      isRedealt: later.some(({ type }) => type === "dealt"),
    };
  }

  /** Count the time in sight so far. @param {number | null} seat */
  stop(seat) {
    if (this.#inSightSince !== null) this.#msInSight += performance.now() - this.#inSightSince;
    this.#inSightSince = null;
    if (this.#unread && this.#msInSight >= READ_MS) this.seen.note("swaps", seat, this.#unread.to);
  }
}
