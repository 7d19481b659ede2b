import { createSession } from "../../../client/connection/index.ts";
import { keyOf } from "../../support/people.ts";
import { Socket } from "../../support/socket.ts";
import { stoppedClockServer } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

export const NAMES = ["Ana", "Bo", "Cy"];

/** A session on a real server, the people in it, and a model of what has happened there in private. */
export class Evening {
  /** Ana has made the session. */
  people = NAMES.map((name) => ({
    name,
    key: keyOf(name),
    browser: `the browser of ${name}`.padEnd(24),
    socket: null,
  }));
  owner = this.people[0];
  /** Watchers without a name, each with the invitation that it came in by. */
  screens = [];
  hostedAtMs = 0;
  privateLines = new Set();
  /** By id: whether each was public, and its password. */
  matches = new Map();
  /** Those who have played a public match. */
  publicNames = new Set();

  static async open(data, door) {
    const evening = Object.assign(new Evening(), { data, door, server: await stoppedClockServer({ data }) });
    const request = { seed: 1, seats: 4, bots: 2, teams: 2, durationTicks: 10_000, ...door };
    const { id, hostToken } = await createSession(evening.url, { ...request, password: door.password ?? undefined });
    evening.id = id;
    evening.owner.hostToken = hostToken;
    for (const person of evening.people) await evening.enter(person);
    return evening;
  }

  get url() {
    return this.server.url;
  }

  get isOpenToAll() {
    return this.door.public && !this.door.password;
  }

  get present() {
    return this.people.filter(({ socket }) => socket?.closeCode === null);
  }

  get session() {
    return this.present[0]?.socket.session;
  }

  get host() {
    return this.present.find(({ socket }) => socket.welcome.you === this.session.host);
  }

  /** Resolves to the socket, or to the code of the refusal. */
  async greet(greeting) {
    const socket = await Socket.open(this.url, this.id, { protocol: "tilefray.v2" });
    socket.send(greeting);
    const answer = await until(() => socket.messages.find(({ type }) => type === "snapshot" || type === "error"));
    if (answer.type === "snapshot") return Object.assign(socket, { welcome: socket.all("welcome")[0] });
    socket.ws.terminate();
    return answer.code;
  }

  async enter(person) {
    const { name, key, browser, hostToken } = person;
    const password = this.door.password ?? undefined;
    const answer = await this.greet({ type: "join", name, class: "knight", key, browser, hostToken, password });
    if (typeof answer === "string") return answer;
    if (answer.welcome.you === null) answer.ws.terminate();
    else person.socket = answer;
    return null;
  }

  async hangUp(person, farewell) {
    const { socket } = person;
    if (farewell) socket.send(farewell);
    else socket.ws.close();
    await socket.closed();
    // The server may read the close after the client has seen it.
    const isGone = ({ id, connected }) => id !== socket.welcome.you || !connected;
    await until(async () => (await this.pass(100)) && (this.session?.seats.every(isGone) ?? true));
  }

  /** Lets time pass, until all that the server has said has arrived. */
  async pass(ms) {
    await this.server.clock.pass(ms);
    for (const socket of [...this.present.map((person) => person.socket), ...this.screens.map((one) => one.socket)]) {
      const pongs = socket.all("pong").length;
      socket.send({ type: "ping" });
      await until(() => socket.closeCode || socket.all("pong").length > pongs);
    }
    return true;
  }

  /** Resolves to the code of the refusal, if there is one. */
  async ask({ socket }, message) {
    const before = socket.messages.length;
    socket.send(message);
    socket.send({ type: "ping" });
    await until(() => socket.messages.slice(before).some(({ type }) => type === "pong"));
    return socket.messages.slice(before).find(({ type }) => type === "error")?.code;
  }

  async restart() {
    const { clock } = this.server;
    const back = this.present;
    this.hasRestarted = true;
    await this.server.close();
    for (const { socket } of [...back, ...this.screens]) await socket.closed();
    this.server = await stoppedClockServer({ data: this.data, clock });
    for (const person of back) await this.enter(person);
  }
}
