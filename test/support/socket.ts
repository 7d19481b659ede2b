import { once } from "node:events";
import WebSocket from "ws";
import { applyFrame, FrameDecoder } from "../../shared/index.ts";
import { until } from "./wait.ts";

/** A bare client that does only what a test tells it, and keeps everything that it hears. */
export class Socket {
  messages = [];
  views = [];
  view = null;
  closeCode = null;
  taken = new Set();

  /** Inflating takes turns of the event loop, in which a clock that a test moves would run on. So it is off unless asked for. */
  constructor(url, id, { protocol = "tilefray.v1.json", perMessageDeflate = false, ...more } = {}) {
    const options = { perMessageDeflate, ...more };
    const decoder = new FrameDecoder();
    this.ws = new WebSocket(`${url.replace("http", "ws")}/ws/${id}`, protocol ?? [], options);
    this.ws.on("error", () => {});
    this.ws.on("close", (code) => {
      this.closeCode = code;
    });
    this.ws.on("message", (data, isBinary) => {
      const message = isBinary ? decoder.decode(data, this.view) : JSON.parse(String(data));
      this.messages.push(message);
      if (message.type !== "snapshot" && message.type !== "diff") return;
      this.view = applyFrame(this.view, message);
      this.views.push(this.view);
    });
  }

  static async open(url, id, options) {
    const socket = new Socket(url, id, options);
    await once(socket.ws, "open");
    return socket;
  }

  /** Opens a socket and greets, and resolves once the snapshot has come. */
  static async enter(url, id, greeting, options) {
    const socket = await Socket.open(url, id, options);
    socket.send(greeting);
    socket.welcome = await socket.next("welcome");
    await socket.next("snapshot");
    return socket;
  }

  get me() {
    return this.view.units.find((unit) => unit.id === this.welcome.you);
  }

  get session() {
    return this.all("session").at(-1);
  }

  all(type) {
    return this.messages.filter((message) => message.type === type);
  }

  send(message) {
    this.ws.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  /** The earliest message of a type that no call has taken yet. */
  async next(type) {
    const message = await until(() => this.all(type).find((candidate) => !this.taken.has(candidate)));
    this.taken.add(message);
    return message;
  }

  /** Sends messages, and resolves once this node has handled them and all that it sent before has arrived. */
  async say(...messages) {
    for (const message of [...messages, { type: "ping" }]) this.send(message);
    await this.next("pong");
  }

  async refusalOf(message) {
    this.send(message);
    return (await this.next("error")).code;
  }

  closed() {
    return until(() => this.closeCode);
  }
}

/** Ways into one session. */
export function doorsOf(url, id) {
  const enter = (greeting, options) => Socket.enter(url, id, greeting, options);
  return {
    open: (options) => Socket.open(url, id, options),
    join: (name, more = {}, options = {}) => enter({ type: "join", name, class: "knight", ...more }, options),
    watch: (more = {}, options = {}) => enter({ type: "watch", ...more }, options),
    resume: (token, options = {}) => enter({ type: "resume", token }, options),
  };
}
