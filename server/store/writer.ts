import { Mutex } from "async-mutex";
import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import type { Lease, Recorded, Recorders } from "../session/ports.ts";
import { Journal } from "./journal.ts";
import { logSetAside } from "./recovery.ts";
import { budgetBytesOf, journalsOverBudget } from "./replay-budget.ts";
import { folderOf } from "./sqlite.ts";
import type { Store } from "./store.ts";
import type { SessionWrite } from "./write.ts";

/** A crash loses this much play, and the time of one write. */
const WRITE_EVERY_MS = 500;
/** Keeps one transaction short, and its statements within the databases' limits. */
const SESSIONS_PER_WRITE = 250;
/** A write's checkpoints are made in one go, on the ticks' thread. A large session's is a hundred times a small one's. */
const CHECKPOINT_BYTES_PER_WRITE = 1_000_000;
/** A write that takes longer than this is reported as a failure, though it may yet succeed. */
const STALLED_AFTER_MS = 3000;

/** Stores all sessions' journals together, on a schedule of its own, so that no tick ever waits for the store. */
export class Writer implements Recorders {
  readonly stop: Cancel;
  private readonly journals = new Map<string, Journal>();
  private readonly store: Store;
  private readonly context: Context;
  /**
   * One transaction at a time, so an urgent one gets in between two of a long flush. A turn begins only after the
   * present tick or message is done with, so no write sees half a change.
   */
  private readonly mutex = new Mutex();
  private urgent: { journals: Set<Journal>; stored: Promise<boolean> } | null = null;
  private running: Promise<boolean> | null = null;
  private runningSinceMs = 0;
  private next: Promise<boolean> | null = null;
  /** Everything from before this moment is stored. */
  private storedUpToMs: number;

  constructor(store: Store, context: Context) {
    this.store = store;
    this.context = context;
    this.storedUpToMs = context.clock.now();
    this.stop = every(context.clock, WRITE_EVERY_MS, () => this.turn());
    context.metrics.gauge("store_lag_seconds", "Age of the oldest play that is not stored", () => this.lagMs / 1000);
    context.metrics.gauge("store_unsaved_bytes", "Replay data that waits for the store", () => this.unsavedBytes);
  }

  open(session: Recorded): Journal {
    const journal: Journal = new Journal(session, this.context.clock, () => this.storeSoon(journal));
    this.journals.set(session.lease.id, journal);
    return journal;
  }

  has(id: string): boolean {
    return this.journals.has(id);
  }

  ids(): Set<string> {
    return new Set(this.journals.keys());
  }

  forget(id: string): void {
    this.journals.delete(id);
  }

  /** The leases of the running sessions that the store knows. */
  storedLeases(): Lease[] {
    return [...this.journals.values()].flatMap(({ isNew, hasEnded, session }) =>
      isNew || hasEnded ? [] : session.lease,
    );
  }

  /** Resolves to whether everything up to now is stored. Callers who come during a write share the next one. */
  flush(): Promise<boolean> {
    if (this.running) {
      this.next ??= this.running.then(() => {
        this.next = null;
        return this.flush();
      });
      return this.next;
    }
    this.running = this.writeAll().finally(() => {
      this.running = null;
    });
    return this.running;
  }

  get isWriting(): boolean {
    return this.running !== null || this.mutex.isLocked();
  }

  private get lagMs(): number {
    return this.context.clock.now() - this.storedUpToMs;
  }

  private get unsavedBytes(): number {
    return [...this.journals.values()].reduce((sum, journal) => sum + journal.unsavedBytes, 0);
  }

  private turn(): void {
    if (this.lagMs > 2 * WRITE_EVERY_MS) this.boundMemory();
    const isStalled = this.running && this.context.clock.now() - this.runningSinceMs > STALLED_AFTER_MS;
    if (isStalled && !this.context.health.problems().store) {
      this.context.health.failing("store", new Error("a write is taking too long"));
    }
    this.boundDisk();
    void this.flush();
  }

  /** Stores one journal as soon as can be, together with the others that ask before its turn comes. */
  private storeSoon(journal: Journal): Promise<boolean> {
    if (!this.urgent || this.urgent.journals.size >= SESSIONS_PER_WRITE) {
      const journals = new Set<Journal>();
      const turn = this.mutex.runExclusive(async () => {
        if (this.urgent?.journals === journals) this.urgent = null;
        const left = [...journals];
        while (left.length > 0) await this.writeSome(left);
      });
      this.urgent = { journals, stored: this.succeeds(turn) };
    }
    this.urgent.journals.add(journal);
    return this.urgent.stored;
  }

  private async writeAll(): Promise<boolean> {
    this.runningSinceMs = this.context.clock.now();
    const journals = [...this.journals.values()];
    while (journals.length > 0) {
      if (!(await this.succeeds(this.mutex.runExclusive(() => this.writeSome(journals))))) return false;
    }
    // A server with nothing to write must also notice that its files have gone.
    const folder = folderOf(this.store.opened);
    if (folder && !(await this.succeeds(folder.check()))) return false;
    this.storedUpToMs = this.runningSinceMs;
    this.context.health.working("store");
    return true;
  }

  private async succeeds(write: Promise<void>): Promise<boolean> {
    try {
      await write;
      return true;
    } catch (error) {
      this.context.health.failing("store", error);
      return false;
    }
  }

  /** Takes as many journals from the front of the list as make one transaction. */
  private async writeSome(journals: Journal[]): Promise<void> {
    const isCurrent = (journal: Journal): boolean => this.journals.get(journal.session.lease.id) === journal;
    const batch: { journal: Journal; write: SessionWrite }[] = [];
    let bytes = 0;
    while (journals.length > 0 && batch.length < SESSIONS_PER_WRITE && bytes < CHECKPOINT_BYTES_PER_WRITE) {
      const journal = journals.shift() as Journal;
      const write = isCurrent(journal) && journal.take();
      if (!write) continue;
      batch.push({ journal, write });
      bytes += write.checkpoint?.length ?? 0;
    }
    if (batch.length === 0) return;
    const refused = await this.store.write(batch.map(({ write }) => write));
    for (const { journal, write } of batch.filter((entry) => isCurrent(entry.journal))) {
      if (refused.has(write.id)) {
        journal.session.lost();
        continue;
      }
      journal.confirm(write);
      if (write.ended) this.forget(write.id);
      if (write.fault) logSetAside(this.context.log, this.store, write.id);
    }
  }

  /** Pruning sees only finished matches, so the running ones have a budget of the same size. */
  private boundDisk(): void {
    const { limits, log } = this.context;
    for (const journal of journalsOverBudget([...this.journals.values()], budgetBytesOf(limits))) {
      if (!journal.cutShort()) continue;
      log.warn(
        { session: journal.session.lease.id },
        "running matches passed --max-replay-megabytes, so this one's replay will be incomplete",
      );
    }
  }

  /** Matches go on while the store fails, so their unsaved data is capped at `maxUnsavedBytes`. */
  private boundMemory(): void {
    const { limits, log } = this.context;
    for (const [id, journal] of this.journals) {
      journal.seal();
      if (journal.hasEnded && journal.isNew && !journal.hasResults) this.forget(id);
    }
    if (this.unsavedBytes <= limits.maxUnsavedBytes) return;
    log.warn("unsaved replays passed --max-unsaved-bytes, and are now incomplete");
    for (const journal of this.journals.values()) journal.shedFrames();
    if (this.unsavedBytes <= limits.maxUnsavedBytes) return;
    log.warn("unsaved results passed --max-unsaved-bytes, and will never be final");
    for (const journal of this.journals.values()) journal.shedResults();
  }
}
