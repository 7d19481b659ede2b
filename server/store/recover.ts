import { step } from "../../shared/match/step.ts";
import type { Context } from "../context.ts";
import type { Lease } from "../session/ports.ts";
import type { SessionState } from "../session/state.ts";
import { type Checkpoint, readCheckpoint, readTickCommands } from "./checkpoint.ts";
import { faultOf, logSetAside } from "./faults.ts";
import type { Store } from "./store.ts";

/** The stored session cannot be made sense of. Trying again would not help, as it would after a failed query. */
export class UnreadableSession extends Error {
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
export async function lastStored(store: Store, id: string): Promise<Checkpoint> {
  const checkpoint = await store.checkpointOf(id);
  const { state, version } = reading(() => readCheckpoint(id, checkpoint));
  const { world, matchId, phase } = state;
  if (!world || phase !== "playing") return { state, version };
  const chunks = await store.commandsAfter(id, matchId, world.tick);
  reading(() => {
    for (const chunk of chunks) {
      const commandsAt = readTickCommands(chunk.commands, version);
      for (let tick = world.tick + 1; tick <= chunk.lastTick && !world.over; tick++) step(world, commandsAt.get(tick));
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
