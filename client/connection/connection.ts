import { createNanoEvents } from "nanoevents";
import type { HeroClass } from "../../shared/content/heroes.ts";
import type { RelicName } from "../../shared/content/relics.ts";
import { COMPACT_QUERY } from "../../shared/protocol/compact.ts";
import { FrameDecoder } from "../../shared/protocol/decode.ts";
import { applyFrame, type Frame } from "../../shared/protocol/diff.ts";
import {
  type Announcement,
  BINARY_PROTOCOL,
  type ChatLine,
  type ClientMessage,
  type EmoteNotice,
  type ErrorCode,
  type ErrorMessage,
  FINAL_ERRORS,
  type Greeting,
  JSON_PROTOCOL,
  type ServerMessage,
  type SessionInfo,
  type SignalNotice,
  type Welcome,
} from "../../shared/protocol/messages.ts";
import { applySessionDiff } from "../../shared/protocol/session-diff.ts";
import type { Slot } from "../../shared/rules/aim.ts";
import type { GameEvent } from "../../shared/rules/events.ts";
import type { Direction } from "../../shared/rules/grid.ts";
import type { Ruleset } from "../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../shared/rules/view.ts";
import { findById } from "../../shared/rules/world.ts";
import { TilefrayError } from "./api.ts";
import { ChatLog } from "./chat-log.ts";
import { giveUpSeat } from "./give-up.ts";
import { Greeter, type Whereabouts } from "./greeter.ts";
import { ReconnectingSocket, socketUrl } from "./reconnecting-socket.ts";

/** "restarting" is a reconnection that the server announced before it stopped. "closed" is final. */
export type Status = "connecting" | "open" | "reconnecting" | "restarting" | "closed";

export interface ConnectionEvents {
  /** After every snapshot and diff. A snapshot has no events, and its tick may be lower than the last. */
  view(view: View, events: GameEvent[], frame: Frame): void;
  session(session: SessionInfo): void;
  welcome(welcome: Welcome): void;
  /** The host's role has passed to you. */
  host(hostToken: string): void;
  /** Once for each line, also for those that were said while the socket was down. */
  chat(line: ChatLine): void;
  /** From your team, and from you. While a match runs it is also in the view's `signals`, from the next tick. */
  signal(signal: SignalNotice): void;
  emote(emote: EmoteNotice): void;
  /** About the files that you gave to `configure`. They do not stop it. */
  warnings(warnings: string[]): void;
  /** A refusal of a message that had an `id` comes with that. */
  error(error: TilefrayError, id?: string): void;
  /** What the server's operator tells everybody, once for each. With null, the last has ended or is withdrawn. */
  announcement(announcement: Announcement | null): void;
  /** The answer to a `report`, an `upload` or a `configure` that had an `id`. */
  receipt(id: string): void;
  /** The answer to a `ping`. The server has then read all that was sent before that. */
  pong(): void;
  /** A connection that the server ended comes with the reason. */
  status(status: Status, reason?: TilefrayError): void;
}

export interface ConnectOptions {
  /** Asks for frames as JSON, not binary. */
  json?: boolean;
}

/** How many times the first connection is tried. Once the server has answered, the connection never gives up by itself. */
const FIRST_DIAL_TRIES = 5;
/** Greeting again would meet these again. */
const SHUT_DOORS: readonly ErrorCode[] = ["name-taken", "locked", "seat-in-use", "bad-message"];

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
  /** Who you are in the session's `audience` and `queue`, while you watch. */
  person: string | null = null;
  /** The operator's announcement, while one stands. */
  announcement: Announcement | null = null;

  private readonly socket: ReconnectingSocket;
  private readonly decoder = new FrameDecoder();
  private readonly events = createNanoEvents<ConnectionEvents>();
  private readonly chatLog = new ChatLog((message) => this.socket.send(JSON.stringify(message)));
  private readonly greeter: Greeter;
  private readonly giveUp: (token: string) => void;
  private welcomed = false;
  private failedDials = 0;

  constructor(server: string, id: string, greeting: Greeting, options: ConnectOptions = {}) {
    this.greeter = new Greeter(greeting);
    this.giveUp = (token) => giveUpSeat(server, id, token);
    const url = socketUrl(server, id) + ("DecompressionStream" in globalThis ? `?${COMPACT_QUERY}` : "");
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

  /** The latest lines, with those that were said shortly before you came. */
  get chat(): readonly ChatLine[] {
    return this.chatLog.lines;
  }

  /** Returns a function that stops listening. */
  on<E extends keyof ConnectionEvents>(event: E, listener: ConnectionEvents[E]): () => void {
    return this.events.on(event, listener);
  }

  /** While the socket is down a chat line waits, and anything else is dropped. */
  send(message: ClientMessage): void {
    if (message.type === "chat") this.chatLog.say(message);
    else this.socket.send(JSON.stringify(message));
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

  /** Casts your first skill, or the one in `slot`, at a tile. Without a tile it aims at the nearest enemy in range. */
  skill(row?: number, col?: number, slot?: Slot): void {
    this.send({ type: "skill", slot, row, col });
  }

  /** In a dungeon, drinks one of your potions. */
  drink(): void {
    this.send({ type: "drink" });
  }

  /** Takes one of the relics in your hero's `offer`. */
  takeRelic(relic: RelicName): void {
    this.send({ type: "takeRelic", relic });
  }

  /** Teams count from 1. During a match, the change waits for its end. */
  setTeam(team: number): void {
    this.send({ type: "setTeam", team });
  }

  /** Between a cup's matches, votes for one of `session.cup.vote.offers`. They count from 0. */
  vote(offer: number): void {
    this.send({ type: "vote", offer });
  }

  /** For a spectator. The answer is a `welcome` or an `error`. */
  takeSeat(name: string, heroClass: HeroClass, { ask, hero }: { ask?: boolean; hero?: number } = {}): void {
    this.greeter.seat = { name, class: heroClass, hero };
    this.send({ type: "join", ...this.greeter.seat, ask });
  }

  /** For a spectator. A `welcome` with a seat comes when it is your turn. */
  queue(name: string, heroClass: HeroClass): void {
    this.greeter.seat = { name, class: heroClass };
    this.send({ type: "queue", ...this.greeter.seat });
  }

  /** For a spectator, who needs a name to chat. */
  setName(name: string): void {
    this.greeter.spectatorName = name;
    this.send({ type: "watch", name });
  }

  /** Gives the seat up for good. While the socket is down, that is done as soon as the server can be reached. */
  leave(): void {
    const isDown = this.status === "reconnecting" || this.status === "restarting";
    if (isDown && this.token) this.giveUp(this.token);
    else this.send({ type: "leave" });
    this.close();
  }

  /** Disconnects. The server keeps the seat for a while, so that `resume` can take it back with `token`. */
  close(): void {
    this.end();
  }

  private get whereabouts(): Whereabouts {
    return { token: this.token, isWatching: this.view !== null && this.you === null };
  }

  private greet(): void {
    this.welcomed = false;
    this.send(this.greeter.greeting(this.whereabouts));
  }

  private receive(data: string | Uint8Array): void {
    let message: ServerMessage;
    try {
      message = typeof data === "string" ? (JSON.parse(data) as ServerMessage) : this.decoder.decode(data, this.view);
      if (message.type === "snapshot" || message.type === "diff") this.view = this.viewAfter(message);
      if (message.type === "sessionDiff") message = applySessionDiff(this.session as SessionInfo, message);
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
        this.person = message.person ?? null;
        this.greeter.welcomed();
        this.chatLog.pause();
        this.events.emit("welcome", message);
        this.hear(message);
        break;
      case "announcement":
        this.hear(message);
        break;
      case "session":
        this.session = message;
        this.greeter.invited(message.invitation);
        if (this.you !== null) this.isHost = message.host === this.you;
        // A host who watches hands the role back to their own seat.
        else this.isHost &&= !message.seats?.some(({ id, connected }) => id === message.host && connected);
        this.events.emit("session", message);
        break;
      case "host":
        this.isHost = true;
        this.greeter.credentials.hostToken = message.hostToken;
        this.events.emit("host", message.hostToken);
        break;
      case "chat":
        if (this.chatLog.hear(message)) this.events.emit("chat", message);
        break;
      case "recentChat":
        for (const line of message.lines) this.handle({ type: "chat", ...line });
        break;
      case "signal":
        this.events.emit("signal", message);
        break;
      case "emote":
        this.events.emit("emote", message);
        break;
      case "warnings":
        this.events.emit("warnings", message.warnings);
        break;
      case "receipt":
        this.events.emit("receipt", message.id);
        break;
      case "pong":
        this.events.emit("pong");
        break;
      case "restarting":
        if (this.view) this.setStatus("restarting");
        break;
      case "error":
        this.refused(message);
        break;
    }
  }

  private hear({ announcement = null }: { announcement?: Announcement | null }): void {
    if (announcement?.id === this.announcement?.id) return;
    this.announcement = announcement;
    this.events.emit("announcement", announcement);
  }

  private refused({ code, message, id }: ErrorMessage): void {
    if (code === "unknown-token" && this.token && this.greeter.seat) {
      // The seat has expired, or the server crashed before it stored the seat. The server now closes the socket,
      // and without a token the next one joins: by its key, or else as a new player.
      this.token = null;
      return;
    }
    if (!this.welcomed && this.greeter.givesWay(code, this.whereabouts)) {
      this.greet();
      return;
    }
    this.chatLog.refused(code, id);
    const error = new TilefrayError(code, message);
    const refusesGreeting = !this.welcomed && (this.status === "connecting" || SHUT_DOORS.includes(code));
    // A watcher who is already in is asked for a new password in this way too.
    if (refusesGreeting || code === "bad-password" || FINAL_ERRORS.some((final) => final === code)) this.end(error);
    else this.events.emit("error", error, id);
  }

  private open(): void {
    this.socket.resetBackoff();
    this.chatLog.resume();
    this.setStatus("open");
  }

  private lose(server: string): void {
    this.chatLog.pause();
    if (this.status === "open") this.setStatus("reconnecting");
    if (this.status !== "connecting" || ++this.failedDials < FIRST_DIAL_TRIES) return;
    this.end(new TilefrayError("unreachable", `The server at ${server} cannot be reached.`));
  }

  private end(reason?: TilefrayError): void {
    this.socket.close();
    this.chatLog.pause();
    this.setStatus("closed", reason);
  }

  private setStatus(status: Status, reason?: TilefrayError): void {
    if (status === this.status || this.status === "closed") return;
    this.status = status;
    this.events.emit("status", status, reason);
  }
}
