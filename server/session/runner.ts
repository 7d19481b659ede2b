import { channel } from "node:diagnostics_channel";
import type { View } from "../../shared/protocol/view.ts";
import type { Cancel } from "../clock.ts";
import type { Context } from "../context.ts";
import { drop } from "./arrivals.ts";
import { doChores } from "./chores.ts";
import { handle } from "./handle.ts";
import type { EncodedFrame, Inlet, ViewerId, ViewerMessage } from "./ports.ts";
import type { Scheduler } from "./scheduler.ts";
import type { Session } from "./session.ts";

const CHORES_EVERY_MS = 250;

/** Published after every tick, for tests and benchmarks. With no subscriber it costs nothing. */
export interface TickReport {
  session: string;
  view: View;
  lateMs: number;
}

const ticks = channel("tilefray:tick");

export interface Overseer {
  /** False while another node might own the session. */
  mayRun(): boolean;
  end(why: "abandoned" | "crashed"): void;
}

/** The only way into a running session, for time and for messages alike. A session that throws ends alone. */
export class Runner implements Inlet {
  readonly stop: Cancel;
  private readonly session: Session;
  private readonly context: Context;
  private readonly overseer: Overseer;
  private choresAtMs = 0;

  constructor(session: Session, context: Context, scheduler: Scheduler, overseer: Overseer) {
    this.session = session;
    this.context = context;
    this.overseer = overseer;
    this.stop = scheduler.add(1000 / session.state.options.tickRate, (dueMs) => this.guard(() => this.beat(dueMs)));
  }

  receive(viewer: ViewerId, message: ViewerMessage): void {
    if (this.overseer.mayRun()) this.guard(() => handle(this.session, viewer, message));
  }

  drop(viewer: ViewerId): void {
    this.guard(() => drop(this.session, viewer));
  }

  /** If a tick was played, returns the work of showing it. */
  private beat(dueMs: number): (() => void) | undefined {
    const { session, overseer } = this;
    const { clock, limits } = this.context;
    if (!overseer.mayRun()) return;
    const startMs = clock.now();
    if (startMs >= this.choresAtMs) {
      this.choresAtMs = startMs + CHORES_EVERY_MS;
      doChores(session, startMs);
    }
    if (session.presence.emptyMs(startMs) >= limits.abandonedSeconds * 1000) {
      overseer.end("abandoned");
      return;
    }
    const diff = session.beat(startMs);
    if (!diff) return;
    const playMs = clock.now() - startMs;
    return () => this.guard(() => this.show(diff, dueMs, playMs));
  }

  private show(diff: EncodedFrame, dueMs: number, playMs: number): void {
    const { session } = this;
    const { clock, metrics } = this.context;
    const startMs = clock.now();
    session.outlet.broadcast(diff);
    const endMs = clock.now();
    const lateMs = Math.max(0, endMs - dueMs);
    metrics.tickSeconds.observe((playMs + endMs - startMs) / 1000);
    metrics.latenessSeconds.observe(lateMs / 1000);
    if (ticks.hasSubscribers) {
      ticks.publish({ session: session.state.id, view: session.match.view, lateMs } satisfies TickReport);
    }
  }

  private guard<T>(act: () => T): T | undefined {
    try {
      return act();
    } catch (error) {
      this.session.log.error({ err: error }, "session crashed");
      this.overseer.end("crashed");
      return undefined;
    }
  }
}
