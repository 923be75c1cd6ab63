// One phone passed around. Who gets it next follows from public events alone, so the steps are the
// same for every role: everyone after a deal, both placers after a swap, then the player to move.

export class Passing {
  /** @param {Seen} seen */
  constructor(seen) {
    this.seen = seen;
  }

  /** The seats with news, clockwise, and the one to move last. @type {(game: Game, seats: number[]) => number[]} */
  unbriefed(game, seats) {
    const { turn, rows } = game.table;
    const wait = (/** @type {number} */ seat) => (seat - (turn ?? 0) - 1 + rows.length) % rows.length;
    return seats
      .filter((seat) => newsFor(game, seat) > this.seen.count("briefings", seat))
      .sort((one, other) => wait(one) - wait(other));
  }

  /** @type {(game: Game, seats: number[]) => number | undefined} */
  next(game, seats) {
    return this.unbriefed(game, seats)[0] ?? seats.find((seat) => seat === game.table.turn);
  }

  /** @param {Game} game As it was on the screen. */
  noteBriefing(game) {
    if (game.seat !== null) this.seen.note("briefings", game.seat, newsFor(game, game.seat));
  }
}

/** @type {(game: Game, seat: number) => number} */
const newsFor = ({ events }, seat) =>
  events.filter(
    (event) =>
      event.type === "dealt" || (event.type === "swapped" && (event.first === seat || event.second === seat)),
  ).length;
