import type { Kysely } from "kysely";
import { createNanoEvents } from "nanoevents";
import type { AdminAnnouncement } from "../../shared/protocol/announcements.ts";
import type { Announcement } from "../../shared/protocol/messages.ts";
import type { Cancel, Clock } from "../clock.ts";
import type { Tables } from "../store/schema.ts";

/** This node's copy of the announcement that stands, so that telling somebody costs no query. */
export class Announcements {
  private readonly database: Kysely<Tables>;
  private readonly clock: Clock;
  private readonly startedAt: number;
  private readonly events = createNanoEvents<{ changed(): void }>();
  private kept: AdminAnnouncement | null = null;
  private cancelEnding: Cancel | undefined;

  constructor(database: Kysely<Tables>, clock: Clock) {
    this.database = database;
    this.clock = clock;
    this.startedAt = clock.date();
  }

  get standing(): AdminAnnouncement | null {
    return this.kept;
  }

  /** What a client is told now. */
  get current(): Announcement | null {
    if (!this.kept) return null;
    const { id, text, restartAt } = this.kept;
    if (restartAt === null) return { id, text };
    return { id, text, restartInMs: Math.max(0, Math.round(restartAt - this.clock.date())) };
  }

  onChange(listener: () => void): void {
    this.events.on("changed", listener);
  }

  async load(): Promise<void> {
    const row = await this.database.selectFrom("announcements").selectAll().orderBy("at", "desc").executeTakeFirst();
    if (!row) return this.keep(null);
    // PostgreSQL's client gives a bigint as text.
    const restartAt = row.restart_at === null ? null : Number(row.restart_at);
    const until = Number(row.until);
    const hasRestarted = restartAt !== null && restartAt < this.startedAt;
    const isOver = hasRestarted || until <= this.clock.date();
    this.keep(isOver ? null : { id: row.id, text: row.text, at: Number(row.at), until, restartAt });
  }

  stop(): void {
    this.cancelEnding?.();
  }

  private keep(next: AdminAnnouncement | null): void {
    if (next?.id === this.kept?.id) return;
    this.stop();
    this.kept = next;
    if (next) this.cancelEnding = this.clock.after(next.until - this.clock.date(), () => this.keep(null));
    this.events.emit("changed");
  }
}
