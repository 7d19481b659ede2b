import type { Logger } from "pino";
import { causeOf } from "../../shared/errors.ts";

export type Component = "store" | "database" | "lease" | "redis";

/** What is wrong with the server now. The log gets one line when a component fails, and one when it works again. */
export class Health {
  private readonly faults = new Map<Component, string>();
  private readonly log: Logger;

  constructor(log: Logger) {
    this.log = log;
  }

  failing(part: Component, error: unknown): void {
    if (!this.faults.has(part)) this.log.error({ part, err: error }, `${part} is failing`);
    this.faults.set(part, causeOf(error));
  }

  working(part: Component): void {
    if (this.faults.delete(part)) this.log.info({ part }, `${part} works again`);
  }

  problems(): Partial<Record<Component, string>> {
    return Object.fromEntries(this.faults);
  }
}
