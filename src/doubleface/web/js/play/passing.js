// One phone passed around. Who gets it next follows from public events alone, so the steps are the
// same for every role: everyone after a deal, both placers after a swap, then the player to move.

export class Passing {
  /** Whose secrets may be on the screen. @type {number | null} */
  holder = null;
  /** By seat, how many deals and swaps it has been shown. @type {Map<number, number>} */
  #briefed = new Map();

  /** The seats with news, clockwise, and the one to move last. @type {(game: Game, seats: number[]) => number[]} */
  unbriefed(game, seats) {
    const { turn, rows } = game.table;
    const wait = (/** @type {number} */ seat) => (seat - (turn ?? 0) - 1 + rows.length) % rows.length;
    return seats
      .filter((seat) => seat !== this.holder && newsFor(game, seat) > (this.#briefed.get(seat) ?? 0))
      .sort((one, other) => wait(one) - wait(other));
  }

  /** @type {(game: Game, seats: number[]) => number | undefined} */
  next(game, seats) {
    return this.unbriefed(game, seats)[0] ?? seats.find((seat) => seat === game.table.turn);
  }

  /** @param {Game} game */
  putDown(game) {
    if (this.holder !== null) this.#briefed.set(this.holder, newsFor(game, this.holder));
    this.holder = null;
  }
}

/** @type {(game: Game, seat: number) => number} */
const newsFor = ({ events }, seat) =>
  events.filter(
    (event) =>
      event.type === "dealt" || (event.type === "swapped" && (event.first === seat || event.second === seat)),
  ).length;
