import { Mutex } from "async-mutex";
import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import type { SessionRouter } from "../gateway/router.ts";
import type { SessionRegistry } from "../running/registry.ts";
import type { Lease, Ownership } from "../session/ports.ts";
import { recover } from "../store/recovery.ts";
import { LEASE_MS, type Store } from "../store/store.ts";
import type { Writer } from "../store/writer.ts";
import type { RollCall } from "./roll-call.ts";

// A lease ends in one of two ways. It lapses `LEASE_MS` after its renewal. Or another node finds that its owner's
// connection to Redis has closed, and shortens it to `GRACE_MS`. An owner that is alive undoes that by its next renewal.
// So a node knows that its sessions are its own for `GRACE_MS` after it asked for a renewal, or for a roll call that
// showed it present. Past that it is in doubt, and does nothing with them until it has one of those two signs again.

const TURN_MS = 200;
const RENEW_EVERY_MS = 750;
/** A node stops this long before its leases lapse, which covers any drift between its clock and the database's. */
const SAFETY_MS = 500;
/** Just under four turns, so that the node which shortens a lease can claim it at the fourth. */
const GRACE_MS = 750;
const GRACE_SAFETY_MS = 50;
/** A node whose last roll call is older than this renews at every turn. */
const ROLL_CALL_LATE_MS = 350;
/** Few at a time, so that a node claims no more than it can recover soon. */
const CLAIMS_AT_ONCE = 25;

type Job = "renewal" | "takeover";

interface Needs {
  store: Store;
  writer: Writer;
  router: SessionRouter;
  /** Null for a node that is alone. Nobody would take over from it, so it plays on when it cannot renew. */
  rollCall: RollCall | null;
}

/** Renews this node's leases and claims lapsed ones, and starts and stops sessions to match. */
export class Leases implements Ownership {
  private readonly context: Context;
  private readonly needs: Needs;
  /** Renewals and claims take turns, so that their answers are acted on in the order in which they were true. */
  private readonly mutex = new Mutex();
  /** Sessions that are ours and do not run yet. Recovering them takes many queries, and renewals go on meanwhile. */
  private readonly awaited = new Map<string, Lease>();
  private mayRunUntilMs = Number.POSITIVE_INFINITY;
  private renewedAtMs = Number.NEGATIVE_INFINITY;
  private presentAtMs = Number.NEGATIVE_INFINITY;
  private readonly postponed: (() => void)[] = [];
  /** The other nodes that had sessions at the last turn. */
  private rivals: string[] = [];
  private nodeCount = 1;
  private hadLapsed = false;
  private mayClaimAtMs = 0;
  private shortening: Promise<void> | null = null;
  private renewing: Promise<void> | null = null;
  private takingOver: Promise<void> | null = null;
  private readonly failing = new Set<Job>();
  private stopTurning: Cancel | undefined;
  private isStopped = false;

  constructor(context: Context, needs: Needs) {
    this.context = context;
    this.needs = needs;
  }

  get mayRun(): boolean {
    return this.context.clock.now() < this.mayRunUntilMs;
  }

  get isInDoubt(): boolean {
    return this.postponed.length > 0 || (!this.isSure && this.mayRun);
  }

  get isRecovering(): boolean {
    return this.awaited.size > 0;
  }

  postpone(act: () => void): void {
    this.postponed.push(act);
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

  private get isSure(): boolean {
    const signAtMs = Math.max(this.renewedAtMs, this.presentAtMs);
    return !this.needs.rollCall || this.context.clock.now() < signAtMs + GRACE_MS - GRACE_SAFETY_MS;
  }

  private endDoubt(): void {
    if (this.isSure || !this.mayRun) for (const act of this.postponed.splice(0)) act();
  }

  private turn(sessions: SessionRegistry): void {
    const { rollCall } = this.needs;
    const nowMs = this.context.clock.now();
    this.endDoubt();
    if (rollCall) void this.callRoll(rollCall);
    if (nowMs - this.renewedAtMs >= RENEW_EVERY_MS || (rollCall && nowMs - this.presentAtMs > ROLL_CALL_LATE_MS)) {
      this.renewing ??= this.report("renewal", this.renew(sessions)).finally(() => {
        this.renewing = null;
      });
    }
    this.takingOver ??= this.report("takeover", this.takeOver(sessions)).finally(() => {
      this.takingOver = null;
    });
  }

  private async callRoll(rollCall: RollCall): Promise<void> {
    const askedAtMs = this.context.clock.now();
    const attendance = await rollCall.take(this.rivals);
    if (!attendance || this.isStopped) return;
    this.nodeCount = attendance.present;
    // If this node has been absent since its last renewal, its leases may have been shortened meanwhile.
    if (rollCall.presentSinceMs <= this.renewedAtMs) this.presentAtMs = Math.max(this.presentAtMs, askedAtMs);
    this.endDoubt();
    if (attendance.absent.length === 0) return;
    // If the database fails, the renewals report it.
    this.shortening ??= this.shorten(rollCall, attendance.absent)
      .catch(() => {})
      .finally(() => {
        this.shortening = null;
      });
  }

  /** The roll is called again after the leases are read, so that an old absence cannot undo a newer renewal. */
  private async shorten(rollCall: RollCall, suspects: readonly string[]): Promise<void> {
    const { store } = this.needs;
    const holdings = await store.holdings();
    const attendance = await rollCall.take(suspects);
    for (const holding of holdings) {
      if (attendance?.absent.includes(holding.owner) && !this.isStopped) await store.shortenLeases(holding, GRACE_MS);
    }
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
    const { store, writer, router, rollCall } = this.needs;
    return this.mutex.runExclusive(async () => {
      // Counted from before the asking, so this node's idea of a lease always ends before the database's.
      const askedAtMs = this.context.clock.now();
      // Sessions begin and end while the answer is on its way. It says nothing sure about those.
      const known = writer.ids();
      const expected = new Set([...writer.storedLeases(), ...this.awaited.values()]);
      const leases = await store.renewLeases();
      const epochs = new Map(leases.map(({ id, epoch }) => [id, epoch]));
      // A first write may have been stored without an answer. After a pause, that session too may have moved on.
      const doubtful = this.isSure && this.mayRun ? [] : [...known].filter((id) => !epochs.has(id));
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
      if (rollCall) this.mayRunUntilMs = askedAtMs + LEASE_MS - SAFETY_MS;
      this.endDoubt();
      if (wasPaused) router.resync();
    });
  }

  private async takeOver(sessions: SessionRegistry): Promise<void> {
    let wanted = await this.mutex.runExclusive(() => this.survey());
    let claimed: number;
    do {
      claimed = wanted > 0 ? await this.claim(Math.min(wanted, CLAIMS_AT_ONCE)) : 0;
      wanted -= claimed;
      // Waits for them all even if one fails, or the next turn could adopt a session for a second time.
      const outcomes = await Promise.allSettled([...this.awaited.values()].map((lease) => this.adopt(sessions, lease)));
      for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
    } while (claimed === CLAIMS_AT_ONCE);
  }

  private get mayClaim(): boolean {
    return !this.isStopped && !this.failing.has("renewal") && this.context.clock.now() >= this.mayClaimAtMs;
  }

  /**
   * Resolves to how many sessions to claim. At first that is as many as bring this node up to an even share. By the next
   * turn every node has had its chance, and any may take what is left.
   */
  private async survey(): Promise<number> {
    if (!this.mayClaim) return 0;
    const { store } = this.needs;
    const holdings = await store.holdings();
    const others = holdings.filter(({ owner }) => owner !== store.node);
    this.rivals = others.flatMap(({ owner }) => owner || []);
    const { hadLapsed } = this;
    this.hadLapsed = others.some(({ hasLapsed }) => hasLapsed);
    if (!this.hadLapsed) return 0;
    if (hadLapsed) return Number.POSITIVE_INFINITY;
    const all = holdings.reduce((sum, { sessions }) => sum + sessions, 0);
    const own = holdings.find(({ owner }) => owner === store.node)?.sessions ?? 0;
    return Math.ceil(all / this.nodeCount) - own;
  }

  /** Resolves to how many it got. */
  private claim(most: number): Promise<number> {
    return this.mutex.runExclusive(async () => {
      if (!this.mayClaim) return 0;
      const leases = await this.needs.store.claimLapsed(most);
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
