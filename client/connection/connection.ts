import { createNanoEvents } from "nanoevents";
import type { HeroClass } from "../../shared/content/heroes.ts";
import { FrameDecoder } from "../../shared/protocol/codec.ts";
import { applyFrame, type Frame } from "../../shared/protocol/diff.ts";
import {
  BINARY_PROTOCOL,
  type ClientMessage,
  type ErrorMessage,
  FINAL_ERRORS,
  type Greeting,
  JSON_PROTOCOL,
  type ServerMessage,
  type SessionInfo,
  type Welcome,
} from "../../shared/protocol/messages.ts";
import type { GameEvent } from "../../shared/rules/events.ts";
import type { Direction } from "../../shared/rules/grid.ts";
import type { Ruleset } from "../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../shared/rules/view.ts";
import { findById } from "../../shared/rules/world.ts";
import { TilefrayError, urlOn } from "./api.ts";
import { ReconnectingSocket } from "./reconnecting-socket.ts";

/** "restarting" is a reconnection that the server announced before it stopped. "closed" is final. */
export type Status = "connecting" | "open" | "reconnecting" | "restarting" | "closed";

export interface ConnectionEvents {
  /** After every snapshot and diff. A snapshot has no events, and its tick may be lower than the last. */
  view(view: View, events: GameEvent[], frame: Frame): void;
  session(session: SessionInfo): void;
  welcome(welcome: Welcome): void;
  /** The host's role has passed to you. */
  host(hostToken: string): void;
  chat(line: { seat: number; name: string; text: string }): void;
  error(error: TilefrayError): void;
  /** A connection that the server ended comes with the reason. */
  status(status: Status, reason?: TilefrayError): void;
}

export interface ConnectOptions {
  /** Asks for frames as JSON, not binary. */
  json?: boolean;
}

/** How many times the first connection is tried. Once the server has answered, the connection never gives up by itself. */
const FIRST_DIAL_TRIES = 5;

/** A player's or spectator's link to a session, kept through dropped sockets and restarts of the server. */
export class Connection {
  view: View | null = null;
  session: SessionInfo | null = null;
  status: Status = "connecting";
  /** The id of your hero, or null while you watch. */
  you: number | null = null;
  /** Keep it to `resume` this hero from another process, or after a reload. */
  token: string | null = null;
  isHost = false;
  /** Why `join` gave you no seat, if it gave none. */
  reason: Welcome["reason"] | null = null;

  private readonly socket: ReconnectingSocket;
  private readonly decoder = new FrameDecoder();
  private readonly events = createNanoEvents<ConnectionEvents>();
  private greeting: Greeting;
  private hostToken: string | undefined;
  private welcomed = false;
  private failedDials = 0;

  constructor(server: string, id: string, greeting: Greeting, options: ConnectOptions = {}) {
    this.greeting = greeting;
    this.hostToken = greeting.type === "resume" ? undefined : greeting.hostToken;
    const url = urlOn(server, `ws/${encodeURIComponent(id)}`).href.replace(/^http/, "ws");
    this.socket = new ReconnectingSocket(url, options.json ? JSON_PROTOCOL : BINARY_PROTOCOL, {
      opened: () => this.greet(),
      received: (data) => this.receive(data),
      lost: () => this.lose(server),
    });
  }

  /** Your hero in the current view. */
  get me(): UnitView | undefined {
    return this.view && this.you !== null ? findById(this.view.units, this.you) : undefined;
  }

  /** The rules of the match in view. In the lobby that is the coming one. */
  get rules(): Ruleset | undefined {
    return this.view?.match.rules;
  }

  /** Returns a function that stops listening. */
  on<E extends keyof ConnectionEvents>(event: E, listener: ConnectionEvents[E]): () => void {
    return this.events.on(event, listener);
  }

  send(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  /** Holds a direction until the next call; null lets go. */
  move(dir: Direction | null, seq?: number): void {
    this.send({ type: "move", dir, seq });
  }

  goto(row: number, col: number, seq?: number): void {
    this.send({ type: "goto", row, col, seq });
  }

  /** Without a target, strikes the nearest enemy in reach. */
  strike(target?: number): void {
    this.send({ type: "strike", target });
  }

  /** Casts your class's skill at a tile, or without one at the nearest enemy in range. */
  skill(row?: number, col?: number): void {
    this.send({ type: "skill", row, col });
  }

  /** Teams count from 1. During a match, the change waits for its end. */
  setTeam(team: number): void {
    this.send({ type: "setTeam", team });
  }

  /** For a spectator. The answer is a `welcome` or an `error`. */
  takeSeat(name: string, heroClass: HeroClass): void {
    this.greeting = { type: "join", name, class: heroClass };
    this.send(this.greeting);
  }

  /** Gives the seat up for good. */
  leave(): void {
    this.send({ type: "leave" });
    this.close();
  }

  /** Disconnects. The server keeps the seat for a while, so that `resume` can take it back with `token`. */
  close(): void {
    this.end();
  }

  private greet(): void {
    this.welcomed = false;
    if (this.token) this.send({ type: "resume", token: this.token });
    else if (this.greeting.type === "resume") this.send(this.greeting);
    else if (this.view && this.you === null) this.send({ type: "watch", hostToken: this.hostToken });
    else this.send({ ...this.greeting, hostToken: this.hostToken });
  }

  private receive(data: string | Uint8Array): void {
    let message: ServerMessage;
    try {
      message = typeof data === "string" ? (JSON.parse(data) as ServerMessage) : this.decoder.decode(data, this.view);
      if (message.type === "snapshot" || message.type === "diff") this.view = this.viewAfter(message);
    } catch {
      // A new socket begins with a snapshot, which replaces whatever this message left wrong.
      this.socket.redial();
      return;
    }
    this.handle(message);
  }

  private viewAfter(frame: Frame): View {
    if (frame.type === "diff" && frame.tick - 1 !== this.view?.tick) throw new RangeError("A frame is missing.");
    const view = applyFrame(this.view, frame);
    if (!Array.isArray(view.units)) throw new RangeError("The frame holds no units.");
    return view;
  }

  /** A message of a type that is not here comes from a newer server, and is passed over. */
  private handle(message: ServerMessage): void {
    switch (message.type) {
      case "snapshot":
      case "diff":
        this.events.emit("view", this.view as View, message.type === "diff" ? message.events : [], message);
        if (this.welcomed && message.type === "snapshot") this.open();
        break;
      case "welcome":
        this.welcomed = true;
        this.you = message.you;
        this.token = message.token ?? null;
        this.isHost = message.host;
        this.reason = message.reason ?? null;
        this.events.emit("welcome", message);
        break;
      case "session":
        this.session = message;
        if (this.you !== null) this.isHost = message.host === this.you;
        this.events.emit("session", message);
        break;
      case "host":
        this.isHost = true;
        this.hostToken = message.hostToken;
        this.events.emit("host", message.hostToken);
        break;
      case "chat":
        this.events.emit("chat", message);
        break;
      case "restarting":
        if (this.view) this.setStatus("restarting");
        break;
      case "error":
        this.refused(message);
        break;
    }
  }

  private refused({ code, message }: ErrorMessage): void {
    if (code === "unknown-token" && this.token && this.greeting.type === "join") {
      // The seat has expired, or the server crashed before it stored the seat. The server now closes the socket,
      // and without a token the next one joins as a new player.
      this.token = null;
      return;
    }
    const error = new TilefrayError(code, message);
    const refusesGreeting =
      !this.welcomed && (this.status === "connecting" || code === "name-taken" || code === "locked");
    if (refusesGreeting || FINAL_ERRORS.some((final) => final === code)) this.end(error);
    else this.events.emit("error", error);
  }

  private open(): void {
    this.socket.resetBackoff();
    this.setStatus("open");
  }

  private lose(server: string): void {
    if (this.status === "open") this.setStatus("reconnecting");
    if (this.status !== "connecting" || ++this.failedDials < FIRST_DIAL_TRIES) return;
    this.end(new TilefrayError("unreachable", `The server at ${server} cannot be reached.`));
  }

  private end(reason?: TilefrayError): void {
    this.socket.close();
    this.setStatus("closed", reason);
  }

  private setStatus(status: Status, reason?: TilefrayError): void {
    if (status === this.status || this.status === "closed") return;
    this.status = status;
    this.events.emit("status", status, reason);
  }
}
