import type { Logger } from "pino";
import type { CreatedSession, SessionSummary } from "../../shared/protocol/api.ts";
import type { ErrorMessage } from "../../shared/protocol/messages.ts";
import type { Ruleset } from "../../shared/rules/ruleset.ts";
import { type Cancel, waitAtMost } from "../clock.ts";
import type { Context } from "../context.ts";
import { newGuard } from "../session/guard.ts";
import type { NameFilter } from "../session/name-filter.ts";
import type { OfferingSource } from "../session/options/offered.ts";
import type {
  BanList,
  EndedSessions,
  Lease,
  Outlets,
  Ownership,
  Proofs,
  Ratings,
  Recorder,
  Recorders,
  ReportDesk,
} from "../session/ports.ts";
import { errorMessage, Refusal } from "../session/refusal.ts";
import type { Visitor } from "../session/seats/visitors.ts";
import { Session } from "../session/session.ts";
import { newSessionState, rulesIn, type SessionOptions, type SessionState } from "../session/state.ts";
import { newJoinCode, newToken, payerOf } from "../session/tokens.ts";
import { Capacity, NoRoom, type Tenant } from "./capacity.ts";
import { Runner } from "./runner.ts";
import { Scheduler } from "./scheduler.ts";

/** A code or a token is given out once it is stored. If that fails or takes this long, it is given as provisional. */
const STORE_WAIT_MS = 2000;

const END_WORDS = {
  abandoned: "This session has expired.",
  crashed: "This session has ended because of a fault in the server.",
  operator: "The server's operator has ended this session.",
} as const;

export interface Ports {
  outlets: Outlets;
  recorders: Recorders;
  ownership: Ownership;
  proofs: Proofs;
  ratings: Ratings;
  banList: BanList;
  names: NameFilter;
  catalog: OfferingSource;
  reports: ReportDesk;
  ended: EndedSessions;
}

interface Running {
  session: Session;
  runner: Runner;
  recorder: Recorder;
  log: Logger;
  vacate: Cancel;
}

/** The sessions that this node runs. */
export class SessionRegistry {
  private readonly running = new Map<string, Running>();
  private readonly context: Context;
  private readonly ports: Ports;
  private readonly scheduler: Scheduler;
  private readonly capacity: Capacity;
  private isStopped = false;

  constructor(context: Context, ports: Ports) {
    this.context = context;
    this.ports = ports;
    this.scheduler = new Scheduler(context.clock);
    this.capacity = new Capacity(context);
    context.metrics.gauge("sessions", "Sessions that this node runs", () => this.size);
  }

  get size(): number {
    return this.running.size;
  }

  get nextBeatAtMs(): number {
    return this.scheduler.nextWakeAtMs;
  }

  summary(id: string): SessionSummary | null {
    return this.running.get(id)?.session.summary ?? null;
  }

  rules(id: string): Ruleset | null {
    const running = this.running.get(id);
    return running ? rulesIn(running.session.state) : null;
  }

  publicSummaries(): SessionSummary[] {
    return [...this.running.values()].flatMap(({ session }) => (session.state.options.public ? session.summary : []));
  }

  /** For the operator: every session here, with who is in it. */
  withVisitors(): { summary: SessionSummary; visitors: Visitor[] }[] {
    return [...this.running.values()].map(({ session }) => ({ summary: session.summary, visitors: session.visitors }));
  }

  enforceBans(): void {
    for (const { runner } of this.running.values()) runner.enforceBans();
  }

  removeBlockedNames(): void {
    for (const { runner } of this.running.values()) runner.removeBlockedNames();
  }

  /** It resolves once the store has dropped the session, or has taken too long. */
  async endForOperator(id: string): Promise<void> {
    // The players keep their result, and a report may be waiting for the replay.
    this.running.get(id)?.runner.endMatch();
    const recorder = this.running.get(id)?.recorder;
    if (!recorder) return;
    recorder.ended();
    this.end(id, "operator");
    await this.store(recorder);
  }

  /** Rejects with `NoRoom` if this node is full. Resolves to null if it cannot take any session on just now. */
  async create(options: SessionOptions, password?: string, address = ""): Promise<CreatedSession | null> {
    const { recorders, proofs } = this.ports;
    const { pacer, log } = this.context;
    let id = newJoinCode();
    while (recorders.has(id)) id = newJoinCode();
    const guard = password ? newGuard(await proofs.proveNew(address, id, password)) : null;
    const { token, hash } = newToken();
    const recorder = await pacer.call(address, () => {
      if (!this.mayRun || recorders.has(id)) return null;
      this.ports.names.requireAllowedGame(options);
      this.capacity.requireRoom(address, options);
      log.info({ session: id, mode: options.setup.mode }, "session created");
      const state = newSessionState({ id, payer: payerOf(address) }, options, hash, guard);
      return this.run(state, { id, epoch: 1 }, true, address);
    });
    if (!recorder) return null;
    const isStored = await this.store(recorder);
    // Once in a long while the store finds that another node has just given out the same code.
    return this.running.has(id) ? { id, hostToken: token, ...(!isStored && { provisional: true }) } : null;
  }

  /** Carries on a session from the store: after a restart, or from another node. */
  adopt(lease: Lease, state: SessionState): void {
    this.forget(lease.id);
    this.context.log.info({ session: lease.id, epoch: lease.epoch, tick: state.world?.tick }, "session recovered");
    this.run(state, lease, false, lease.id);
    if (this.ports.ended.has(lease.id)) void this.endForOperator(lease.id);
  }

  /** Another node has the session now. Its viewers here stay connected, and follow it there. */
  forget(id: string): void {
    this.running.get(id)?.log.warn("session lost to another node");
    this.stopRunning(id);
    this.ports.recorders.forget(id);
  }

  /** Stops every tick for good. What is not yet stored stays with the recorders. */
  stop(): void {
    this.isStopped = true;
    this.scheduler.stop();
    this.capacity.stop();
    // With a checkpoint at the very last tick, the next server has no ticks to play again.
    for (const { recorder } of this.running.values()) recorder.changed();
  }

  private get mayRun(): boolean {
    return !this.isStopped && this.ports.ownership.mayRun;
  }

  private async store(recorder: Recorder): Promise<boolean> {
    return (await waitAtMost(this.context.clock, STORE_WAIT_MS, recorder.store())) === true;
  }

  private run(state: SessionState, lease: Lease, isNew: boolean, owner: string): Recorder {
    const { context } = this;
    const { outlets, recorders } = this.ports;
    const { id } = state;
    const log = context.log.child({ session: id });
    const recorder = recorders.open({
      lease,
      state,
      isNew,
      summary: () => session.summary,
      lost: () => this.forget(id),
    });
    const session: Session = new Session(state, {
      clock: context.clock,
      log,
      limits: context.limits,
      ratings: this.ports.ratings,
      banList: this.ports.banList,
      names: this.ports.names,
      catalog: this.ports.catalog,
      reports: this.ports.reports,
      outlet: outlets.outletOf(lease),
      recorder,
      requireRoom: (options) => this.requireRoomToChange(tenant, options),
      whenStored: (act) => runner.whenStored(act),
    });
    const runner: Runner = new Runner(session, context, this.scheduler, {
      owner,
      mayRun: () => this.mayRun,
      doubt: this.ports.ownership,
      store: () => this.store(recorder),
      abandoned: () => {
        recorder.ended();
        this.end(id, "abandoned");
      },
      crashed: (error) => {
        log.error({ err: error }, "session crashed");
        recorder.crashed(error);
        this.end(id, "crashed");
      },
    });
    const tenant: Tenant = { owner, state, takeBusyMs: () => runner.takeBusyMs() };
    this.running.set(id, { session, runner, recorder, log, vacate: this.capacity.add(tenant) });
    runner.open(isNew);
    // It may have crashed as it opened.
    if (this.running.has(id)) outlets.connect(id, runner);
    return recorder;
  }

  private requireRoomToChange(tenant: Tenant, options: SessionOptions): void {
    try {
      this.capacity.requireRoomToChange(tenant, options);
    } catch (error) {
      throw error instanceof NoRoom ? new Refusal("not-allowed", error.message) : error;
    }
  }

  private end(id: string, why: keyof typeof END_WORDS): void {
    const running = this.running.get(id);
    if (!running) return;
    const farewell = errorMessage("session-ended", END_WORDS[why]);
    running.session.dismissAll(farewell);
    running.log.info({ why }, "session ended");
    this.stopRunning(id, farewell);
  }

  private stopRunning(id: string, farewell?: ErrorMessage): void {
    const running = this.running.get(id);
    running?.runner.stop();
    running?.vacate();
    if (this.running.delete(id)) this.ports.outlets.disconnect(id, farewell);
  }
}
