import { inspect } from "node:util";
import type { Logger } from "pino";
import type { Command } from "../../shared/rules/commands.ts";
import type { FaultRow } from "./schema.ts";
import type { Store } from "./store.ts";

export function faultOf(id: string, date: number, error: unknown, queued: readonly Command[]): FaultRow {
  // PostgreSQL refuses text with a NUL in it, and would then refuse every write that this one is batched with.
  const cause = inspect(error).replaceAll("\0", "");
  return { session_id: id, set_aside_at: Math.round(date), cause, commands: JSON.stringify(queued) };
}

/** Tells the operator where a session that was set aside now is, and what to do with it. */
export function logSetAside(log: Logger, store: Store, id: string): void {
  const where = `the tables checkpoints, parts, chunks and faults of ${store.place}`;
  log.error(
    { session: id, where, command: `tilefray reproduce ${id}` },
    "session set aside, with its checkpoint and commands",
  );
}
