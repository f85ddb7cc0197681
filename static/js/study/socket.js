// The session's socket. It reconnects by itself, and sends each action until the server has answered it.

const FORBIDDEN = 4403;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

export class Socket {
  #socket;
  #retry = FIRST_RETRY_MS;

  constructor({ path, number, language, onFrame, onLink }) {
    Object.assign(this, { path, number, language, onFrame, onLink });
    // Kept in the tab's storage, so that a reload while offline loses nothing.
    this.outbox = new Map(JSON.parse(sessionStorage.getItem(path) ?? "[]"));
    this.#connect();
  }

  send(action) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.outbox.set(id, { ...action, id });
    this.#remember();
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(this.outbox.get(id)));
  }

  #remember() {
    sessionStorage.setItem(this.path, JSON.stringify([...this.outbox]));
  }

  #connect() {
    const url = new URL(`${this.path}?after=${this.number}&lang=${this.language}`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => {
      for (const action of this.outbox.values()) this.#socket.send(JSON.stringify(action));
    };
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = ({ code }) => {
      this.onLink(code === FORBIDDEN ? "forbidden" : "offline");
      if (code === FORBIDDEN) return;
      // Spread out, so that a class does not come back in the same instant.
      setTimeout(() => this.#connect(), this.#retry * (0.5 + Math.random()));
      this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY_MS);
    };
  }

  #receive(frame) {
    this.#retry = FIRST_RETRY_MS;
    this.onLink("online");
    if (frame.type === "update") this.number = frame.number;
    const action = this.outbox.get(frame.id);
    if (this.outbox.delete(frame.id)) this.#remember();
    this.onFrame(frame, action);
  }
}
