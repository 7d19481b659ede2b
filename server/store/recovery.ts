// Bringing a session back from the store, setting aside one that cannot come back, and repeating its fault.

import { inspect } from "node:util";
import type { Logger } from "pino";
import { step } from "../../shared/match/step.ts";
import { standingsOf } from "../../shared/modes/standings.ts";
import type { Command } from "../../shared/rules/commands.ts";
import type { Context } from "../context.ts";
import type { SessionRegistry } from "../running/registry.ts";
import { tallyTick } from "../session/cup/tally.ts";
import { dealMatch, Match } from "../session/match.ts";
import type { Lease, Ownership } from "../session/ports.ts";
import type { SessionState } from "../session/state.ts";
import { type Checkpoint, readCheckpoint, readCommands, readTickCommands } from "./checkpoint.ts";
import type { FaultRow } from "./schema.ts";
import type { Store } from "./store.ts";

/** The stored session cannot be made sense of. Trying again would not help, as it would after a failed query. */
class UnreadableSession extends Error {
  override name = "UnreadableSession";
}

/** The session that a lease is for. One that cannot be read is set aside, and gives null. */
export async function recover(store: Store, lease: Lease, { log, clock }: Context): Promise<SessionState | null> {
  const { id } = lease;
  try {
    return (await lastStored(store, id)).state;
  } catch (error) {
    if (!(error instanceof UnreadableSession)) throw error;
    log.error({ session: id, err: error }, "session cannot be recovered");
    const nothing = { isNew: false, isPublic: false, summary: null, checkpoint: null, chunks: [], results: [] };
    const fault = faultOf(id, clock.date(), error.cause, []);
    const refused = await store.write([{ ...lease, ...nothing, ended: true, fault }]);
    if (!refused.has(id)) logSetAside(log, store, id);
    return null;
  }
}

/** A session as it was at its last stored tick: its checkpoint, played on through the commands since. */
async function lastStored(store: Store, id: string): Promise<Checkpoint> {
  const checkpoint = await store.checkpointOf(id);
  const { state, version } = reading(() => readCheckpoint(id, checkpoint));
  const { world, matchId, phase } = state;
  if (!world || phase !== "playing") return { state, version };
  const chunks = await store.commandsAfter(id, matchId, world.tick);
  reading(() => {
    for (const chunk of chunks) {
      const commandsAt = readTickCommands(chunk.commands, version);
      for (let tick = world.tick + 1; tick <= chunk.lastTick && !world.over; tick++) {
        tallyTick(state.cup, world, step(world, commandsAt.get(tick)));
      }
    }
  });
  // What was queued at the checkpoint has gone into the tick after it.
  return { state: chunks.length > 0 ? { ...state, queued: [] } : state, version };
}

function reading<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new UnreadableSession("The stored session cannot be read", { cause });
  }
}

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

/** `stage` says what was being done last. */
export type Reproduction = { stage: string } & ({ repeats: true; error: unknown } | { repeats: false });

/** Does again what a session did last: its stored ticks, and then the next one, with its bots, its view and its diff. */
export async function reproduce(store: Store, fault: FaultRow): Promise<Reproduction> {
  let stage = "reading the checkpoint and playing the stored ticks";
  try {
    const { state, version } = await lastStored(store, fault.session_id);
    const { world, options, matchNumber } = state;
    if (world) {
      stage = `playing tick ${world.over ? world.tick : world.tick + 1}`;
      const match = new Match(world, options.tickRate);
      match.snapshot();
      if (!world.over) match.advance(readCommands(fault.commands, version));
      standingsOf(match.view);
    }
    if (state.phase !== "playing") {
      stage = "dealing the next match";
      dealMatch({ ...state, matchNumber: world ? matchNumber + 1 : matchNumber }).snapshot();
    }
    return { stage, repeats: false };
  } catch (error) {
    return { stage, repeats: true, error: error instanceof UnreadableSession ? error.cause : error };
  }
}

/** Ownership on SQLite, where the lock on the data folder keeps every other server out. No lease needs renewing. */
export class SoleOwner implements Ownership {
  readonly mayRun = true;
  readonly isInDoubt = false;
  readonly isRecovering = false;
  private readonly context: Context;
  private readonly store: Store;

  constructor(context: Context, store: Store) {
    this.context = context;
    this.store = store;
  }

  /** Recovers every stored session. */
  async start(sessions: SessionRegistry): Promise<void> {
    for (const lease of await this.store.claimAll()) {
      const state = await recover(this.store, lease, this.context);
      if (state) sessions.adopt(lease, state);
    }
  }

  postpone(act: () => void): void {
    act();
  }

  async stop(): Promise<void> {}
}
