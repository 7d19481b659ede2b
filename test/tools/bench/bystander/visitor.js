import { once, setMaxListeners } from "node:events";
import { connect } from "node:net";
import WebSocket from "ws";

/** Sends one load to the benchmark's own server, until its time is up, and counts the answers. */
export class Visitor {
  answers = {};
  hangUps = [];

  constructor(url, socketUrl, seconds) {
    this.url = url;
    this.socketUrl = socketUrl;
    this.signal = AbortSignal.timeout(1000 * seconds);
    setMaxListeners(0, this.signal);
  }

  async send(load) {
    const timeUp = once(this.signal, "abort");
    const sending = load.send(this).catch((error) => {
      if (!this.signal.aborted) throw error;
    });
    await Promise.race([timeUp, sending.then(() => timeUp)]);
    for (const hangUp of this.hangUps) hangUp();
  }

  note(answer) {
    if (!this.signal.aborted) this.answers[answer] = (this.answers[answer] ?? 0) + 1;
  }

  /** Does something `times` over, `atOnce` at a time. */
  async repeat(times, atOnce, act) {
    let done = 0;
    const work = async () => {
      while (done < times && !this.signal.aborted) await act(done++);
    };
    await Promise.all(Array.from({ length: atOnce }, work));
  }

  /** A GET, or with a body a POST. Resolves to the answer's bytes if it is a success. */
  async request(path, body) {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(`${this.url}${path}`, { method, body, signal: this.signal });
    const bytes = Buffer.from(await response.arrayBuffer());
    this.note(response.ok ? "ok" : JSON.parse(bytes).code);
    return response.ok ? bytes : null;
  }

  /** Resolves to null if the session is refused. */
  async create(request) {
    return JSON.parse(await this.request("/api/sessions", JSON.stringify(request)));
  }

  /** Writes to a connection of its own, and reads nothing. */
  write(...parts) {
    const socket = connect(new URL(this.url).port, "127.0.0.1").on("error", () => {});
    this.hangUps.push(() => socket.destroy());
    for (const part of parts) socket.write(part);
    return socket;
  }

  /** Resolves once the greeting is answered. The socket has `say`, its `welcome` if it got one, and its `tcp`. */
  async enter({ id }, greeting, protocol = "tilefray.v2") {
    this.signal.throwIfAborted();
    const url = `${this.socketUrl.replace("http", "ws")}/ws/${id}`;
    const socket = new WebSocket(url, protocol, { skipUTF8Validation: true }).on("error", () => {});
    this.hangUps.push(() => socket.terminate());
    socket.say = (message) => socket.send(JSON.stringify(message));
    socket.on("upgrade", (response) => (socket.tcp = response.socket));
    socket.on("open", () => socket.say(greeting));
    socket.on("message", (data) => {
      if (data.toString("latin1", 0, 15) === '{"type":"error"') this.note(JSON.parse(data).code);
    });
    const answer = JSON.parse((await once(socket, "message", { signal: this.signal }))[0]);
    if (answer.type === "welcome") {
      socket.welcome = answer;
      this.note("welcome");
    }
    return socket;
  }

  /** Resolves when the server has dealt with these messages, or has closed the socket. */
  async tell(socket, ...messages) {
    for (const message of [...messages, { type: "ping" }]) socket.say(message);
    await new Promise((resolve) => {
      const heard = (data) => data.length === 15 && String(data) === '{"type":"pong"}' && done();
      const done = () => resolve(socket.off("message", heard).off("close", done));
      socket.on("message", heard).on("close", done);
    });
  }
}
