// All that this tab knows of one room, kept up to date from the server's messages.

import { has, t } from "../text/catalogue.js";
import { toast } from "../ui/notices.js";
import { redraw } from "../ui/redraw.js";
import { remember } from "../ui/storage.js";
import { refusalText, tokenStore } from "./api.js";
import { Connection } from "./connection.js";

export class Session {
  /** Null until the first `room` message. Only room/page.js runs before that, so the type leaves it out. */
  room = /** @type {RoomInfo} */ (/** @type {unknown} */ (null));
  /** @type {Invite | null} */
  invite = null;
  /** @type {TransferLink | null} */
  transfer = null;
  /** Why this tab is out of the room for good. @type {Refusal | null} */
  farewell = null;
  /** Why the last try to connect failed. @type {Refusal | null} */
  trouble = null;
  hasChat = true;
  #token;

  /**
   * @param {string} code
   * @param {boolean} isTv
   * @param {string | undefined} key Of the link that led here.
   * @param {(message: Message) => void} onMessage Called before the session takes the message in.
   */
  constructor(code, isTv, key, onMessage) {
    this.isTv = isTv;
    this.#token = tokenStore(code, isTv);
    /** @returns {Hello} */
    const hello = () => ({
      type: "hello",
      page: new URL(".", location.href).href,
      token: this.#token.get(),
      key,
      escort: isTv ? tokenStore(code).get() : null,
    });
    this.connection = new Connection(code, hello, {
      change: redraw,
      message: (message, answers) => {
        onMessage(message);
        this.#receive(message, answers);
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

  /** Why this device cannot add a player, if it cannot. */
  get obstacleToJoining() {
    const { full, locked, host } = this.room;
    if (locked && host !== null && !this.isHost) return t("error.room_locked");
    return full ? t("door.no_room") : null;
  }

  /** Whether this device may get the next game going: the host may, and after a while anyone at the table. */
  get canGoOn() {
    const isAtTable = this.mine.some(({ seat, newcomer }) => seat !== null && !newcomer);
    return this.isHost || (this.room.host_is_idle && isAtTable);
  }

  /** Whether the server took it. @param {Command} command */
  send(command) {
    // These name their game, so that one tapped on a dead socket cannot take effect in the next.
    const namesGame = command.type === "pause" || command.type === "stand_in";
    return this.connection.send(namesGame ? { ...command, game: this.room.game } : command);
  }

  /** @param {Message} message @param {Command} [answers] */
  #receive(message, answers) {
    if (message.type === "invite") this.invite = message;
    if (message.type === "transfer") this.transfer = message;
    if (message.type === "room") {
      this.room = message;
      if (message.you.length > 0) remember("last-room", message.code);
    }
    if (message.type === "welcome") {
      this.#token.set(message.token);
      this.trouble = null;
    }
    if (message.type === "error") this.#report(message, answers);
  }

  /** @param {Refusal} refusal @param {Command} [command] */
  #report(refusal, command) {
    if (refusal.final) this.farewell = refusal;
    else if (!this.connection.isOpen) this.trouble = refusal;
    else if (refusal.code !== "stale") toast(refusalText(refusal));
    // A stale command with no words of its own lost a race to someone who wanted the same.
    else if (has(`late.${command?.type}`)) toast(t(`late.${command?.type}`));
  }
}
