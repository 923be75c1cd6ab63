// When to offer the claim buttons: after each deal, and at each question, until I claim or decline.

export class ClaimPrompt {
  hasLeak = false;
  #isWanted = false;

  /** @param {Seen} seen It counts the deals and questions that were dealt with. */
  constructor(seen) {
    this.seen = seen;
  }

  /** @param {Game} game */
  isOpen(game) {
    const hasClaimed = game.seat !== null && game.table.rows[game.seat].claim !== null;
    return this.#isWanted || (!hasClaimed && occasions(game) > this.seen.count("questions", game.seat));
  }

  open() {
    this.#isWanted = true;
  }

  /** @param {Game} game */
  close(game) {
    this.seen.note("questions", game.seat, occasions(game));
    this.#isWanted = this.hasLeak = false;
  }
}

/** @param {Game} game */
const occasions = ({ events, seat }) =>
  events.filter(
    (event) =>
      event.type === "dealt" || (event.type === "said" && event.remark.type === "ask" && event.seat !== seat),
  ).length;
