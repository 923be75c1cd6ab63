// How much of one game's news each seat on this device has been shown. It outlasts a reload.

import { recall, remember } from "../ui/storage.js";

/** @typedef {"briefings" | "swaps" | "questions"} News */

export class Seen {
  /** @type {Record<string, number>} */
  #counts;

  /** @param {RoomInfo} room Its `commitment` identifies the game. The guided game has none, and is not stored. */
  constructor({ code, commitment }) {
    this.key = `seen.${code}`;
    this.commitment = commitment;
    const stored = recall(this.key);
    const isThisGame = commitment && stored?.commitment === commitment;
    this.#counts = (isThisGame && stored.counts) || {};
  }

  /** @type {(news: News, seat: number | null) => number} */
  count(news, seat) {
    return this.#counts[`${news} ${seat}`] ?? 0;
  }

  /** @type {(news: News, seat: number | null, count: number) => void} */
  note(news, seat, count) {
    if (count === this.count(news, seat)) return;
    this.#counts[`${news} ${seat}`] = count;
    if (this.commitment) remember(this.key, { commitment: this.commitment, counts: this.#counts });
  }
}
