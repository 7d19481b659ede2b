import { restoreWorld } from "../../shared/formats/stored-world.ts";
import { step } from "../../shared/match/step.ts";
import type { Command } from "../../shared/rules/commands.ts";
import type { Context } from "../context.ts";
import type { Lease } from "../session/ports.ts";
import type { SessionState } from "../session/state.ts";
import type { Store } from "./store.ts";

export type TickCommands = [tick: number, commands: readonly Command[]];

/** The stored session cannot be made sense of. Trying again would not help, as it would after a failed query. */
class UnreadableSession extends Error {}

/** Null if the session cannot be read. */
export async function recover(store: Store, { id }: Lease, { log }: Context): Promise<SessionState | null> {
  try {
    return await storedState(store, id);
  } catch (error) {
    if (!(error instanceof UnreadableSession)) throw error;
    log.error({ session: id, err: error }, "session cannot be recovered");
    return null;
  }
}

/** A session as it was at its last stored tick: its checkpoint, played on through the commands since. */
async function storedState(store: Store, id: string): Promise<SessionState> {
  const checkpoint = await store.checkpointOf(id);
  if (!checkpoint) throw new UnreadableSession("It has no checkpoint.");
  const state = reading(() => JSON.parse(checkpoint.state) as SessionState);
  const { world, matchId, phase } = reading(() => ({ ...state, tickRate: state.options.tickRate }));
  if (world) reading(() => restoreWorld(world));
  if (!world || phase !== "playing") return state;
  const chunks = await store.commandsAfter(id, matchId, world.tick);
  reading(() => {
    for (const chunk of chunks) {
      const commandsAt = new Map(JSON.parse(chunk.commands) as TickCommands[]);
      for (let tick = world.tick + 1; tick <= chunk.lastTick; tick++) step(world, commandsAt.get(tick));
      // What was queued at the checkpoint has gone into the tick after it.
      state.queued.length = 0;
    }
  });
  return state;
}

function reading<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new UnreadableSession("Its stored state is damaged.", { cause });
  }
}
