import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import type { SessionRouter } from "../gateway/router.ts";
import type { Sessions } from "../session/sessions.ts";
import { reading, recover, UnreadableSession } from "../store/recover.ts";
import { LEASE_MS, type Lease, type Store } from "../store/store.ts";
import type { Writer } from "../store/writer.ts";

const TURN_MS = 200;
const RENEW_EVERY_MS = 750;
/** A node stops this long before its leases lapse, which covers any drift between its clock and the database's. */
const SAFETY_MS = 500;
/** Few at a time, so that the survivors of a failure share its sessions. */
const CLAIMS_AT_ONCE = 25;

export interface NodeParts {
  store: Store;
  writer: Writer;
  sessions: Sessions;
  router: SessionRouter;
}

/** Keeps the sessions that run here equal to those that the store says this node owns. */
export class Leases {
  private readonly context: Context;
  private readonly parts: NodeParts;
  /** Whether other nodes would take over. A node that is alone plays on when it cannot renew. */
  private readonly hasRivals: boolean;
  /** Left in the store as they are, for a person or a later version to look at. */
  private readonly unreadable = new Set<string>();
  private renewedAtMs = Number.NEGATIVE_INFINITY;
  private mayClaimAtMs = 0;
  private turning: Promise<void> | null = null;
  private stopTurning: Cancel | undefined;
  private isStopped = false;

  constructor(context: Context, parts: NodeParts, hasRivals: boolean) {
    this.context = context;
    this.parts = parts;
    this.hasRivals = hasRivals;
  }

  /** Recovers every session that nobody runs, and then, in a shared store, goes on looking for more. */
  async start(): Promise<void> {
    const { store } = this.parts;
    // The lock on the folder has shown that the last owner is gone, so there is no need to wait its leases out.
    if (!store.isShared) await store.releaseLeases();
    await this.keepUp();
    if (!store.isShared) return;
    this.stopTurning = every(this.context.clock, TURN_MS, () => {
      this.turning ??= this.turn().finally(() => {
        this.turning = null;
      });
    });
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.stopTurning?.();
    await this.turning;
  }

  private async turn(): Promise<void> {
    const { clock, health } = this.context;
    try {
      await this.keepUp();
      health.working("lease");
    } catch (error) {
      health.failing("lease", error);
      // After an outage of the database every lease has lapsed. Each owner gets the time to renew its own.
      this.mayClaimAtMs = clock.now() + LEASE_MS;
    }
  }

  private async keepUp(): Promise<void> {
    const { clock } = this.context;
    let claimed: Lease[];
    do {
      if (clock.now() - this.renewedAtMs >= RENEW_EVERY_MS) await this.renew();
      if (this.isStopped || clock.now() < this.mayClaimAtMs) return;
      claimed = await this.parts.store.claimLapsed(CLAIMS_AT_ONCE);
      await this.adoptAll(claimed);
    } while (claimed.length === CLAIMS_AT_ONCE);
  }

  private async renew(): Promise<void> {
    const { store, writer, sessions, router } = this.parts;
    // Counted from before the asking, so this node's idea of a lease always ends before the database's.
    const askedAtMs = this.context.clock.now();
    const expected = writer.storedJournals();
    const leases = await store.renewLeases();
    if (this.isStopped) return;
    const epochs = new Map(leases.map(({ id, epoch }) => [id, epoch]));
    for (const { lease } of expected) if (epochs.get(lease.id) !== lease.epoch) sessions.forget(lease.id);
    this.renewedAtMs = askedAtMs;
    const wasPaused = !sessions.mayRun;
    if (this.hasRivals) sessions.mayRunUntilMs = askedAtMs + LEASE_MS - SAFETY_MS;
    if (wasPaused) router.resync();
    // A claim whose answer was lost, or whose recovery was cut short, shows up here.
    await this.adoptAll(leases.filter(({ id }) => !writer.has(id) && !this.unreadable.has(id)));
  }

  private async adoptAll(leases: readonly Lease[]): Promise<void> {
    const outcomes = await Promise.allSettled(leases.map((lease) => this.adopt(lease)));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }

  private async adopt(lease: Lease): Promise<void> {
    const { store, sessions } = this.parts;
    try {
      const recovered = await recover(store, lease.id);
      if (this.isStopped) return;
      sessions.forget(lease.id);
      reading(() => sessions.adopt(lease, recovered));
    } catch (error) {
      if (!(error instanceof UnreadableSession)) throw error;
      this.unreadable.add(lease.id);
      this.context.log.error({ session: lease.id, err: error }, "session cannot be recovered");
    }
  }
}
