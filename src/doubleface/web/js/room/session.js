// All that this tab knows of one room, kept up to date from the server's messages.

import { refusalText } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { tokenStore } from "../net/tokens.js";
import { toast } from "../ui/notices.js";
import { redraw } from "../ui/redraw.js";
import { remember } from "../ui/storage.js";

// These name their game, so that one tapped on a dead socket cannot take effect in the next.
const ABOUT_THIS_GAME = new Set(["pause", "stand_in"]);

export class Session {
  /** Set before anything but the page itself is drawn. */
  room = /** @type {Room} */ (/** @type {unknown} */ (null));
  /** @type {Invite | null} */
  invite = null;
  /** @type {Transfer | null} */
  transfer = null;
  /** Why this tab is out of the room for good. @type {Refusal | null} */
  farewell = null;
  /** Each try to reconnect may be refused for the same reason, which is told once. */
  #lastTrouble = "";

  /**
   * @param {string} code
   * @param {boolean} isTv
   * @param {(message: Message) => void} onMessage Called before the session takes the message in.
   */
  constructor(code, isTv, onMessage) {
    this.isTv = isTv;
    this.connection = new Connection(code, tokenStore(code, isTv), {
      change: redraw,
      message: (message) => {
        onMessage(message);
        this.#receive(message);
        redraw();
      },
    });
  }

  /** This device's players. */
  get mine() {
    return this.room.players.filter(({ id, gone }) => !gone && this.room.you.includes(id));
  }

  get mySeats() {
    return this.mine.flatMap(({ seat }) => seat ?? []);
  }

  get isHost() {
    return this.mine.some(({ id }) => id === this.room.host);
  }

  /** Whether the server took the command. @param {string} type @param {object} [fields] */
  send(type, fields) {
    return this.connection.send({
      type,
      ...(ABOUT_THIS_GAME.has(type) && { game: this.room.game }),
      ...fields,
    });
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "invite") this.invite = message;
    if (message.type === "transfer") this.transfer = message;
    if (message.type === "room") {
      this.room = message;
      if (message.you.length > 0) remember("last-room", message.code);
    }
    if (message.type === "welcome") this.#lastTrouble = "";
    if (message.type === "error") this.#report(message);
  }

  /** @param {Refusal} refusal */
  #report(refusal) {
    // A stale command lost a race that the screen has already caught up with.
    const isNews = refusal.code !== "stale" && (refusal.id || refusal.code !== this.#lastTrouble);
    if (!refusal.id) this.#lastTrouble = refusal.code;
    if (refusal.final) this.farewell = refusal;
    else if (isNews) toast(refusalText(refusal));
  }
}
