import type { CreatedSession, SessionSummary } from "../../shared/protocol/api.ts";
import type { ErrorMessage } from "../../shared/protocol/messages.ts";
import { waitAtMost } from "../clock.ts";
import type { Context } from "../context.ts";
import type { SessionRouter } from "../gateway/router.ts";
import { Journal } from "../store/journal.ts";
import type { Recovered } from "../store/recover.ts";
import type { Lease } from "../store/store.ts";
import type { Writer } from "../store/writer.ts";
import { summaryOf } from "./describe.ts";
import { errorMessage } from "./refusal.ts";
import { Runner } from "./runner.ts";
import { Scheduler } from "./scheduler.ts";
import { addMissingBots, queueOnce } from "./seats.ts";
import { Session } from "./session.ts";
import { newSessionState, playersOf, type SessionOptions, type SessionState } from "./state.ts";
import { newJoinCode, newToken } from "./tokens.ts";

/** A new session's code is given out once it is stored, or after this long if the store is slow. */
const FIRST_WRITE_WAIT_MS = 2000;

const END_WORDS = {
  abandoned: "This session has expired.",
  crashed: "This session has ended because of a fault in the server.",
} as const;

interface Hosted {
  session: Session;
  runner: Runner;
  journal: Journal;
}

/** The sessions that this node runs. */
export class Sessions {
  private readonly hosted = new Map<string, Hosted>();
  private readonly context: Context;
  private readonly router: SessionRouter;
  private readonly writer: Writer;
  private readonly scheduler: Scheduler;
  /** A cluster moves this on with each renewal of its leases. A node that is alone needs none. */
  mayRunUntilMs = Number.POSITIVE_INFINITY;

  constructor(context: Context, router: SessionRouter, writer: Writer) {
    this.context = context;
    this.router = router;
    this.writer = writer;
    this.scheduler = new Scheduler(context.clock);
    context.metrics.gauge("sessions", "Sessions that this node runs", () => this.size);
  }

  get size(): number {
    return this.hosted.size;
  }

  get nextBeatAtMs(): number {
    return this.scheduler.nextWakeAtMs;
  }

  get mayRun(): boolean {
    return this.context.clock.now() < this.mayRunUntilMs;
  }

  summary(id: string): SessionSummary | null {
    const hosted = this.hosted.get(id);
    return hosted ? summaryOf(hosted.session) : null;
  }

  publicSummaries(): SessionSummary[] {
    const sessions = [...this.hosted.values()].map(({ session }) => session);
    return sessions.filter(({ state }) => state.options.public).map(summaryOf);
  }

  /** Resolves to null if this node cannot take the session on just now. */
  async create(options: SessionOptions): Promise<CreatedSession | null> {
    if (!this.mayRun) return null;
    let id = newJoinCode();
    while (this.writer.has(id)) id = newJoinCode();
    const { token, hash } = newToken();
    const state = newSessionState(id, options, hash);
    addMissingBots(state);
    const { session } = this.host(state, { id, epoch: 1 }, null);
    session.log.info({ mode: options.setup.mode }, "session created");
    if (options.autoStart) session.start();
    await waitAtMost(this.context.clock, FIRST_WRITE_WAIT_MS, this.writer.flush());
    // Once in a long while the store finds that another node has just given out the same code.
    return this.hosted.has(id) ? { id, hostToken: token } : null;
  }

  /** Carries on a session from the store: after a restart, or from another node. */
  adopt(lease: Lease, recovered: Recovered): void {
    const { state } = recovered;
    // Whatever keys were held, their sockets are gone.
    for (const { id } of playersOf(state)) queueOnce(state, { type: "halt", unit: id });
    const { session } = this.host(state, lease, recovered);
    session.log.info({ epoch: lease.epoch, tick: state.world?.tick }, "session recovered");
  }

  /** Another node has the session now. Its viewers here stay connected, and follow it there. */
  forget(id: string): void {
    this.hosted.get(id)?.session.log.warn("session lost to another node");
    this.stopRunning(id);
    this.writer.forget(id);
  }

  /** Stops every tick for good. What is not yet stored stays with the writer. */
  stop(): void {
    this.mayRunUntilMs = Number.NEGATIVE_INFINITY;
    this.scheduler.stop();
    // With a checkpoint at the very last tick, even a server with newer rules loses nothing.
    for (const { journal } of this.hosted.values()) journal.changed();
  }

  private host(state: SessionState, lease: Lease, recovered: Recovered | null): Hosted {
    const { context, router } = this;
    const { id } = state;
    const journal = new Journal(lease, state, recovered, {
      summary: () => summaryOf(session),
      hurry: () => void this.writer.flush(),
      lost: () => this.forget(id),
    });
    const outlet = router.outletOf(lease);
    const log = context.log.child({ session: id });
    const session: Session = new Session(state, { clock: context.clock, log, outlet, recorder: journal });
    session.awaitsFirstViewer = recovered !== null;
    const runner = new Runner(session, context, this.scheduler, {
      mayRun: () => this.mayRun,
      end: (why) => this.end(id, why),
    });
    const hosted = { session, runner, journal };
    this.hosted.set(id, hosted);
    this.writer.add(journal);
    router.plugIn(id, runner);
    return hosted;
  }

  private end(id: string, why: keyof typeof END_WORDS): void {
    const hosted = this.hosted.get(id);
    if (!hosted) return;
    const { session, journal } = hosted;
    const farewell = errorMessage("session-ended", END_WORDS[why]);
    for (const viewer of session.presence.all()) session.outlet.dismiss(viewer, farewell);
    session.log.info({ why }, "session ended");
    journal.end();
    this.stopRunning(id, farewell);
  }

  private stopRunning(id: string, farewell?: ErrorMessage): void {
    this.hosted.get(id)?.runner.stop();
    if (this.hosted.delete(id)) this.router.unplug(id, farewell);
  }
}
