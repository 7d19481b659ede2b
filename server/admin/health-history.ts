import type { HealthSample, NodeHealth } from "../../shared/protocol/admin.ts";
import { type Cancel, every } from "../clock.ts";
import type { Context } from "../context.ts";
import { type DiskUse, diskUseOf } from "../store/disk-use.ts";
import type { Database } from "../store/schema.ts";
import type { Nodes } from "./nodes.ts";

const SAMPLE_EVERY_MS = 15_000;
const KEPT_SAMPLES = 3_600_000 / SAMPLE_EVERY_MS;
const UNKNOWN: DiskUse = { databaseBytes: null, freeBytes: null };

/** The last hour of this node's health, load and disk. It is in memory, so it goes on while the store fails. */
export class HealthHistory {
  readonly ofEveryNode: () => Promise<NodeHealth[]>;
  private readonly context: Context;
  private readonly database: Database;
  private readonly samples: HealthSample[] = [];
  private last = { cpu: process.cpuUsage(), atMs: 0 };
  private disk = UNKNOWN;
  private measuring: Promise<void> | null = null;
  private stopSampling: Cancel | undefined;

  constructor(context: Context, database: Database, nodes: Nodes) {
    this.context = context;
    this.database = database;
    const startedAt = context.clock.date();
    this.ofEveryNode = nodes.question("health", () => {
      const samples = [...this.samples, this.sample()];
      return { node: nodes.name, startedAt, problems: context.health.problems(), samples };
    });
  }

  start(): void {
    const { clock } = this.context;
    const beginPeriod = (): void => {
      this.last = { cpu: process.cpuUsage(), atMs: clock.now() };
      this.measuring ??= this.measureDisk();
    };
    beginPeriod();
    this.stopSampling = every(clock, SAMPLE_EVERY_MS, () => {
      if (this.samples.push(this.sample()) > KEPT_SAMPLES) this.samples.shift();
      beginPeriod();
    });
  }

  stop(): void {
    this.stopSampling?.();
  }

  /** A sample takes the latest figures that have come, and never waits for a disk or a database. */
  private async measureDisk(): Promise<void> {
    this.disk = await diskUseOf(this.database).catch(() => UNKNOWN);
    this.measuring = null;
  }

  private sample(): HealthSample {
    const { clock, health, metrics } = this.context;
    const { user, system } = process.cpuUsage(this.last.cpu);
    // Over less than a second, one busy moment would look like a full core.
    const elapsedMs = Math.max(1000, clock.now() - this.last.atMs);
    return {
      at: Math.round(clock.date()),
      isWell: Object.keys(health.problems()).length === 0,
      cpuPercent: percentOf((user + system) / 1000 / elapsedMs),
      tickPercent: percentOf(metrics.read("tick_load")),
      memoryBytes: process.memoryUsage.rss(),
      sessions: metrics.read("sessions"),
      connections: metrics.read("connections"),
      ...this.disk,
    };
  }
}

function percentOf(share: number): number {
  return Math.round(share * 1000) / 10;
}
