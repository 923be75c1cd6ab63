// One room's socket. It reconnects by itself, and repeats each command until the server answers it.

import { keepUpWith } from "../ui/release.js";
import { toJson } from "./api.js";

const RETRY_MS = { first: 200, most: 3000 };
const PING_AFTER_MS = 3000;
const ANSWER_WITHIN_MS = 4000;
const OPEN_WITHIN_MS = { first: 5000, most: 20_000 };
const FAILURES_TO_ASK_WHY = 3;

/** @typedef {{command: Command, answer: Promise<boolean>, settle: (isDone: boolean) => void}} Pending */

export class Connection {
  isOpen = false;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, Pending>} */
  #pending = new Map();
  /** Tries to connect since one last worked. */
  #failures = 0;
  #openWithinMs = OPEN_WITHIN_MS.first;
  #retryTimer = 0;
  /** Gives the socket up if it does not open, or does not answer, in time. */
  #watchdog = 0;
  #pingTimer = 0;
  #listeners = new AbortController();

  /**
   * @param {string} code
   * @param {() => Hello} hello The first message on each new socket.
   * @param {{message: (message: Message, answers?: Command) => void, change: () => void}} on
   */
  constructor(code, hello, on) {
    this.address = new URL(`api/rooms/${code}/socket`, location.href).href;
    this.hello = hello;
    this.on = on;
  }

  open() {
    // A phone that wakes may hold a socket that died in its sleep.
    const { signal } = this.#listeners;
    document.addEventListener("visibilitychange", () => this.#checkIfVisible(), { signal });
    addEventListener("online", () => this.#check(), { signal });
    this.#connect();
  }

  /**
   * Resolves to whether the server took it. The same command is not sent again while it is unanswered.
   * @param {Command} command
   * @returns {Promise<boolean>}
   */
  send(command) {
    const last = [...this.#pending.values()].at(-1);
    if (last && toJson(last.command) === toJson(command)) return last.answer;
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    /** @type {Pending["settle"]} */
    let settle = () => {};
    const answer = new Promise((resolve) => (settle = resolve));
    this.#pending.set(id, { command, answer, settle });
    if (this.isOpen) this.#transmit({ ...command, id });
    return answer;
  }

  close() {
    this.#drop();
    this.#listeners.abort();
  }

  #connect() {
    this.#drop();
    const socket = new WebSocket(this.address.replace(/^http/, "ws"));
    let hasOpened = false;
    socket.onopen = () => {
      hasOpened = true;
      this.#stopWatching();
      this.#transmit(this.hello());
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    const fail = () => {
      this.#reconnect();
      if (!hasOpened && this.#failures % FAILURES_TO_ASK_WHY === 0) this.#askWhy();
    };
    socket.onclose = fail;
    this.#socket = socket;
    this.#watchdog = setTimeout(() => {
      // The network may be slow rather than dead.
      this.#openWithinMs = Math.min(this.#openWithinMs * 2, OPEN_WITHIN_MS.most);
      fail();
    }, this.#openWithinMs);
  }

  /** A browser never tells why a socket failed, but a plain request to the same address may. */
  async #askWhy() {
    const response = await fetch(this.address, { signal: this.#listeners.signal }).catch(() => null);
    const refusal = await response?.json().catch(() => null);
    // Our server answers a plain request here with 400. So it is in reach, and something blocks sockets.
    const code = response?.status === 400 ? "socket_blocked" : "unreachable";
    if (this.isOpen || this.#listeners.signal.aborted) return;
    this.on.message(
      refusal?.type === "error" ? refusal : { type: "error", code, values: {}, id: null, final: false },
    );
  }

  #drop() {
    clearTimeout(this.#retryTimer);
    this.#stopWatching();
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.isOpen = false;
  }

  #reconnect() {
    this.#drop();
    const ms = Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.most);
    this.#retryTimer = setTimeout(() => this.#connect(), ms * (0.5 + Math.random()));
    this.on.change();
  }

  #checkIfVisible() {
    if (!document.hidden) this.#check();
  }

  #check() {
    if (this.isOpen) this.#transmit({ type: "ping", id: "ping" });
    else if (!this.#socket) this.#connect();
  }

  /** @param {Hello | Command} command */
  #transmit(command) {
    this.#socket?.send(toJson(command));
    this.#watchdog ||= setTimeout(() => this.#reconnect(), ANSWER_WITHIN_MS);
  }

  #stopWatching() {
    clearTimeout(this.#pingTimer);
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  /** Commands wait until the welcome's token is stored, or a seat could be taken and then lost. @param {string} release */
  #resume(release) {
    this.isOpen = true;
    this.#failures = 0;
    this.#openWithinMs = OPEN_WITHIN_MS.first;
    for (const [id, { command }] of this.#pending) this.#transmit({ ...command, id });
    keepUpWith(release);
  }

  /** @param {Message} message */
  #receive(message) {
    this.#stopWatching();
    // A frozen server or a dead network closes nothing, so silence has to be tested.
    this.#pingTimer = setTimeout(() => this.#checkIfVisible(), PING_AFTER_MS);
    const id = ("id" in message && message.id) || "";
    const answered = this.#pending.get(id);
    this.#pending.delete(id);
    answered?.settle(message.type === "ack");
    if (message.type === "error" && message.final) this.close();
    if (message.type !== "ack") this.on.message(message, answered?.command);
    if (message.type === "welcome") this.#resume(message.release);
  }
}
