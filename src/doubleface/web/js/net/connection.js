// One room's socket. It reconnects by itself, and repeats each command until the server answers it.

const RETRY_MS = { first: 200, most: 3000 };
const PING_AFTER_MS = 3000;
const ANSWER_WITHIN_MS = 4000;
const OPEN_WITHIN_MS = 5000;

/** @typedef {{command: Command, settle: (isDone: boolean) => void}} Pending */

export class Connection {
  isOpen = false;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, Pending>} */
  #pending = new Map();
  #retryMs = RETRY_MS.first;
  #retry = 0;
  #watchdog = 0;
  #quiet = 0;
  #listeners = new AbortController();

  /**
   * @param {string} code
   * @param {ReturnType<typeof import("./tokens.js").tokenStore>} token
   * @param {{message: (message: Message) => void, change: () => void}} on
   */
  constructor(code, token, on) {
    this.code = code;
    this.token = token;
    this.on = on;
    // A phone that wakes may hold a socket that died in its sleep.
    const { signal } = this.#listeners;
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), { signal });
    addEventListener("online", () => this.#check(), { signal });
    this.#connect();
  }

  /** Whether the server took it. @param {Command} command @returns {Promise<boolean>} */
  send(command) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    return new Promise((settle) => {
      this.#pending.set(id, { command: { ...command, id }, settle });
      if (this.isOpen) this.#transmit({ ...command, id });
    });
  }

  close() {
    this.#drop();
    this.#listeners.abort();
  }

  #connect() {
    this.#drop();
    const address = new URL(`api/rooms/${encodeURIComponent(this.code)}/socket`, location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    const page = new URL(".", location.href).href;
    // A transfer link's key also opens a locked room.
    const key = () =>
      [...this.#pending.values()].find(({ command }) => command.type === "redeem")?.command.key;
    socket.onopen = () => {
      this.#stopWatching();
      this.#transmit({ type: "hello", token: this.token.get(), page, key: key() });
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#reconnect();
    this.#socket = socket;
    this.#watchdog = setTimeout(() => this.#reconnect(), OPEN_WITHIN_MS);
  }

  #drop() {
    clearTimeout(this.#retry);
    this.#stopWatching();
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.isOpen = false;
  }

  #reconnect() {
    this.#drop();
    this.#retry = setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(this.#retryMs * 2, RETRY_MS.most);
    this.on.change();
  }

  #check() {
    if (this.isOpen) this.#transmit({ type: "ping", id: "ping" });
    else if (!this.#socket) this.#connect();
  }

  /** @param {Command} command */
  #transmit(command) {
    this.#socket?.send(JSON.stringify(command));
    this.#watchdog ||= setTimeout(() => this.#reconnect(), ANSWER_WITHIN_MS);
  }

  #stopWatching() {
    clearTimeout(this.#quiet);
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  /** @param {Message} message */
  #receive(message) {
    this.#stopWatching();
    // A frozen server or a dead network closes nothing, so silence has to be tested.
    this.#quiet = setTimeout(() => document.hidden || this.#check(), PING_AFTER_MS);
    if (message.type === "welcome") {
      this.token.set(message.token);
      this.isOpen = true;
      this.#retryMs = RETRY_MS.first;
      for (const { command } of this.#pending.values()) this.#transmit(command);
    }
    if ((message.type === "ack" || message.type === "error") && message.id) {
      this.#pending.get(message.id)?.settle(message.type === "ack");
      this.#pending.delete(message.id);
    }
    if (message.type === "error" && message.final) this.close();
    if (message.type !== "ack") this.on.message(message);
  }
}
