// The session's socket. It reconnects by itself, and sends each action until the server has answered it.

import * as unsent from "../unsent.js";

const FORBIDDEN = 4403;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const LONGEST_SILENCE_MS = 15000;

export class Socket {
  outbox = new Map();
  #socket;
  #retry = FIRST_RETRY_MS;
  #silence = null;

  constructor({ path, session, number, language, onFrame, onLink }) {
    Object.assign(this, { path, session, number, language, onFrame, onLink });
    this.#recall();
    this.#connect();
    addEventListener("offline", () => this.#socket.readyState === WebSocket.OPEN && this.#lose());
  }

  send(action) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const numbered = { ...action, id };
    this.outbox.set(id, numbered);
    if (this.#socket.readyState === WebSocket.OPEN) this.#transmit(numbered);
    // A press of Continue would only be a surprise on another day.
    if (action.type === "message") unsent.keep(this.session, numbered);
  }

  // What a closed tab left. If two tabs send it, the server knows it by its id and takes it once.
  #recall() {
    for (const action of unsent.kept(this.session)) this.outbox.set(action.id, action);
  }

  #transmit(action) {
    this.#socket.send(JSON.stringify(action));
    // A socket can look open for minutes after its network has gone.
    this.#silence ??= setTimeout(() => this.#lose(), LONGEST_SILENCE_MS);
  }

  #stopWaiting() {
    clearTimeout(this.#silence);
    this.#silence = null;
  }

  #connect() {
    const url = new URL(`${this.path}?after=${this.number}&lang=${this.language}`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => {
      this.#recall();
      for (const action of this.outbox.values()) this.#transmit(action);
    };
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = ({ code }) => this.#lose(code);
  }

  #lose(code) {
    this.#stopWaiting();
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.onLink(code === FORBIDDEN ? "forbidden" : "offline");
    if (code === FORBIDDEN) return;
    // Spread out, so that a class does not come back in the same instant.
    setTimeout(() => this.#connect(), this.#retry * (0.5 + Math.random()));
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY_MS);
  }

  #receive(frame) {
    this.#retry = FIRST_RETRY_MS;
    this.#stopWaiting();
    if (frame.type === "update") this.number = frame.number;
    // Actions are answered in order, and one that the server could not read is answered without its id.
    const id = frame.id === "" ? this.outbox.keys().next().value : frame.id;
    const action = this.outbox.get(id);
    if (this.outbox.delete(id)) unsent.forget(this.session, id);
    this.onLink("online");
    this.onFrame(frame, action);
  }
}
