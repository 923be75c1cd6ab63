// Where the learner is in the script. It hands the script's messages to the match, as a socket would.

import { RoomMaker } from "../front/new-room.js";
import { Match } from "../play/match.js";
import { t } from "../text/catalogue.js";
import { redraw } from "../ui/redraw.js";
import { preferences, recall, remember } from "../ui/storage.js";
import { PROGRESS } from "./offer.js";

const BOT_PAUSE_MS = { move: 1100, remark: 800 };
const POLL_MS = 80;

export class Course {
  /** Whether the table is still showing what leads up to this lesson. */
  isWatching = false;
  /** The last thing tried in place of this lesson's task, and how many tries have missed. @type {Act | null} */
  miss = null;
  misses = 0;
  /** The control that the coach last gave the keyboard's focus. @type {Element | null} */
  lastFocused = null;
  roomMaker = new RoomMaker();
  #isClosed = false;
  #lessons;

  /** @param {Guide} guide */
  constructor(guide) {
    this.#lessons = guide.lessons;
    const savedPlace = guide.lessons.findIndex(({ name }) => name === recall(PROGRESS));
    this.place = Math.max(savedPlace, 0);
    const news = guide.lessons.slice(0, this.place + 1).flatMap((lesson) => lesson.news);
    const game = { ...news[news.length - 1], events: news.flatMap(({ events }) => events) };
    const session = scriptedSession(guide, (act) => this.#attempt(act));
    this.match = new Match(session, game);
    remember(PROGRESS, this.lesson.name);
  }

  get lesson() {
    return this.#lessons[this.place];
  }

  /** What the learner is to do now, if anything. */
  get task() {
    return this.isWatching ? null : this.lesson.task;
  }

  /** From 0 to 1. */
  get progress() {
    return this.place / (this.#lessons.length - 1);
  }

  async advance() {
    if (this.isWatching) return;
    const learnerHasActed = this.lesson.task !== null;
    Object.assign(this, { place: this.place + 1, isWatching: true, miss: null, misses: 0 });
    remember(PROGRESS, this.lesson.name);
    redraw();
    for (const [index, update] of this.lesson.news.entries()) {
      const isLearnersOwn = learnerHasActed && index === 0;
      if (!isLearnersOwn) await pause(BOT_PAUSE_MS[update.events[0].type === "said" ? "remark" : "move"]);
      if (this.#isClosed) return;
      this.match.receive({ ...update, type: "update" });
      redraw();
      while (this.match.director.beat) await pause(POLL_MS);
    }
    this.isWatching = false;
    redraw();
  }

  close() {
    this.#isClosed = true;
    this.match.close();
  }

  /** Returns whether the act was the task. Null, for saying nothing, is a try too. @param {Act | null} act */
  #attempt(act) {
    const { task } = this;
    if (!task) return false;
    const isTask = Object.entries(task).every(([field, value]) => Reflect.get(act ?? {}, field) === value);
    if (isTask) this.advance();
    else Object.assign(this, { miss: act, misses: this.misses + 1 });
    redraw();
    return isTask;
  }
}

const pause = (/** @type {number} */ ms) => new Promise((resume) => setTimeout(resume, ms));

export const learnerName = () => preferences.name.trim() || t("guide.learner");

/**
 * Stands in for a room's session, with as much of one as the game's views read.
 * @param {Guide} guide
 * @param {(act: Act | null) => boolean} attempt Takes a move, a remark, or the choice to say nothing.
 * @returns {Session}
 */
function scriptedSession({ voices, rules }, attempt) {
  const players = () =>
    voices.map((voice, seat) => ({
      id: seat,
      seat,
      voice,
      name: voice ? "" : learnerName(),
      level: voice && "scripted",
      online: true,
    }));
  return /** @type {any} */ ({
    get room() {
      return { players: players(), options: { rules, timer: null } };
    },
    hasChat: false,
    mine: [],
    mySeats: [voices.indexOf(null)],
    /** @param {Command} command */
    async send(command) {
      if (command.type === "play") return attempt(command.move);
      return attempt(command.type === "say" ? command.remark : null);
    },
  });
}
