import { Connection } from "../../client/connection/connection.ts";
import { Actor } from "./timeline.ts";

/** A page whose first dials fail says so, and its player tries again. */
const FIRST_DIAL_ENDINGS = ["unreachable", "unavailable"];

/** Somebody at a browser, with the real client library. */
export class Player extends Actor {
  connection = null;
  /** The latest socket's line, which stand-ins/ws.ts keeps up. */
  line = null;
  /** A script may say where the balancer sends the next dials. */
  nextNodes = [];

  /** `card` has the `session`, a `name`, a `role` ("host", "player" or "spectator"), and any `key` and `hostToken`. */
  constructor(run, card) {
    const { cluster, views, results } = run;
    super(cluster.timeline, `${card.name} ${card.session.slice(0, 2)}`);
    Object.assign(this, { run, cluster, views, results, card });
    this.act(this.timeline.between(300, 1500));
  }

  act(afterMs) {
    this.after(afterMs, () => {
      if (!this.connection) this.connect();
      else if (this.card.role !== "host" && !this.run.isCalm && this.timeline.chance(0.12)) this.misbehave();
      else if (this.connection.status === "open") this.play();
      this.act(this.timeline.between(200, 2000));
    });
  }

  connect() {
    const { timeline, card } = this;
    const { session, name, role, key, hostToken, token } = card;
    let greeting = { type: role === "spectator" ? "watch" : "join", name, class: "knight", key, hostToken };
    if (token && (!key || timeline.chance(0.5))) greeting = { type: "resume", token };
    const connection = new Connection("http://cluster", session, greeting, { json: card.json ?? timeline.chance(0.2) });
    this.connection = connection;
    connection.on("view", (view) => this.views.checkShown(session, view, this.name, connection.you));
    connection.on("session", (info) => this.results.checkShown(info, this.name));
    connection.on("welcome", (welcome) => this.welcomed(welcome));
    connection.on("status", (status, reason) => status === "closed" && this.ended(reason, greeting));
  }

  welcomed({ token }) {
    const { line, timeline } = this;
    line.token ??= token;
    if (token && token !== line.token) timeline.fail(`${this.name} was given two tokens on one socket`);
    if (token && token === this.card.token) timeline.count("resumes");
    this.card.token = token;
  }

  ended(reason, greeting) {
    const { timeline, card } = this;
    this.connection = null;
    if (!reason) return;
    const { code } = reason;
    timeline.count(`endings: ${code}`);
    if (code === "unknown-token") card.token = undefined;
    if (code === "name-taken") card.name += "o";
    const isFair =
      FIRST_DIAL_ENDINGS.includes(code) ||
      // The seat was not stored, or has been freed, and a client that only has its token cannot ask for another.
      (code === "unknown-token" && greeting.type === "resume") ||
      // Only a key can take back a seat whose token was lost on the way.
      (code === "name-taken" && !card.key);
    if (!isFair) timeline.fail(`${this.name} was sent away: ${code}`);
  }

  play() {
    const { timeline, connection, card } = this;
    const { phase, paused } = connection.session;
    const mayStir = !this.run.isCalm && timeline.chance(0.15);
    if (card.role === "host" && (mayStir || paused || phase === "lobby" || (phase === "finished" && !this.run.isCalm)))
      this.runTheShow();
    else if (mayStir && connection.you === null) connection.queue(card.name, "rogue");
    else if (mayStir) connection.send({ type: "chat", text: "Hello" });
    else if (connection.you !== null && phase === "playing") this.steer();
  }

  steer() {
    const { timeline, connection } = this;
    const { row, col } = timeline.pick([...connection.view.shrines, ...connection.view.units]);
    if (timeline.chance(0.7)) connection.goto(row, col);
    else connection.skill();
  }

  runTheShow() {
    const { timeline, connection } = this;
    const { phase, paused } = connection.session;
    if (phase === "lobby") connection.send({ type: "start" });
    else if (phase === "finished") connection.send({ type: timeline.pick(["rematch", "rematch", "configure"]) });
    else if (paused || timeline.chance(0.3)) connection.send({ type: "pause", paused: !paused });
    else if (timeline.chance(0.1)) connection.send({ type: "endMatch" });
  }

  get hasFinished() {
    return this.connection?.session?.result?.final;
  }

  finishMatch() {
    const { connection, card } = this;
    if (card.role !== "host" || connection?.session?.phase !== "playing") return;
    this.after(0, () => connection.send({ type: "endMatch" }));
  }

  misbehave() {
    const { timeline, line } = this;
    const deed = timeline.pick(["reloads", "reloads", "is cut off", "is cut off", "loses its network", "leaves"]);
    timeline.trace(() => deed);
    if (deed === "is cut off") line?.destroy();
    if (deed === "loses its network" && line) line.isSilent = true;
    if (deed === "leaves") this.leave();
    if (deed === "reloads") this.reload();
  }

  /** While the socket is down, the library gives the seat up later by its token, so that cannot serve to come back. */
  leave() {
    if (this.connection.status !== "open") this.card.token = undefined;
    this.connection.leave();
  }

  reload() {
    this.after(0, () => this.connection?.close());
    this.after(this.timeline.between(50, 300), () => this.connection ?? this.connect());
  }
}
