import type { Kysely } from "kysely";
import { nanoid } from "nanoid";
import { TRANSFER_MINUTES } from "../../shared/protocol/api.ts";
import type { Tables } from "./schema.ts";

/** At most 40 MB. One address can have only 1,200 waiting, by its limit of requests. */
const MAX_WAITING = 10_000;

/**
 * Identities on their way from one device to another. Each is encrypted by its sender, and is removed when it is taken,
 * so a link that has been used is worth nothing in a browser's history.
 */
export class Transfers {
  private readonly database: Kysely<Tables>;

  constructor(database: Kysely<Tables>) {
    this.database = database;
  }

  /** Null if too many are waiting. */
  async offer(sealed: string, date: number): Promise<string | null> {
    await this.expire(date);
    const pastLimit = this.database
      .selectFrom("transfers")
      .select("id")
      .limit(1)
      .offset(MAX_WAITING - 1);
    if (await pastLimit.executeTakeFirst()) return null;
    const row = { id: nanoid(), sealed, expires_at: date + TRANSFER_MINUTES * 60_000 };
    await this.database.insertInto("transfers").values(row).execute();
    return row.id;
  }

  /** Leaves it waiting. Null if it has been taken, or has expired. */
  async peek(id: string, date: number): Promise<string | null> {
    const waiting = this.database.selectFrom("transfers").where("id", "=", id).where("expires_at", ">", date);
    return (await waiting.select("sealed").executeTakeFirst())?.sealed ?? null;
  }

  /** Null if it has been taken already, or has expired. */
  async take(id: string, date: number): Promise<string | null> {
    const removal = this.database.deleteFrom("transfers").where("id", "=", id).where("expires_at", ">", date);
    return (await removal.returning("sealed").executeTakeFirst())?.sealed ?? null;
  }

  /** Resolves to how many were removed. */
  async expire(date: number): Promise<number> {
    return (await this.database.deleteFrom("transfers").where("expires_at", "<=", date).returning("id").execute())
      .length;
  }
}
