import { standingsOf } from "../../shared/modes/standings.ts";
import { dealMatch, Match } from "../session/match.ts";
import { readCommands } from "./checkpoint.ts";
import { lastStored, UnreadableSession } from "./recover.ts";
import type { FaultRow } from "./schema.ts";
import type { Store } from "./store.ts";

/** `stage` says what was being done last. */
export type Outcome = { stage: string } & ({ repeats: true; error: unknown } | { repeats: false });

/** Does again what a session did last: its stored ticks, and then the next one, with its bots, its view and its diff. */
export async function reproduce(store: Store, fault: FaultRow): Promise<Outcome> {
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
