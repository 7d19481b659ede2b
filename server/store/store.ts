import { Mutex } from "async-mutex";
import { type CompiledQuery, type Kysely, type RawBuilder, sql } from "kysely";
import { nanoid } from "nanoid";
import type { SessionSummary } from "../../shared/protocol/api.ts";
import type { Ruleset } from "../../shared/rules/ruleset.ts";
import type { Lease, Listings } from "../session/ports.ts";
import { wholeCheckpoint } from "./blobs.ts";
import { storedRules } from "./checkpoint.ts";
import { Daily } from "./daily.ts";
import { Ladder } from "./ladder.ts";
import { Matches } from "./matches.ts";
import { ReturnCodes } from "./return-codes.ts";
import { batchesOf, type Database, type FaultRow, type Tables } from "./schema.ts";
import { Transfers } from "./transfers.ts";
import { applyWrites, type SessionWrite } from "./write.ts";

export const LEASE_MS = 3000;
const MAX_LISTED_SESSIONS = 1000;

/** The leases of one node, or with an `owner` of "" those that were given up. */
export interface Holding {
  owner: string;
  sessions: number;
  hasLapsed: boolean;
  /** The end of the longest, by the database's clock. */
  leaseUntil: number;
}

export interface Whereabouts {
  owner: string;
  leaseUntil: number;
  spectators: number;
}

/** The name that the operator has given to an owner, or "". */
export function nodeNameOf(owner: string): string {
  return owner.split(":")[1] ?? "";
}

/** One node's way to the database. The same queries serve SQLite and PostgreSQL. */
export class Store implements Listings {
  readonly isShared: boolean;
  readonly place: string;
  /** For pruning, which has its own queries. */
  readonly opened: Database;
  readonly matches: Matches;
  readonly ladder: Ladder;
  readonly transfers: Transfers;
  readonly returnCodes: ReturnCodes;
  readonly daily: Daily;
  private readonly database: Kysely<Tables>;
  private readonly leasing: Kysely<Tables>;
  private readonly bytesType: Database["bytesType"];
  private readonly nowMs: RawBuilder<number>;
  private readonly leaseEnd: RawBuilder<number>;
  /** It is asked five times a second, so it is compiled once. */
  private readonly holdingsQuery: CompiledQuery<Record<"owner" | "sessions" | "left_ms" | "lease_until", string>>;
  /** New at every start, so a restarted server never mistakes its former leases for its own. */
  node = nanoid(12);
  private readonly mutex = new Mutex();
  private writing: readonly SessionWrite[] = [];
  private renewing: Promise<unknown> | undefined;

  constructor(database: Database, hasLadder: boolean) {
    const { kysely, place, nowMs, isShared } = database;
    this.opened = database;
    this.matches = new Matches(kysely);
    this.ladder = new Ladder(database, hasLadder);
    this.transfers = new Transfers(kysely);
    this.returnCodes = new ReturnCodes(kysely);
    this.daily = new Daily(kysely);
    this.place = place;
    this.database = kysely;
    this.leasing = database.leasing ?? kysely;
    this.bytesType = database.bytesType;
    this.nowMs = nowMs;
    this.leaseEnd = sql`${nowMs} + ${sql.lit(LEASE_MS)}`;
    this.holdingsQuery = sql<never>`
      select owner, count(*) as sessions, min(lease_until) - ${nowMs} as left_ms, max(lease_until) as lease_until
      from sessions group by owner`.compile(this.leasing);
    this.isShared = isShared;
  }

  /** Call it before this node has any lease. The name is then stored with each, for the other nodes to read. */
  nameNode(name: string): void {
    this.node += `:${name}`;
  }

  async close(): Promise<void> {
    await Promise.all([...new Set([this.database, this.leasing])].map((kysely) => kysely.destroy()));
  }

  /** Stores the writes in one transaction. Returns the sessions that it refused, because their leases have moved on. */
  write(writes: readonly SessionWrite[]): Promise<Set<string>> {
    return this.mutex.runExclusive(async () => {
      this.writing = writes;
      try {
        // A renewal that is already under way wants the rows that this write deletes, and the two could deadlock.
        if (writes.some((write) => write.ended)) await this.renewing;
        return await this.database.transaction().execute((transaction) => this.writeIn(transaction, writes));
      } finally {
        this.writing = [];
      }
    });
  }

  private async writeIn(transaction: Kysely<Tables>, writes: readonly SessionWrite[]): Promise<Set<string>> {
    await this.insertNew(transaction, writes);
    const ids = writes.map(({ id }) => id);
    const held = await transaction
      .selectFrom("sessions")
      .select(["id", "epoch"])
      .where("owner", "=", this.node)
      .where("id", "in", ids)
      // This lock keeps a claim out until the transaction ends, and lets a renewal through.
      .$if(this.isShared, (query) => query.forKeyShare())
      .execute();
    const epochs = new Map(held.map(({ id, epoch }) => [id, epoch]));
    const isHeld = ({ id, epoch }: SessionWrite): boolean => epochs.get(id) === epoch;
    const outcomes = await applyWrites(transaction, this.bytesType, writes.filter(isHeld));
    // Last, because other nodes may wait for the ladder until this transaction ends.
    await this.ladder.record(transaction, outcomes);
    return new Set(writes.filter((write) => !isHeld(write)).map(({ id }) => id));
  }

  private async insertNew(transaction: Kysely<Tables>, writes: readonly SessionWrite[]): Promise<void> {
    const rows = writes
      .filter((write) => write.isNew)
      .map(({ id, epoch }) => ({ id, epoch, owner: this.node, lease_until: this.leaseEnd }));
    if (rows.length === 0) return;
    await transaction
      .insertInto("sessions")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Extends every lease that this node still has, and returns them. It waits for no write. */
  renewLeases(): Promise<Lease[]> {
    // A write that ends a session keeps its row locked. Nobody runs that session, so its lease can be left.
    const ending = this.writing.flatMap(({ id, ended }) => (ended ? id : []));
    const renewal = this.leasing
      .updateTable("sessions")
      .set({ lease_until: this.leaseEnd })
      .where("owner", "=", this.node)
      .$if(ending.length > 0, (query) => query.where("id", "not in", ending))
      .returning(["id", "epoch"])
      .execute();
    this.renewing = renewal.catch(() => {});
    return renewal;
  }

  /** Those of the sessions that are stored, and are not this node's. */
  async heldByOthers(ids: readonly string[]): Promise<string[]> {
    const query = this.leasing.selectFrom("sessions").select("id").where("id", "in", ids);
    return (await query.where("owner", "!=", this.node).execute()).map(({ id }) => id);
  }

  async holdings(): Promise<Holding[]> {
    const { rows } = await this.leasing.executeQuery(this.holdingsQuery);
    // PostgreSQL's client gives a bigint as text.
    return rows.map(({ owner, sessions, left_ms, lease_until }) => ({
      owner,
      sessions: Number(sessions),
      hasLapsed: Number(left_ms) < 0,
      leaseUntil: Number(lease_until),
    }));
  }

  /** Leaves a node's leases at most `leftMs` to run, unless it has renewed them since. It waits for no lock. */
  async shortenLeases({ owner, leaseUntil }: Holding, leftMs: number): Promise<void> {
    const end = sql<number>`${this.nowMs} + ${sql.lit(leftMs)}`;
    await this.leasing
      .updateTable("sessions")
      .set({ lease_until: end })
      .where("id", "in", (database) =>
        database
          .selectFrom("sessions")
          .select("id")
          .where("owner", "=", owner)
          .where("lease_until", "<=", leaseUntil)
          .where("lease_until", ">", end)
          .forNoKeyUpdate()
          .skipLocked(),
      )
      .execute();
  }

  /** By id, for those of the sessions that are stored. */
  async whereabouts(ids: readonly string[]): Promise<Map<string, Whereabouts>> {
    const found = new Map<string, Whereabouts>();
    for (const batch of batchesOf(ids)) {
      const rows = await this.database
        .selectFrom("sessions")
        .innerJoin("summaries", "summaries.session_id", "sessions.id")
        .select(["id", "owner", "lease_until", "summaries.summary"])
        .where("id", "in", batch)
        .execute();
      for (const { id, owner, lease_until, summary } of rows) {
        const { spectators } = JSON.parse(summary) as SessionSummary;
        found.set(id, { owner, leaseUntil: Number(lease_until), spectators });
      }
    }
    return found;
  }

  /** Takes up to `most` sessions whose leases have lapsed. It passes over any that is being written. */
  claimLapsed(most: number): Promise<Lease[]> {
    // Materialized, so that the planner cannot run the locking search again and claim more than `most`.
    return this.leasing
      .with(
        (name) => name("lapsed").materialized(),
        (database) =>
          database
            .selectFrom("sessions")
            .select("id")
            .where("lease_until", "<", this.nowMs)
            .where("owner", "!=", this.node)
            .limit(most)
            .$if(this.isShared, (query) => query.forUpdate().skipLocked()),
      )
      .updateTable("sessions")
      .set((row) => ({ owner: this.node, epoch: row("epoch", "+", 1), lease_until: this.leaseEnd }))
      .where("id", "in", (query) => query.selectFrom("lapsed").select("id"))
      .returning(["id", "epoch"])
      .execute();
  }

  /** Takes every session, whatever its lease. This is only for a database that no other node can be using. */
  claimAll(): Promise<Lease[]> {
    return this.database
      .updateTable("sessions")
      .set((row) => ({ owner: this.node, epoch: row("epoch", "+", 1), lease_until: this.leaseEnd }))
      .returning(["id", "epoch"])
      .execute();
  }

  /** Ends this node's leases at once. */
  async releaseLeases(): Promise<void> {
    await this.leasing
      .updateTable("sessions")
      .set({ owner: "", lease_until: 0 })
      .where("owner", "=", this.node)
      .execute();
  }

  checkpointOf(id: string): Promise<string | undefined> {
    return wholeCheckpoint(this.database, id);
  }

  commandsAfter(id: string, matchId: string, tick: number): Promise<{ lastTick: number; commands: string }[]> {
    return this.database
      .selectFrom("chunks")
      .select(["last_tick as lastTick", "commands"])
      .where("session_id", "=", id)
      .where("match_id", "=", matchId)
      .where("last_tick", ">", tick)
      .orderBy("last_tick")
      .execute();
  }

  async sessionSummary(id: string): Promise<SessionSummary | null> {
    const rows = await this.database.selectFrom("summaries").select("summary").where("session_id", "=", id).execute();
    return summariesOf(rows)[0] ?? null;
  }

  async sessionRules(id: string): Promise<Ruleset | null> {
    // A session that was set aside has a checkpoint too.
    return (await this.sessionSummary(id)) && storedRules(this.database, id);
  }

  async publicSessions(): Promise<SessionSummary[]> {
    const query = this.database.selectFrom("summaries").select("summary").where("public", "=", 1);
    return summariesOf(await query.orderBy("session_id").limit(MAX_LISTED_SESSIONS).execute());
  }

  /** For the operator, who sees the private ones too. */
  async allSessions(): Promise<SessionSummary[]> {
    return summariesOf(await this.database.selectFrom("summaries").select("summary").execute());
  }

  /** Those that the operator has ended, and that no node has removed yet. */
  async endingSessions(): Promise<string[]> {
    const rows = await this.database.selectFrom("sessions").select("id").where("ending", "=", 1).execute();
    return rows.map(({ id }) => id);
  }

  /** The sessions that were set aside, the latest first. */
  async faults(): Promise<FaultRow[]> {
    const rows = await this.database.selectFrom("faults").selectAll().orderBy("set_aside_at", "desc").execute();
    // PostgreSQL's client gives a bigint as text.
    return rows.map((row) => ({ ...row, set_aside_at: Number(row.set_aside_at) }));
  }
}

function summariesOf(rows: readonly { summary: string }[]): SessionSummary[] {
  return rows.map((row) => JSON.parse(row.summary) as SessionSummary);
}
