import { channel } from "node:diagnostics_channel";
import type { Welcome } from "../../shared/protocol/messages.ts";
import type { View } from "../../shared/rules/view.ts";
import type { Cancel } from "../clock.ts";
import type { Context } from "../context.ts";
import type { Answer, OwnerInlet, Ownership, ViewerGreeting, ViewerId, ViewerMessage } from "../session/ports.ts";
import type { Session } from "../session/session.ts";
import type { EncodedFrame } from "../session/sides.ts";
import type { Scheduler } from "./scheduler.ts";

/** Published after every tick, for tests and benchmarks. With no subscriber it costs nothing. */
export interface TickReport {
  session: string;
  view: View;
  lateMs: number;
}

const ticks = channel("tilefray:tick");

/** What a runner needs from the registry. */
export interface RunnerDeps {
  /** The address whose share of the thread's time the session uses. */
  owner: string;
  /** False while another node might own the session. */
  mayRun(): boolean;
  doubt: Pick<Ownership, "isInDoubt" | "postpone">;
  /** Resolves to whether the session is stored as it is now. It does not wait long for a slow store. */
  store(): Promise<boolean>;
  abandoned(): void;
  crashed(error: unknown): void;
}

/** The only way into a running session, for time and for messages alike. A session that throws ends alone. */
export class Runner implements OwnerInlet {
  private readonly session: Session;
  private readonly context: Context;
  private readonly scheduler: Scheduler;
  private readonly deps: RunnerDeps;
  private schedule: { tickRate: number; cancel: Cancel };
  private isStopped = false;
  private busyMs = 0;
  /** Set if the message at hand has asked for the store. */
  private storing: Promise<void> | undefined;
  /** What has waited for the store, and now waits only until the session may run. */
  private readonly due: (() => void)[] = [];

  constructor(session: Session, context: Context, scheduler: Scheduler, deps: RunnerDeps) {
    this.session = session;
    this.context = context;
    this.deps = deps;
    this.scheduler = scheduler;
    this.schedule = this.newSchedule();
  }

  stop(): void {
    this.isStopped = true;
    this.schedule.cancel();
  }

  open(isNew: boolean): void {
    this.guard(() => (isNew ? this.session.open() : this.session.reopen()));
  }

  greet(
    viewer: ViewerId,
    greeting: ViewerGreeting,
    stored: (answer: Answer | null) => void,
  ): Answer | "storing" | null {
    if (this.deps.doubt.isInDoubt) {
      this.deps.doubt.postpone(() => {
        const late = this.isStopped ? null : this.greet(viewer, greeting, stored);
        if (late !== "storing") stored(late);
      });
      return "storing";
    }
    if (!this.deps.mayRun()) return null;
    const answer = this.guard(() => this.session.greet(viewer, greeting)) ?? null;
    if (answer?.type !== "admission" || !answer.welcome.token || "token" in greeting) return answer;
    // A new token is a promise that the seat outlives this server.
    void this.deps.store().then((isStored) => {
      const welcome: Welcome = isStored ? answer.welcome : { ...answer.welcome, provisional: true };
      const tell = (): void => {
        if (this.deps.doubt.isInDoubt) this.deps.doubt.postpone(tell);
        else this.guard(() => stored(this.mayAct ? this.session.welcome(viewer, welcome) : null));
      };
      // One write may release a crowd of welcomes.
      this.context.pacer.run(this.session.state.id, tell);
    });
    return "storing";
  }

  receive(viewer: ViewerId, message: ViewerMessage): Promise<void> | undefined {
    if (this.deps.doubt.isInDoubt) {
      this.postpone(() => this.receive(viewer, message));
      return;
    }
    if (!this.deps.mayRun()) return;
    this.storing = undefined;
    this.guard(() => {
      this.session.receive(viewer, message);
      if (message.type !== "configure" || this.session.state.options.tickRate === this.schedule.tickRate) return;
      this.schedule.cancel();
      this.schedule = this.newSchedule();
    });
    return this.storing;
  }

  whenStored(act: () => void): void {
    this.storing = this.deps.store().then(() =>
      this.context.pacer.call(this.session.state.id, () => {
        this.due.push(act);
        if (this.mayAct) this.guard(() => this.doDue());
      }),
    );
  }

  drop(viewer: ViewerId): void {
    if (this.deps.doubt.isInDoubt) this.postpone(() => this.drop(viewer));
    else this.guard(() => this.session.drop(viewer));
  }

  enforceBans(): void {
    this.guard(() => this.session.enforceBans());
  }

  removeBlockedNames(): void {
    this.guard(() => this.session.removeBlockedNames());
  }

  endMatch(): void {
    if (this.deps.mayRun()) this.guard(() => this.session.endMatch());
  }

  noteOutage(): void {
    this.session.noteOutage();
  }

  /** The time that its beats have taken since the last call. */
  takeBusyMs(): number {
    const { busyMs } = this;
    this.busyMs = 0;
    return busyMs;
  }

  private get mayAct(): boolean {
    return !this.isStopped && !this.deps.doubt.isInDoubt && this.deps.mayRun();
  }

  private postpone(act: () => unknown): void {
    this.deps.doubt.postpone(() => this.isStopped || act());
  }

  private doDue(): void {
    while (this.due.length > 0) this.due.shift()?.();
  }

  private newSchedule(): Runner["schedule"] {
    const { tickRate } = this.session.state.options;
    const claim = { owner: this.deps.owner, size: () => this.session.size };
    const cancel = this.scheduler.add(1000 / tickRate, (dueMs) => this.guard(() => this.beat(dueMs)), claim);
    return { tickRate, cancel };
  }

  /** If a tick was played, returns the work of sending its diff, which the scheduler does after the other sessions' ticks. */
  private beat(dueMs: number): (() => void) | undefined {
    const { session, deps } = this;
    const { clock, limits } = this.context;
    if (!this.mayAct) return;
    const startMs = clock.now();
    if (session.abandonedMs(startMs) >= limits.abandonedSeconds * 1000) {
      session.abandon();
      deps.abandoned();
      return;
    }
    this.doDue();
    const diff = session.beat(startMs);
    const playMs = clock.now() - startMs;
    this.busyMs += playMs;
    if (!diff) return;
    return () => this.guard(() => this.show(diff, dueMs, playMs));
  }

  private show(diff: EncodedFrame, dueMs: number, playMs: number): void {
    const { session } = this;
    const { clock, metrics } = this.context;
    const startMs = clock.now();
    session.show(diff);
    const endMs = clock.now();
    this.busyMs += endMs - startMs;
    const lateMs = Math.max(0, endMs - dueMs);
    metrics.tickSeconds.observe((playMs + endMs - startMs) / 1000);
    metrics.latenessSeconds.observe(lateMs / 1000);
    if (ticks.hasSubscribers) {
      ticks.publish({ session: session.state.id, view: session.view, lateMs } satisfies TickReport);
    }
  }

  private guard<T>(act: () => T): T | undefined {
    try {
      return act();
    } catch (error) {
      this.deps.crashed(error);
      return undefined;
    }
  }
}
