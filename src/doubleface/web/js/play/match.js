// One game in one tab: what is shown, what is being chosen, and the commands that it sends.

import { playersOf, rulesOf } from "../net/members.js";
import { Speech } from "../talk/speech.js";
import { ClaimPrompt } from "../talk/talk-bar.js";
import { redraw } from "../ui/redraw.js";
import { config } from "../ui/release.js";
import { preferences } from "../ui/storage.js";
import { Choice } from "./choice.js";
import { Director } from "./director.js";
import { KeyboardFocus } from "./keyboard.js";
import { Narrator } from "./narrator.js";
import { Passing } from "./passing.js";
import { Seen } from "./seen.js";
import { SwapNews } from "./swap-news.js";

/** All that one person has half done or half read. The next to hold the phone starts with none of it. @param {Seen} seen */
const newDesk = (seen) => ({
  choice: new Choice(),
  claimPrompt: new ClaimPrompt(seen),
  swapNews: new SwapNews(seen),
  chat: "",
});

export class Match {
  speech = new Speech();
  narrator = new Narrator();
  keyboardFocus = new KeyboardFocus();
  /** On a phone passed around, the seat whose secrets may be on the screen. @type {number | null} */
  holder = null;
  #turnBegan = Date.now();
  /** @type {(Timer & {at: number}) | null} */
  #timer = null;
  #clock = setInterval(redraw, 1000);
  #listeners = new AbortController();

  /** @param {Session} session @param {Game} game */
  constructor(session, game) {
    this.session = session;
    this.number = game.game;
    this.director = new Director(game);
    this.seen = new Seen(session.room);
    this.passing = new Passing(this.seen);
    this.desk = newDesk(this.seen);
    // Anyone may be the next to wake the phone.
    const { signal } = this.#listeners;
    document.addEventListener("visibilitychange", () => document.hidden && this.putDown(), { signal });
  }

  get choice() {
    return this.desk.choice;
  }

  get claimPrompt() {
    return this.desk.claimPrompt;
  }

  get players() {
    return playersOf(this.session.room);
  }

  get rules() {
    return rulesOf(this.session.room);
  }

  get isPassedAround() {
    return this.session.mine.some(({ shared }) => shared);
  }

  /** Whether anyone is left to pass the phone to. */
  get hasCompany() {
    return this.isPassedAround && this.session.mine.length > 1;
  }

  /** This device's seats, less those that a bot is playing: nobody waits for them. */
  get attendedSeats() {
    return this.session.mine.flatMap(({ seat, stand_in }) => (seat === null || stand_in ? [] : seat));
  }

  /** What is on the screen. On a phone passed around it holds secrets only while their owner has it. @returns {Game} */
  get game() {
    const { shown } = this.director;
    if (!this.isPassedAround || (shown.seat === this.holder && !shown.table.outcome)) return shown;
    return { ...shown, seat: null, secrets: null, past_factions: [], legal: [] };
  }

  get reveal() {
    const { reveal, events } = this.game;
    return reveal && { ...reveal, last_spot: events.findLast((event) => event.type === "opened") };
  }

  get isMyTurn() {
    return this.game.legal.length > 0 && !this.session.room.paused && !this.mustPass;
  }

  /** Whether someone else on this phone has yet to see a deal or a swap. */
  get mustPass() {
    const others = this.attendedSeats.filter((seat) => seat !== this.holder);
    return this.isPassedAround && this.passing.unbriefed(this.game, others).length > 0;
  }

  /** Of the turn timer, if there is one. */
  get secondsLeft() {
    if (!this.#timer || this.session.room.options.timer === null) return null;
    const { left, running, at } = this.#timer;
    return Math.max(Math.ceil(left - (running ? (Date.now() - at) / 1000 : 0)), 0);
  }

  /** Whether the table has waited long enough to go on without whoever holds it up. */
  get isOverdue() {
    return Date.now() - this.#turnBegan >= config.overdue_seconds * 1000;
  }

  /** @param {Message} message */
  receive(message) {
    const { director, session, holder } = this;
    if (message.type === "snapshot" || message.type === "update") {
      markProxies(message);
      // A half-made claim was about the deal before this one.
      if (message.table.phase !== director.latest.table.phase)
        this.desk.claimPrompt = new ClaimPrompt(this.seen);
      if (message.table.outcome) this.holder = null;
    }
    if (message.type === "snapshot") {
      director.replace(message);
      this.#turnBegan = Date.now() - message.waited * 1000;
    } else if (message.type === "update") {
      if (message.table.moves !== director.latest.table.moves) this.#turnBegan = Date.now();
      director.advance(message);
      this.speech.hear(message.events, director.latest);
    } else if (message.type === "timer") {
      this.#timer = { ...message, at: Date.now() };
    } else if (message.type === "welcome" && holder !== null) {
      // A socket that has reconnected is shown only the table.
      this.#look(holder);
    } else if (message.type === "room") {
      const { paused, options } = session.room;
      if (paused !== message.paused || options.timer !== message.options.timer) this.#turnBegan = Date.now();
      if (holder !== null && !message.you.includes(message.players[holder].id)) this.putDown();
    } else if (message.type === "hint" && message.moves === this.game.table.moves) {
      this.choice.follow(this.game, preferences.peek);
      this.choice.adopt(message);
    }
  }

  /** A second tap sends nothing, and the server refuses a move made on a table that has changed. @param {Move} move */
  async play(move) {
    const { choice } = this;
    if (choice.isSent) return;
    choice.isSent = true;
    redraw();
    const isDone = await this.session.send({
      type: "play",
      game: this.number,
      moves: this.game.table.moves,
      move,
    });
    const { latest } = this.director;
    const hasOpened = latest.events.findLast((event) => event.type !== "said")?.type !== "placed";
    const isSameHolder = choice === this.choice;
    // After an opening the phone stays with the player, who has a swap to read.
    if (isDone && this.hasCompany && !hasOpened && isSameHolder) this.putDown();
    if (!isDone) choice.isSent = false;
    redraw();
  }

  /** Resolves to whether the server took it. @param {Remark} remark */
  async say(remark) {
    const { seat, table } = this.game;
    if (seat === null) return false;
    const phase = remark.type === "claim" ? table.phase : null;
    return this.session.send({ type: "say", game: this.number, seat, remark, phase });
  }

  /** @param {number} seat */
  pickUp(seat) {
    this.holder = seat;
    this.#look(seat);
    redraw();
  }

  putDown() {
    if (this.holder === null) return;
    this.passing.noteBriefing(this.game);
    this.desk.swapNews.stop(this.holder);
    this.holder = null;
    this.desk = newDesk(this.seen);
    this.session.send({ type: "look", seat: null });
    if (!this.mustPass) this.session.send({ type: "ready" });
    redraw();
  }

  close() {
    this.director.stop();
    clearInterval(this.#clock);
    this.#listeners.abort();
  }

  /** @param {number} seat */
  async #look(seat) {
    if (!(await this.session.send({ type: "look", seat })) && this.holder === seat) this.putDown();
  }
}

/** Mark each move that a bot made for a person. @param {Pick<Game, "events" | "table" | "proxies">} news */
function markProxies({ events, table, proxies }) {
  const moves = events.filter((event) => event.type === "placed");
  const firstNumber = table.moves - moves.length + 1;
  for (const [index, move] of moves.entries()) move.proxy = proxies[firstNumber + index];
}
