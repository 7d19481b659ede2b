import { CHAT_BURST, type ChatLine, type ClientMessage, type ErrorCode } from "../../shared/protocol/messages.ts";

const MAX_LINES = 200;
/** A little slower than the server allows, once a burst is used up. */
const PACE_MS = 1100;

type Said = Extract<ClientMessage, { type: "chat" }>;

/** The id is no secret. It need only differ from those of the last few lines. */
export function newLineId(): string {
  return Math.random().toString(36).slice(2);
}

/** The chat as one client has it. Its own lines are sent again after a reconnect until they come back, or are refused. */
export class ChatLog {
  lines: readonly ChatLine[] = [];
  private readonly send: (message: Said) => void;
  private unsent: Said[] = [];
  private unanswered: Said[] = [];
  private isOnline = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(send: (message: Said) => void) {
    this.send = send;
  }

  say(message: Said): void {
    const id = message.id ?? newLineId();
    if (this.unsent.some((line) => line.id === id)) return;
    this.unanswered = this.unanswered.filter((line) => line.id !== id);
    this.unsent.push({ ...message, id });
    if (this.isOnline && this.unsent.length === 1) this.sendSome(1);
  }

  /** Returns whether the line is new. */
  hear(line: ChatLine): boolean {
    const isOther = ({ id }: { id?: string }): boolean => id !== line.id;
    this.unanswered = this.unanswered.filter(isOther);
    this.unsent = this.unsent.filter(isOther);
    if (!this.lines.every(isOther)) return false;
    this.lines = [...this.lines.slice(1 - MAX_LINES), line];
    return true;
  }

  /** A message that could not be read is refused without its id. The server answers in order, so it is the oldest. */
  refused(code: ErrorCode, id: string | undefined): void {
    if (id !== undefined) this.unanswered = this.unanswered.filter((line) => line.id !== id);
    else if (code === "bad-message") this.unanswered.shift();
  }

  resume(): void {
    if (this.isOnline) return;
    this.isOnline = true;
    this.sendSome(CHAT_BURST);
  }

  /** For when the socket is lost, or is welcomed again because something was lost between nodes. */
  pause(): void {
    clearTimeout(this.timer);
    this.isOnline = false;
    this.unsent = [...this.unanswered.splice(0), ...this.unsent];
  }

  private sendSome(count: number): void {
    for (const message of this.unsent.splice(0, count)) {
      this.unanswered.push(message);
      this.send(message);
    }
    if (this.unsent.length > 0) this.timer = setTimeout(() => this.sendSome(1), PACE_MS);
  }
}
