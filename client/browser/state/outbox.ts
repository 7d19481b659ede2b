import { textFault } from "../../../shared/formats/names.ts";
import { MAX_CHAT_LENGTH } from "../../../shared/protocol/messages.ts";
import { newLineId } from "../../connection/chat-log.ts";
import type { Connection } from "../../connection/connection.ts";
import { recognised } from "../lib/built-in.ts";
import { t } from "../lib/i18n.ts";
import { messageOf } from "../lib/words.ts";
import type { SessionNotes } from "./session-notes.ts";

export type Unsaid = NonNullable<SessionNotes["unsaid"]>[number];

/** A little slower than the server takes lines by default, once a burst is used up. */
const RETRY_MS = 1100;
const MAX_REFUSED = 5;
const offline = (): string => t("It will be sent when the connection is back.");

export interface OutboxListener {
  waiting(line: Unsaid, cause: string): void;
  refused(line: Unsaid, cause: string): void;
  /** What to give the next outbox, after a reload. */
  changed(lines: Unsaid[]): void;
}

/**
 * The player's own chat lines, until they are said. One is sent at a time, so they keep their order when the server
 * asks for a slower pace. A line keeps its id however often it is sent, so it is said once.
 */
export class Outbox {
  private readonly connection: Connection;
  private readonly listener: OutboxListener;
  private readonly stops: (() => void)[];
  private waiting: Unsaid[];
  /** These are kept until another line gets through. */
  private refused: Unsaid[];
  /** Why the lines wait, once that is worth showing. */
  private cause: string | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(connection: Connection, kept: readonly Unsaid[], listener: OutboxListener) {
    const unsaid = kept.filter((line) => !connection.chat.some(({ id }) => id === line.id));
    this.connection = connection;
    this.listener = listener;
    this.waiting = unsaid.filter(({ refusal }) => !refusal);
    this.refused = unsaid.filter(({ refusal }) => refusal);
    this.stops = [
      connection.on("chat", ({ id }) => this.settle(id)),
      connection.on("error", (error, id) => {
        if (error.code !== "rate-limit") this.settle(id, messageOf(error));
        else if (id !== undefined) this.hold(messageOf(error));
      }),
      connection.on("status", () => this.sendFirst()),
    ];
    this.store();
    this.sendFirst();
  }

  say(text: string, team?: Unsaid["team"]): void {
    const line = { id: newLineId(), text, team };
    const fault = textFault(text, MAX_CHAT_LENGTH);
    if (fault) {
      this.refuse(line, recognised(`A message ${fault}.`));
      return;
    }
    this.waiting.push(line);
    this.store();
    if (this.waiting.length === 1) this.sendFirst();
    else if (this.cause) this.hold(this.cause);
  }

  stop(): void {
    clearTimeout(this.timer);
    for (const stop of this.stops) stop();
  }

  private sendFirst(): void {
    const [line] = this.waiting;
    clearTimeout(this.timer);
    if (!line) {
      this.cause = null;
    } else if (this.connection.status !== "open") {
      this.hold(offline());
    } else {
      this.connection.send({ type: "chat", id: line.id, text: line.text, team: line.team });
      this.timer = setTimeout(() => {
        if (!this.cause || this.cause === offline()) this.hold(t("The server has not answered yet."));
        this.sendFirst();
      }, RETRY_MS);
    }
  }

  private hold(cause: string): void {
    this.cause = cause;
    for (const line of this.waiting) this.listener.waiting(line, cause);
  }

  /** The first line was said, or else refused for good. */
  private settle(id: string | undefined, refusal?: string): void {
    const [line] = this.waiting;
    if (!line || line.id !== id) return;
    this.waiting.shift();
    if (refusal) {
      this.refuse(line, refusal);
    } else {
      this.refused = [];
      this.store();
    }
    this.sendFirst();
  }

  private refuse(line: Unsaid, refusal: string): void {
    this.refused = [...this.refused, { ...line, refusal }].slice(-MAX_REFUSED);
    this.store();
    this.listener.refused(line, refusal);
  }

  private store(): void {
    this.listener.changed([...this.refused, ...this.waiting]);
  }
}
