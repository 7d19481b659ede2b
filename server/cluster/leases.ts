import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import type { SessionRouter } from "../gateway/router.ts";
import type { Lease, Ownership } from "../session/ports.ts";
import type { Sessions } from "../session/sessions.ts";
import { recover } from "../store/recover.ts";
import { LEASE_MS, type Store } from "../store/store.ts";
import type { Writer } from "../store/writer.ts";

const TURN_MS = 200;
const RENEW_EVERY_MS = 750;
/** A node stops this long before its leases lapse, which covers any drift between its clock and the database's. */
const SAFETY_MS = 500;
/** Few at a time, so that the survivors of a failure share its sessions. */
const CLAIMS_AT_ONCE = 25;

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
  private mayRunUntilMs = Number.POSITIVE_INFINITY;
  private renewedAtMs = Number.NEGATIVE_INFINITY;
  private mayClaimAtMs = 0;
  private turning: Promise<void> | null = null;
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
  async start(sessions: Sessions): Promise<void> {
    await this.keepUp(sessions);
    this.stopTurning = every(this.context.clock, TURN_MS, () => {
      this.turning ??= this.turn(sessions).finally(() => {
        this.turning = null;
      });
    });
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.stopTurning?.();
    await this.turning;
  }

  private async turn(sessions: Sessions): Promise<void> {
    const { clock, health } = this.context;
    try {
      await this.keepUp(sessions);
      health.working("lease");
    } catch (error) {
      health.failing("lease", error);
      // After an outage of the database every lease has lapsed. Each owner gets the time to renew its own.
      this.mayClaimAtMs = clock.now() + LEASE_MS;
    }
  }

  private async keepUp(sessions: Sessions): Promise<void> {
    const { clock } = this.context;
    let claimed: Lease[];
    do {
      if (clock.now() - this.renewedAtMs >= RENEW_EVERY_MS) await this.renew(sessions);
      if (this.isStopped || clock.now() < this.mayClaimAtMs) return;
      claimed = await this.needs.store.claimLapsed(CLAIMS_AT_ONCE);
      await this.adoptAll(sessions, claimed);
    } while (claimed.length === CLAIMS_AT_ONCE);
  }

  private async renew(sessions: Sessions): Promise<void> {
    const { store, writer, router } = this.needs;
    // Counted from before the asking, so this node's idea of a lease always ends before the database's.
    const askedAtMs = this.context.clock.now();
    const expected = writer.storedLeases();
    const leases = await store.renewLeases();
    if (this.isStopped) return;
    const epochs = new Map(leases.map(({ id, epoch }) => [id, epoch]));
    for (const lease of expected) if (epochs.get(lease.id) !== lease.epoch) sessions.forget(lease.id);
    this.renewedAtMs = askedAtMs;
    const wasPaused = !this.mayRun;
    if (this.hasRivals) this.mayRunUntilMs = askedAtMs + LEASE_MS - SAFETY_MS;
    if (wasPaused) router.resync();
    // A session can be ours without running here, if the answer to its claim was lost or its recovery failed.
    await this.adoptAll(
      sessions,
      leases.filter(({ id }) => !writer.has(id)),
    );
  }

  /** Waits for them all even if one fails, or the next turn could adopt a session for a second time. */
  private async adoptAll(sessions: Sessions, leases: readonly Lease[]): Promise<void> {
    const adopting = leases.map(async (lease) => {
      const state = await recover(this.needs.store, lease, this.context);
      if (state && !this.isStopped) sessions.adopt(lease, state);
    });
    for (const outcome of await Promise.allSettled(adopting)) if (outcome.status === "rejected") throw outcome.reason;
  }
}
