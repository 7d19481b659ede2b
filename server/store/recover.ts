import type { Command } from "../../shared/rules/commands.ts";
import { step } from "../../shared/rules/step.ts";
import { RULES_VERSION } from "../../shared/rules/world.ts";
import type { SessionState } from "../session/state.ts";
import type { Store } from "./store.ts";
import type { SessionWrite } from "./write.ts";

export type TickCommands = [tick: number, commands: readonly Command[]];

export interface Recovered {
  state: SessionState;
  cut: SessionWrite["cut"];
}

/** The stored session cannot be made sense of. Trying again would not help, as it would after a failed query. */
export class UnreadableSession extends Error {}

/** A session as it was at its last stored tick: its checkpoint, played on through the commands since. */
export async function recover(store: Store, id: string): Promise<Recovered> {
  const checkpoint = await store.checkpointOf(id);
  if (!checkpoint) throw new UnreadableSession("It has no checkpoint.");
  const state = reading(() => JSON.parse(checkpoint.state) as SessionState);
  const { world, matchId, phase } = reading(() => ({ ...state }));
  if (!world || phase !== "playing") return { state, cut: null };
  // Under other rules the same commands would make another match than the one that the stored frames show.
  if (checkpoint.rulesVersion !== RULES_VERSION) return { state, cut: { matchId, tick: world.tick } };
  const chunks = await store.commandsAfter(id, matchId, world.tick);
  reading(() => {
    for (const chunk of chunks) {
      const commandsAt = new Map(JSON.parse(chunk.commands) as TickCommands[]);
      for (let tick = world.tick + 1; tick <= chunk.lastTick; tick++) step(world, commandsAt.get(tick));
      // What was queued at the checkpoint has gone into the tick after it.
      state.queued = [];
    }
  });
  return { state, cut: null };
}

export function reading<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new UnreadableSession("Its stored state is damaged.", { cause });
  }
}
