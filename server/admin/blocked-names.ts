import { Mutex } from "async-mutex";
import type { BlockedName } from "../../shared/protocol/admin.ts";
import { type Cancel, every, waitAtMost } from "../clock.ts";
import type { Context } from "../context.ts";
import type { Pool } from "../pool/pool.ts";
import { TooCostly } from "../pool/thread.ts";
import type { SessionRegistry } from "../running/registry.ts";
import type { NameFilter } from "../session/name-filter.ts";
import { isSweeping, sweepOnce } from "../store/name-sweep.ts";
import type { BlockedNameRow } from "../store/schema.ts";
import type { Store } from "../store/store.ts";
import type { Writer } from "../store/writer.ts";

/** So soon a node takes up a sweep that has failed, or whose node has died. */
const LOOK_EVERY_MS = 5000;
const STORE_WAIT_MS = 2000;
/** After working for so long, the sweep rests as long, so that it leaves a small machine to the matches. */
const SPELL_MS = 1000;

interface Deps {
  names: NameFilter;
  store: Store;
  writer: Writer;
  sessions: SessionRegistry;
  pool: Pool;
}

/** Keeps this node's filter and sessions up to date with the blocked names, and does its part in sweeping the store. */
export class BlockedNames {
  private readonly context: Context;
  private readonly deps: Deps;
  private readonly mutex = new Mutex();
  /** The newest first. */
  private rows: BlockedNameRow[] = [];
  private stopLooking: Cancel | undefined;
  private stopResting: Cancel | undefined;
  private isStopped = false;
  private isFailing = false;

  constructor(context: Context, deps: Deps) {
    this.context = context;
    this.deps = deps;
  }

  /** It resolves once the renamed sessions are stored, since other nodes list them from there. */
  async load(): Promise<void> {
    const { names, store, writer, sessions } = this.deps;
    const query = store.opened.kysely.selectFrom("blocked_names").selectAll();
    const rows = await query.orderBy("at", "desc").orderBy("id").execute();
    if (rows.length === this.rows.length && rows.every(({ id }, index) => id === this.rows[index]?.id)) return;
    // PostgreSQL's client gives a bigint as text.
    this.rows = rows.map((row) => ({ ...row, at: Number(row.at) }));
    names.set(rows.map(({ name }) => name));
    sessions.removeBlockedNames();
    await waitAtMost(this.context.clock, STORE_WAIT_MS, writer.flush());
  }

  /** Call it once the stored sessions are running again. */
  start(): void {
    const look = (): void => {
      if (this.rows.length > 0 && !this.mutex.isLocked()) void this.sweep();
    };
    this.stopLooking = every(this.context.clock, LOOK_EVERY_MS, look);
    look();
  }

  stop(): void {
    this.isStopped = true;
    this.stopLooking?.();
    this.stopResting?.();
  }

  async list(): Promise<BlockedName[]> {
    const removing = await this.isRemoving();
    return this.rows.map((row) => ({ ...row, removing }));
  }

  isRemoving(): Promise<boolean> {
    return isSweeping(this.deps.store.opened.kysely);
  }

  /** Resolves when nothing is left for this node to do just now. It never rejects. */
  sweep(): Promise<void> {
    return this.mutex.runExclusive(async () => {
      try {
        await this.sweepInSpells();
        this.isFailing = false;
      } catch (error) {
        if (!this.isStopped && !this.isFailing) {
          this.context.log.warn(
            { err: error },
            "removing blocked names from the store failed, and will be tried again",
          );
        }
        this.isFailing = true;
      }
    });
  }

  private async sweepInSpells(): Promise<void> {
    const { clock } = this.context;
    const { store } = this.deps;
    const tools = {
      store,
      date: () => clock.date(),
      cleanRuns: (runs: Uint8Array[], blocked: readonly string[]) => this.cleanRuns(runs, blocked),
    };
    let spellEndsAtMs = clock.now() + SPELL_MS;
    while (!this.isStopped && (await sweepOnce(tools))) {
      if (clock.now() < spellEndsAtMs || this.isStopped) continue;
      await new Promise<void>((resolve) => {
        this.stopResting = clock.after(SPELL_MS, resolve);
      });
      spellEndsAtMs = clock.now() + SPELL_MS;
    }
  }

  /** One replay that is too much for the pool must not keep the name in all the others. It cannot be fetched either. */
  private async cleanRuns(runs: Uint8Array[], blocked: readonly string[]): Promise<(Uint8Array | null)[]> {
    try {
      return await this.deps.pool.withoutNames("operator", runs, blocked);
    } catch (error) {
      if (!(error instanceof TooCostly)) throw error;
      this.context.log.warn({ err: error }, "a replay is too large to be searched for blocked names");
      return [];
    }
  }
}
