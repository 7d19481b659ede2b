import { Mutex } from "async-mutex";
import type { Kysely } from "kysely";
import { ACTIONS_PER_PAGE, type AdminAction } from "../../shared/protocol/admin.ts";
import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import { recordAction } from "../store/admin-actions.ts";
import type { Database, Tables } from "../store/schema.ts";
import { recall } from "../store/upkeep.ts";
import type { Nodes } from "./nodes.ts";

// What the operator decides is stored, and each node acts on what it reads. The nodes tell each other when to look,
// but a lost message only delays that, and a node that starts later does the same as the others.

const LOOK_EVERY_MS = 500;

/** Carries out and records the operator's actions, and keeps this node up to date with those of every node. */
export class Actions {
  private readonly database: Kysely<Tables>;
  private readonly isShared: boolean;
  private readonly context: Context;
  private readonly loaders: (() => Promise<void>)[] = [];
  private readonly mutex = new Mutex();
  /** The id of the last action that this node has caught up with. Null while it is known to be behind. */
  private seen: string | null = null;
  private stopLooking: Cancel | undefined;
  private readonly catchUpEverywhere: () => Promise<unknown>;

  constructor({ kysely, isShared }: Database, context: Context, nodes: Nodes) {
    this.catchUpEverywhere = nodes.question("catch-up", () => this.tryToCatchUp());
    this.database = kysely;
    this.isShared = isShared;
    this.context = context;
  }

  /** `load` is called before the port opens, and after every action on any node. It must be safe to repeat. */
  follow(load: () => Promise<void>): void {
    this.loaders.push(load);
  }

  async start(): Promise<void> {
    await this.catchUp();
    this.stopLooking = every(this.context.clock, LOOK_EVERY_MS, () => {
      if ((this.isShared || this.seen === null) && !this.mutex.isLocked()) void this.tryToCatchUp();
    });
  }

  stop(): void {
    this.stopLooking?.();
  }

  /**
   * Does the work and records it, in one transaction. It resolves once the nodes have caught up.
   * The work must use only that transaction: on SQLite any other query would wait for it for ever.
   */
  async act<T>(
    action: string,
    work: (transaction: Kysely<Tables>) => Promise<T>,
    describe: (result: T) => string,
  ): Promise<T> {
    const result = await recordAction(this.database, { action, at: this.context.clock.date() }, work, describe);
    // The detail can hold a join code or a name, which the log keeps out.
    this.context.log.info({ action }, "the operator has acted");
    await this.catchUpEverywhere();
    return result;
  }

  /** The newest first. */
  async list(beforeId: number): Promise<AdminAction[]> {
    const query = this.database.selectFrom("admin_actions").selectAll().where("id", "<", beforeId);
    const rows = await query.orderBy("id", "desc").limit(ACTIONS_PER_PAGE).execute();
    // PostgreSQL's client gives a bigint as text.
    return rows.map((row) => ({ ...row, at: Number(row.at) }));
  }

  private catchUp(): Promise<void> {
    return this.mutex.runExclusive(async () => {
      const latest = (await recall(this.database, "last-action")) ?? "0";
      if (latest === this.seen) return;
      for (const load of this.loaders) await load();
      this.seen = latest;
    });
  }

  private async tryToCatchUp(): Promise<void> {
    try {
      await this.catchUp();
    } catch (error) {
      if (this.seen !== null) this.context.log.warn({ err: error }, "cannot read the operator's actions just now");
      this.seen = null;
    }
  }
}
