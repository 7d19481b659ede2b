import type { Kysely } from "kysely";
import type { AdminBan } from "../../shared/protocol/admin.ts";
import type { ErrorMessage } from "../../shared/protocol/messages.ts";
import { type Cancel, type Clock, every } from "../clock.ts";
import type { BanList } from "../session/ports.ts";
import { bannedUntil } from "../session/refusal.ts";
import type { BanRow, Tables } from "../store/schema.ts";

const EXPIRE_EVERY_MS = 60_000;

/** This node's copy of the bans, so that a greeting waits for no query. */
export class Bans implements BanList {
  readonly stop: Cancel;
  private readonly database: Kysely<Tables>;
  private readonly clock: Clock;
  /** The one that ends soonest comes first. */
  private rows: BanRow[] = [];
  /** The longest ban of each key's hash, each browser's hash, and each address. */
  private longest = new Map<string | null, BanRow>();

  constructor(database: Kysely<Tables>, clock: Clock) {
    this.database = database;
    this.clock = clock;
    // If the store fails, the ban is still among the rows, and the next turn tries again.
    this.stop = every(clock, EXPIRE_EVERY_MS, () => void this.expire().catch(() => {}));
  }

  /** Resolves to whether any ban is new to this node. */
  async load(): Promise<boolean> {
    const known = new Set(this.rows.map(({ id }) => id));
    const rows = await this.database.selectFrom("bans").selectAll().orderBy("until").execute();
    // PostgreSQL's client gives a bigint as text.
    this.keep(rows.map((row) => ({ ...row, at: Number(row.at), until: Number(row.until) })));
    return rows.some(({ id }) => !known.has(id));
  }

  /** The newest first. */
  list(): AdminBan[] {
    const date = this.clock.date();
    const inForce = this.rows.filter(({ until }) => until > date);
    return inForce.sort((a, b) => b.at - a.at).map(banIn);
  }

  refusalFor({ keyHash, browserHash, address }: Parameters<BanList["refusalFor"]>[0]): ErrorMessage | null {
    const bans = [keyHash, browserHash, address].flatMap((mark) => this.longest.get(mark) ?? []);
    const [ban] = bans.sort((a, b) => b.until - a.until);
    return ban && ban.until > this.clock.date() ? bannedUntil(ban.until, ban.reason) : null;
  }

  /** An address is kept no longer than its ban needs. */
  private async expire(): Promise<void> {
    const date = Math.round(this.clock.date());
    if (!this.rows.some(({ until }) => until <= date)) return;
    await this.database.deleteFrom("bans").where("until", "<=", date).execute();
    this.keep(this.rows.filter(({ until }) => until > date));
  }

  private keep(rows: BanRow[]): void {
    this.rows = rows;
    this.longest = new Map(
      rows.flatMap((row) => [row.key_hash, row.browser_hash, row.address].map((mark) => [mark, row] as const)),
    );
    this.longest.delete(null);
  }
}

export function banIn({ key_hash, browser_hash: _, ...ban }: BanRow): AdminBan {
  return { ...ban, byKey: key_hash !== null };
}
