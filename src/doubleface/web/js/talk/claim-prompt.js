// When to offer the claim buttons: after each deal, and at each question, until I claim or decline.

export class ClaimPrompt {
  hasLeak = false;
  #isWanted = false;
  /** By seat, how many deals and questions it has answered or declined. @type {Map<number | null, number>} */
  #answered = new Map();

  /** @param {Game} game */
  isOpen(game) {
    const hasClaimed = game.seat !== null && game.table.rows[game.seat].claim !== null;
    return this.#isWanted || (!hasClaimed && occasions(game) > (this.#answered.get(game.seat) ?? 0));
  }

  open() {
    this.#isWanted = true;
  }

  /** @param {Game} game */
  close(game) {
    this.#answered.set(game.seat, occasions(game));
    this.#isWanted = this.hasLeak = false;
  }
}

/** @param {Game} game */
const occasions = ({ events, seat }) =>
  events.filter(
    (event) =>
      event.type === "dealt" || (event.type === "said" && event.remark.type === "ask" && event.seat !== seat),
  ).length;
