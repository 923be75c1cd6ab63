// One game in one tab: what is shown, what is being chosen, and the commands that it sends.

import { config } from "../net/api.js";
import { playersOf } from "../room/members.js";
import { ClaimPrompt } from "../talk/claim-prompt.js";
import { Speech } from "../talk/speech.js";
import { preferences } from "../ui/preferences.js";
import { redraw } from "../ui/redraw.js";
import { Choice } from "./choice.js";
import { Director } from "./director.js";
import { Narrator } from "./narrator.js";
import { Passing } from "./passing.js";
import { SwapNews } from "./swap-news.js";

export class Match {
  choice = new Choice();
  passing = new Passing();
  swapNews = new SwapNews();
  claimPrompt = new ClaimPrompt();
  speech = new Speech();
  narrator = new Narrator();
  #turnBegan = Date.now();
  #clock = setInterval(redraw, 1000);

  /** @param {import("../room/session.js").Session} session @param {Game} game */
  constructor(session, game) {
    this.session = session;
    this.number = game.game;
    this.director = new Director(game);
  }

  get players() {
    return playersOf(this.session.room);
  }

  get isPassedAround() {
    return this.session.mySeats.length > 1;
  }

  /** What is on the screen. On a phone passed around it holds secrets only while their owner has it. @returns {Game} */
  get game() {
    const { shown } = this.director;
    if (!this.isPassedAround || (shown.seat === this.passing.holder && !shown.table.outcome)) return shown;
    return { ...shown, seat: null, secrets: null, legal: [] };
  }

  get isMyTurn() {
    return this.game.legal.length > 0 && !this.session.room.paused && !this.mustPass;
  }

  /** Whether someone else on this phone has yet to see a deal or a swap. */
  get mustPass() {
    return this.isPassedAround && this.passing.unbriefed(this.game, this.session.mySeats).length > 0;
  }

  get secondsWaited() {
    return Math.floor((Date.now() - this.#turnBegan) / 1000);
  }

  /** Whether the table has waited long enough to go on without whoever holds it up. */
  get isOverdue() {
    return this.secondsWaited >= config.overdue_seconds;
  }

  /** @param {Message} message */
  receive(message) {
    const { director, session } = this;
    if (message.type === "snapshot") {
      director.replace(message);
      this.#turnBegan = Date.now() - message.waited * 1000;
      // A socket that has reconnected is shown only the table.
      const { holder } = this.passing;
      if (this.isPassedAround && holder !== null && holder !== message.seat) this.pickUp(holder);
    } else if (message.type === "update") {
      if (message.table.moves !== director.latest.table.moves) this.#turnBegan = Date.now();
      director.advance(message);
      this.speech.hear(message.events, director.latest);
    } else if (message.type === "room") {
      const { paused, options } = session.room;
      if (paused !== message.paused || options.timer !== message.options.timer) this.#turnBegan = Date.now();
    } else if (message.type === "hint" && message.moves === this.game.table.moves) {
      this.choice.follow(this.game, preferences.peek);
      this.choice.adopt(message);
    }
  }

  /** A second tap sends nothing, and the server refuses a move made on a table that has changed. @param {Move} move */
  async play(move) {
    if (this.choice.isSent) return;
    this.choice.isSent = true;
    redraw();
    const isDone = await this.session.send("play", { game: this.number, moves: this.game.table.moves, move });
    const { latest } = this.director;
    const hasOpened = latest.events.findLast((event) => event.type !== "said")?.type !== "placed";
    if (isDone && this.isPassedAround && !hasOpened) this.putDown();
    if (!isDone) this.choice.isSent = false;
    redraw();
  }

  /** @param {Remark} remark */
  say(remark) {
    const { seat, table } = this.game;
    const phase = remark.type === "claim" ? table.phase : null;
    return this.session.send("say", { game: this.number, seat, remark, phase });
  }

  /** @param {number} seat */
  pickUp(seat) {
    this.passing.holder = seat;
    this.session.send("look", { seat });
    redraw();
  }

  putDown() {
    this.passing.putDown(this.game);
    this.session.send("look", { seat: null });
    if (!this.mustPass) this.session.send("ready");
    redraw();
  }

  close() {
    this.director.stop();
    clearInterval(this.#clock);
  }
}
