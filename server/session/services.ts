import type { Logger } from "pino";
import type { Clock } from "../clock.ts";
import type { Limits } from "../limits.ts";
import { Announcer } from "./announcer.ts";
import { Chat } from "./chat.ts";
import { infoOf, summaryOf } from "./describe.ts";
import { Configuration } from "./host/configuration.ts";
import { HostRole } from "./host/role.ts";
import type { Outlet, Ratings, Recorder } from "./ports.ts";
import { People } from "./seats/people.ts";
import { Presence } from "./seats/presence.ts";
import { Seating } from "./seats/seating.ts";
import { Shuffle } from "./seats/shuffle.ts";
import { WaitingList } from "./seats/waiting-list.ts";
import { CommandQueue } from "./series/command-queue.ts";
import { Turnout } from "./series/participants.ts";
import { Series } from "./series/series.ts";
import type { SessionOptions, SessionState } from "./state.ts";

export interface Surroundings {
  clock: Clock;
  log: Logger;
  outlet: Outlet;
  recorder: Recorder;
  limits: Limits;
  ratings: Ratings;
  /** Throws `NoRoom` if the node cannot hold the session with these options. */
  requireRoom(options: SessionOptions): void;
  /** Does something once the session is stored as it is now, or the store has failed or taken too long. */
  whenStored(act: () => void): void;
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
  turnout: Turnout;
  announcer: Announcer;
  people: People;
  chat: Chat;
  waiting: WaitingList;
  shuffle: Shuffle;
  configuration: Configuration;
}>;

export function assemble(state: SessionState, surroundings: Surroundings): Parts {
  const { clock, log, limits, outlet, recorder, ratings, requireRoom, whenStored } = surroundings;
  const presence = new Presence(clock.now());
  const queue = new CommandQueue(state);
  const announcer = new Announcer(state, {
    clock,
    outlet,
    recorder,
    presence,
    whenStored,
    describe: () => infoOf(state, presence, series),
    summarise: () => summaryOf(state, presence, series),
    snapshot: () => series.match.snapshot(),
  });
  const seating = new Seating(state, { clock, queue, announcer, heroesChanged: () => series.heroesChanged() });
  const turnout = new Turnout(state, clock, ratings.isOn);
  const people = new People(state, announcer);
  const series: Series = new Series(state, { clock, log, recorder, queue, seating, people, turnout, announcer });
  const host = new HostRole(state, { clock, outlet, presence, announcer });
  const chat = new Chat(state, { clock, limits, outlet, recorder, presence, people, host, announcer });
  const waiting = new WaitingList(state, { outlet, presence, seating, announcer });
  const shuffle = new Shuffle(state, { log, ratings, seating });
  const configuration = new Configuration(state, { clock, limits, seating, series, announcer, requireRoom });
  return {
    clock,
    log,
    outlet,
    state,
    presence,
    queue,
    seating,
    host,
    series,
    turnout,
    announcer,
    people,
    chat,
    waiting,
    shuffle,
    configuration,
  };
}
