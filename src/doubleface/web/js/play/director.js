// Decides what is on the screen: the game as it is, or a still of a move that is being shown.

import { cue } from "../ui/cues.js";
import { isMotionReduced } from "../ui/display.js";
import { redraw } from "../ui/redraw.js";
import { dealFrame, framesOf } from "./frames.js";

/** @typedef {import("./frames.js").Frame} Frame */

export class Director {
  /** The frames still to show, of which the first is on the screen. @type {Frame[]} */
  #frames = [];
  #timer = 0;

  /** @param {Game} game */
  constructor(game) {
    this.latest = game;
    const deal = game.events.find((event) => event.type === "dealt");
    if (deal && game.table.moves === 0) this.#queue([dealFrame(deal)]);
  }

  /** @returns {Game} */
  get shown() {
    return this.#frames[0]?.still ?? this.latest;
  }

  /** Whether a still is on the screen, in place of the game as it is now. */
  get isBehind() {
    return this.shown !== this.latest;
  }

  /** @returns {GameEvent | null} */
  get beat() {
    return this.#frames[0]?.beat ?? null;
  }

  /** @param {Game} game With every event so far. */
  replace(game) {
    if (game.table.moves !== this.latest.table.moves) this.stop();
    this.latest = game;
  }

  /** @param {Game} update With only the new events. */
  advance(update) {
    const before = this.latest;
    this.latest = { ...update, events: before.events.concat(update.events) };
    if (update.table.moves === before.table.moves) return;
    this.#queue(framesOf(before, this.latest, update.events, isMotionReduced()));
  }

  stop() {
    clearTimeout(this.#timer);
    this.#frames = [];
  }

  /** A new move drops what is left of the last one's frames, but for the essential ones. @param {Frame[]} frames */
  #queue(frames) {
    const showing = this.#frames[0];
    this.#frames = [...this.#frames.filter(({ isEssential }) => isEssential), ...frames];
    if (this.#frames[0] !== showing) this.#show();
  }

  #show() {
    clearTimeout(this.#timer);
    redraw();
    if (this.#frames.length === 0) return;
    const { beat, ms } = this.#frames[0];
    cue(beat.type === "opened" ? beat.card : beat.type);
    this.#timer = setTimeout(() => {
      this.#frames.shift();
      this.#show();
    }, ms);
  }
}
