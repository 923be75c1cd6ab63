// One finished game in one tab: which still is showing, and through whose eyes.

import { wayBackFrom } from "../page/links.js";
import { setFragment } from "../page/router.js";
import { has, t } from "../text/catalogue.js";
import { rulesAt } from "../text/rules.js";
import { plainText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { redraw } from "../ui/redraw.js";
import { stillsOf } from "./stills.js";
import { storyLines } from "./story.js";

// Safari refuses an address that changes many times a second, as it would under a scrubbing finger.
const ADDRESS_DELAY_MS = 300;
const FIRST_TAB = "story";

export class Replay {
  /** A seat, or null for every card face up. @type {number | null} */
  eyes;
  #addressTimer = 0;

  /** @param {Review} review @param {string | null} id Null for a record from a file. */
  constructor(review, id) {
    this.review = review;
    this.id = id;
    this.rules = rulesAt(review.rules, review.players.length);
    this.stills = stillsOf(review.steps);
    this.turningPoint = this.placeOfMove(review.turning_point);
    this.place = this.#clamp(Number.parseInt(location.hash.slice(1), 10) || 0);
    const kept = new URLSearchParams(location.hash.slice(1));
    this.eyes = [...review.players.keys()].find((seat) => String(seat) === kept.get("seat")) ?? null;
    this.tab = kept.get("panel") ?? FIRST_TAB;
    this.wayBack = wayBackFrom(id);
  }

  get still() {
    return this.stills[this.place];
  }

  get lastPlace() {
    return this.stills.length - 1;
  }

  /** A record from elsewhere may name no one, or a voice that this release lacks. @returns {Player[]} */
  get players() {
    return this.review.players.map(({ name, bot, voice }, seat) => {
      const key = `voice.${voice}.name`;
      return {
        seat,
        name: name || (has(key) ? t(key) : t("seat.unnamed", { number: seat + 1 })),
        voice: has(key) ? voice : null,
        status: bot ? "bot" : null,
      };
    });
  }

  /** @param {number} move */
  placeOfMove(move) {
    return this.stills.findIndex(({ table }) => table.moves === move);
  }

  /** @param {number} place */
  titleOf(place) {
    const { isDeal, table } = this.stills[place];
    return isDeal ? t("replay.deal", { phase: table.phase }) : t("replay.move", { move: table.moves });
  }

  /** @param {number} wanted */
  goTo(wanted) {
    const place = this.#clamp(wanted);
    if (place === this.place) return;
    this.place = place;
    redraw();
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => {
      this.#keepInAddress();
      announce([this.titleOf(place), ...storyLines(this, place).map(plainText)].join(" "));
    }, ADDRESS_DELAY_MS);
  }

  /** @param {{eyes?: number | null, tab?: string}} choice */
  look(choice) {
    Object.assign(this, choice);
    this.#keepInAddress();
    redraw();
  }

  close() {
    clearTimeout(this.#addressTimer);
  }

  #keepInAddress() {
    const seat = this.eyes === null ? "" : `&seat=${this.eyes}`;
    const panel = this.tab === FIRST_TAB ? "" : `&panel=${this.tab}`;
    setFragment(`${this.place}${seat}${panel}`);
  }

  /** @param {number} place */
  #clamp(place) {
    return Math.min(Math.max(place, 0), this.lastPlace);
  }
}
