import { Mutex } from "async-mutex";
import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import type { SessionRouter } from "../gateway/router.ts";
import type { SessionRegistry } from "../running/registry.ts";
import type { Lease, Ownership } from "../session/ports.ts";
import { recover } from "../store/recovery.ts";
import { LEASE_MS, type Store } from "../store/store.ts";
import type { Writer } from "../store/writer.ts";

const TURN_MS = 200;
const RENEW_EVERY_MS = 750;
/** A node stops this long before its leases lapse, which covers any drift between its clock and the database's. */
const SAFETY_MS = 500;
/** Few at a time, so that the survivors of a failure share its sessions. */
const CLAIMS_AT_ONCE = 25;

type Job = "renewal" | "takeover";

interface Needs {
  store: Store;
  writer: Writer;
  router: SessionRouter;
}

/** Renews this node's leases and claims lapsed ones, and starts and stops sessions to match. */
export class Leases implements Ownership {
  private readonly context: Context;
  private readonly needs: Needs;
  /** Whether other nodes would take over. A node that is alone plays on when it cannot renew. */
  private readonly hasRivals: boolean;
  /** Renewals and claims take turns, so that their answers are acted on in the order in which they were true. */
  private readonly mutex = new Mutex();
  /** Sessions that are ours and do not run yet. Recovering them takes many queries, and renewals go on meanwhile. */
  private readonly awaited = new Map<string, Lease>();
  private mayRunUntilMs = Number.POSITIVE_INFINITY;
  private renewedAtMs = Number.NEGATIVE_INFINITY;
  private mayClaimAtMs = 0;
  private renewing: Promise<void> | null = null;
  private takingOver: Promise<void> | null = null;
  private readonly failing = new Set<Job>();
  private stopTurning: Cancel | undefined;
  private isStopped = false;

  constructor(context: Context, needs: Needs, hasRivals: boolean) {
    this.context = context;
    this.needs = needs;
    this.hasRivals = hasRivals;
  }

  get mayRun(): boolean {
    return this.context.clock.now() < this.mayRunUntilMs;
  }

  /** Recovers every session that nobody runs, and then goes on looking for more. */
  async start(sessions: SessionRegistry): Promise<void> {
    await this.renew(sessions);
    const takingOver = this.takeOver(sessions);
    this.takingOver = takingOver.catch(() => {});
    this.stopTurning = every(this.context.clock, TURN_MS, () => this.turn(sessions));
    await takingOver;
    this.takingOver = null;
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.stopTurning?.();
    await Promise.all([this.renewing, this.takingOver]);
  }

  private turn(sessions: SessionRegistry): void {
    if (this.context.clock.now() - this.renewedAtMs >= RENEW_EVERY_MS) {
      this.renewing ??= this.report("renewal", this.renew(sessions)).finally(() => {
        this.renewing = null;
      });
    }
    this.takingOver ??= this.report("takeover", this.takeOver(sessions)).finally(() => {
      this.takingOver = null;
    });
  }

  private async report(job: Job, work: Promise<void>): Promise<void> {
    const { clock, health } = this.context;
    try {
      await work;
      this.failing.delete(job);
      if (this.failing.size === 0) health.working("lease");
    } catch (error) {
      this.failing.add(job);
      health.failing("lease", error);
      // After an outage of the database every lease has lapsed. Each owner gets the time to renew its own.
      this.mayClaimAtMs = clock.now() + LEASE_MS;
    }
  }

  private renew(sessions: SessionRegistry): Promise<void> {
    const { store, writer, router } = this.needs;
    return this.mutex.runExclusive(async () => {
      // Counted from before the asking, so this node's idea of a lease always ends before the database's.
      const askedAtMs = this.context.clock.now();
      // Sessions begin and end while the answer is on its way. It says nothing sure about those.
      const known = writer.ids();
      const expected = new Set([...writer.storedLeases(), ...this.awaited.values()]);
      const leases = await store.renewLeases();
      const epochs = new Map(leases.map(({ id, epoch }) => [id, epoch]));
      // A first write may have been stored without an answer. After a pause, that session too may have moved on.
      const doubtful = this.mayRun ? [] : [...known].filter((id) => !epochs.has(id));
      const taken = doubtful.length > 0 ? await store.heldByOthers(doubtful) : [];
      if (this.isStopped) return;
      for (const id of taken) sessions.forget(id);
      const isLost = (lease: Lease): boolean => expected.has(lease) && epochs.get(lease.id) !== lease.epoch;
      for (const { id } of writer.storedLeases().filter(isLost)) sessions.forget(id);
      for (const { id } of [...this.awaited.values()].filter(isLost)) this.awaited.delete(id);
      // A session can be ours without our knowing, if the answer to its claim was lost.
      for (const { id } of expected) known.add(id);
      this.noteOurs(leases.filter(({ id }) => !known.has(id) && !writer.has(id)));
      this.renewedAtMs = askedAtMs;
      const wasPaused = !this.mayRun;
      if (this.hasRivals) this.mayRunUntilMs = askedAtMs + LEASE_MS - SAFETY_MS;
      if (wasPaused) router.resync();
    });
  }

  private async takeOver(sessions: SessionRegistry): Promise<void> {
    let claimed: number;
    do {
      claimed = await this.claim();
      // Waits for them all even if one fails, or the next turn could adopt a session for a second time.
      const outcomes = await Promise.allSettled([...this.awaited.values()].map((lease) => this.adopt(sessions, lease)));
      for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
    } while (claimed === CLAIMS_AT_ONCE);
  }

  /** Resolves to how many it got. */
  private claim(): Promise<number> {
    return this.mutex.runExclusive(async () => {
      if (this.isStopped || this.failing.has("renewal") || this.context.clock.now() < this.mayClaimAtMs) return 0;
      const leases = await this.needs.store.claimLapsed(CLAIMS_AT_ONCE);
      this.noteOurs(leases);
      return leases.length;
    });
  }

  private noteOurs(leases: readonly Lease[]): void {
    for (const lease of leases) this.awaited.set(lease.id, lease);
  }

  /** If the store fails, the session stays awaited, and the next turn tries again. */
  private async adopt(sessions: SessionRegistry, lease: Lease): Promise<void> {
    const state = await recover(this.needs.store, lease, this.context);
    if (this.awaited.get(lease.id) !== lease) return;
    this.awaited.delete(lease.id);
    if (state && !this.isStopped) sessions.adopt(lease, state);
  }
}
