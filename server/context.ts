import type { Logger } from "pino";
import type { Clock } from "./clock.ts";
import type { Health } from "./health.ts";
import type { Limits } from "./limits.ts";
import type { Metrics } from "./metrics.ts";
import type { Pacer } from "./pacer.ts";

/** What every part of one server shares. Nothing lives at module level, so a process can hold several servers. */
export interface Context {
  clock: Clock;
  log: Logger;
  limits: Limits;
  metrics: Metrics;
  health: Health;
  pacer: Pacer;
}
