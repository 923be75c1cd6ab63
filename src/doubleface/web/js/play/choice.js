// The move being put together: a role card and a target, which can change until it is confirmed.

import { isSameSpot } from "../table/spot.js";

export class Choice {
  /** The hand in the order drawn. @type {Role[]} */
  hand = [];
  /** The chosen card's place in `hand`. @type {number | null} */
  card = null;
  /** @type {Spot | null} */
  target = null;
  /** @type {Hint | null} */
  hint = null;
  isSent = false;
  #moment = "";

  /**
   * Start afresh whenever a move has been made.
   * @param {Game} game
   * @param {boolean} isCovered A covered hand is shuffled, or the place of a card would tell its kind.
   */
  follow({ seat, table, secrets }, isCovered) {
    const moment = `${seat} ${table.moves} ${isCovered} ${secrets?.hand}`;
    if (moment === this.#moment) return;
    this.hand = isCovered ? shuffled(secrets?.hand ?? []) : (secrets?.hand ?? []);
    Object.assign(this, { card: null, target: null, hint: null, isSent: false });
    this.#moment = moment;
  }

  /** What is still to be done. */
  get step() {
    if (this.card === null) return "card";
    return this.target === null ? "target" : "confirm";
  }

  /** @param {Hint} hint */
  adopt(hint) {
    const { role, row, slot } = hint.move;
    Object.assign(this, { hint, card: this.hand.indexOf(role), target: { row, slot } });
  }

  /** @param {Move[]} legal */
  moveAmong(legal) {
    const role = this.card === null ? null : this.hand[this.card];
    return legal.find((move) => move.role === role && isSameSpot(this.target, move));
  }
}

/** @param {Role[]} cards */
const shuffled = (cards) =>
  cards
    .map((card) => ({ card, rank: Math.random() }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ card }) => card);
