import type { Logger } from "pino";
import type { Clock } from "./clock.ts";
import type { Pacer } from "./fairness/pacer.ts";
import type { Limits } from "./limits.ts";
import type { Health } from "./monitoring/health.ts";
import type { Metrics } from "./monitoring/metrics.ts";

/** What every part of one server shares. Nothing lives at module level, so a process can hold several servers. */
export interface Context {
  clock: Clock;
  log: Logger;
  limits: Limits;
  metrics: Metrics;
  health: Health;
  pacer: Pacer;
}
