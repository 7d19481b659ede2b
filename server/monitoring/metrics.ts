import { Counter, Gauge, Histogram, Registry } from "prom-client";

/** Counted on every write to a socket, where a plain number is far cheaper than a Prometheus counter. */
export interface Traffic {
  bytesSent: number;
}

export type DropReason = "silent" | "slow" | "flood" | "bad-frame" | "no-greeting";

const SECONDS = [0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1];

export class Metrics {
  readonly registry = new Registry();
  readonly traffic: Traffic = { bytesSent: 0 };
  readonly tickSeconds = this.timings("tick_duration_seconds", "Time to play one tick of a session and send it");
  readonly latenessSeconds = this.timings("tick_lateness_seconds", "Time from when a tick was due to its last write");
  readonly droppedClients = new Counter({
    name: "tilefray_dropped_clients_total",
    help: "Sockets that the server gave up on",
    labelNames: ["reason"],
    registers: [this.registry],
  });

  private readonly gauges = new Map<string, () => number>();

  constructor() {
    this.counter("sent_bytes_total", "Bytes written to sockets", () => this.traffic.bytesSent);
  }

  /** A total that its owner keeps, and that is read only when Prometheus asks. */
  counter(name: string, help: string, read: () => number): void {
    new Counter({
      name: `tilefray_${name}`,
      help,
      registers: [this.registry],
      collect() {
        this.reset();
        this.inc(read());
      },
    });
  }

  /** A figure that is read only when Prometheus asks. */
  gauge(name: string, help: string, read: () => number): void {
    this.gauges.set(name, read);
    new Gauge({
      name: `tilefray_${name}`,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }

  /** A gauge's present figure, for the operator's console. */
  read(name: string): number {
    return this.gauges.get(name)?.() ?? 0;
  }

  private timings(name: string, help: string): Histogram {
    return new Histogram({ name: `tilefray_${name}`, help, buckets: SECONDS, registers: [this.registry] });
  }
}
