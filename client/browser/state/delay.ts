import { signal } from "@preact/signals";
import type { Connection } from "../../connection/connection.ts";

/** The median of so many is shown, so that one hiccup raises no alarm. */
const SAMPLES = 5;
/** A ping that is unanswered for this long was dropped. */
const LOST_MS = 10_000;

/** The round trip to the server, measured with one ping at a time. */
export class Delay {
  private readonly connection: Pick<Connection, "send">;
  private readonly samples = signal<readonly number[]>([]);
  private sentAt: number | null = null;

  constructor(connection: Pick<Connection, "send">) {
    this.connection = connection;
  }

  /** Null until the first answer. */
  get ms(): number | null {
    const sorted = this.samples.value.toSorted((a, b) => a - b);
    return sorted[Math.floor((sorted.length - 1) / 2)] ?? null;
  }

  /** While this holds, the next pong is the answer to this one's ping, and not to a later one. */
  get awaitsPong(): boolean {
    return this.sentAt !== null;
  }

  measure(): void {
    if (this.sentAt !== null && performance.now() - this.sentAt < LOST_MS) return;
    this.sentAt = performance.now();
    this.connection.send({ type: "ping" });
  }

  hearPong(): void {
    if (this.sentAt === null) return;
    this.samples.value = [...this.samples.value, Math.round(performance.now() - this.sentAt)].slice(-SAMPLES);
    this.sentAt = null;
  }

  /** A socket that is lost takes its ping with it. */
  forgetPing(): void {
    this.sentAt = null;
  }
}
