import type { Logger } from "pino";
import type { Clock } from "../clock.ts";
import { Announcer } from "./announcer.ts";
import { CommandQueue } from "./command-queue.ts";
import { infoOf } from "./describe.ts";
import { HostRole } from "./host-role.ts";
import type { Outlet, Recorder } from "./ports.ts";
import { Presence } from "./presence.ts";
import { Seating } from "./seating.ts";
import { Series } from "./series.ts";
import type { SessionState } from "./state.ts";

export interface Surroundings {
  clock: Clock;
  log: Logger;
  outlet: Outlet;
  recorder: Recorder;
}

/** What a session's handlers work with. They read the state, and change it only by asking the part that owns it. */
export type Parts = Readonly<{
  clock: Clock;
  log: Logger;
  outlet: Outlet;
  state: SessionState;
  presence: Presence;
  queue: CommandQueue;
  seating: Seating;
  host: HostRole;
  series: Series;
  announcer: Announcer;
}>;

export function assemble(state: SessionState, { clock, log, outlet, recorder }: Surroundings): Parts {
  const presence = new Presence(clock.now());
  const queue = new CommandQueue(state);
  const announcer = new Announcer(state, {
    clock,
    outlet,
    recorder,
    presence,
    describe: () => infoOf(state, presence, series),
    snapshot: () => series.match.snapshot(),
  });
  const seating = new Seating(state, { queue, announcer, heroesChanged: () => series.heroesChanged() });
  const series: Series = new Series(state, { clock, log, recorder, queue, seating, announcer });
  const host = new HostRole(state, { clock, outlet, presence, announcer });
  return { clock, log, outlet, state, presence, queue, seating, host, series, announcer };
}
