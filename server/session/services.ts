// Builds a session's services, each with just those that it uses. Only `Session` sees them all. Each field of the state
// is changed by one service, which state.ts names, and the others only read it.

import type { Logger } from "pino";
import type { Clock } from "../clock.ts";
import type { Limits } from "../limits.ts";
import { Announcer } from "./announcer.ts";
import { Chat } from "./chat.ts";
import { Cups } from "./cup/cups.ts";
import { Handicaps } from "./cup/handicaps.ts";
import { infoOf, summaryOf } from "./describe.ts";
import { AddedCharacters } from "./host/characters.ts";
import { Configuration } from "./host/configuration.ts";
import { HostControls } from "./host/controls.ts";
import { Moderation } from "./host/moderation.ts";
import { HostRole } from "./host/role.ts";
import type { NameFilter } from "./name-filter.ts";
import type { OfferingSource } from "./options/offered.ts";
import type { BanList, Outlet, Ratings, Recorder, ReportDesk } from "./ports.ts";
import { Renaming } from "./renaming.ts";
import { Reporting } from "./reporting.ts";
import { Admissions } from "./seats/admission.ts";
import { SessionBans } from "./seats/bans.ts";
import { Departures } from "./seats/departures.ts";
import { Greetings } from "./seats/greetings.ts";
import { People } from "./seats/people.ts";
import { Presence } from "./seats/presence.ts";
import { Seating } from "./seats/seating.ts";
import { Shuffle } from "./seats/shuffle.ts";
import { Visitors } from "./seats/visitors.ts";
import { WaitingList } from "./seats/waiting-list.ts";
import { CommandQueue } from "./series/command-queue.ts";
import { Participants } from "./series/participants.ts";
import { Series } from "./series/series.ts";
import { Signals } from "./signals.ts";
import type { SessionOptions, SessionState } from "./state.ts";

/** What a session needs from the node that runs it. */
export interface SessionDeps {
  clock: Clock;
  log: Logger;
  outlet: Outlet;
  recorder: Recorder;
  limits: Limits;
  ratings: Ratings;
  banList: BanList;
  names: NameFilter;
  catalog: OfferingSource;
  reports: ReportDesk;
  /** Throws a `Refusal` if the node cannot hold the session with these options. */
  requireRoom(options: SessionOptions): void;
  /** Does something once the session is stored as it is now, or the store has failed or taken too long. */
  whenStored(act: () => void): void;
}

export interface SessionServices {
  announcer: Announcer;
  presence: Presence;
  greetings: Greetings;
  admissions: Admissions;
  departures: Departures;
  visitors: Visitors;
  bans: SessionBans;
  renaming: Renaming;
  seating: Seating;
  waiting: WaitingList;
  shuffle: Shuffle;
  host: HostRole;
  controls: HostControls;
  chat: Chat;
  signals: Signals;
  reporting: Reporting;
  series: Series;
  cups: Cups;
}

export function createServices(state: SessionState, deps: SessionDeps): SessionServices {
  const { clock, log, limits, outlet, recorder, ratings, names, requireRoom, whenStored } = deps;
  const presence = new Presence(clock.now());
  const queue = new CommandQueue(state);
  const announcer = new Announcer(state, {
    clock,
    outlet,
    recorder,
    presence,
    whenStored,
    describe: () => infoOf(state, { presence, people, series }, cups.info),
    summarise: () => summaryOf(state, presence, series),
    snapshot: () => series.match.snapshot(),
  });
  const seating = new Seating(state, {
    clock,
    queue,
    announcer,
    heroesChanged: () => series.heroesChanged(),
    playerSeated: () => series.playerSeated(),
  });
  const participants = new Participants(state, clock, ratings.isOn);
  const people: People = new People(state, announcer);
  const visitors = new Visitors(state, { clock, presence, people });
  const players = { seating, people, participants, cups: () => cups };
  const series: Series = new Series(state, { ...players, clock, log, limits, recorder, queue, announcer });
  const cups: Cups = new Cups(state, { limits, catalog: deps.catalog, announcer, seating, series });
  const handicaps = new Handicaps(state, { announcer, series, cups });
  const host = new HostRole(state, { clock, outlet, presence, announcer });
  const chat = new Chat(state, { clock, limits, outlet, recorder, presence, people, host, announcer });
  const signals = new Signals(state, { clock, outlet, presence, people, series });
  const reporting = new Reporting(state, { outlet, reports: deps.reports, people, visitors, chat, series });
  const waiting = new WaitingList(state, { outlet, presence, seating, announcer, names });
  const shuffle = new Shuffle(state, { log, ratings, seating });

  const seats = { presence, people, seating, waiting, host };
  const departures = new Departures(state, { ...seats, clock, log, outlet, announcer, visitors });
  const bans = new SessionBans(state, { banList: deps.banList, presence, visitors, departures });
  const moderation = new Moderation(state, { ...seats, departures, participants });
  const admissions = new Admissions(state, { ...seats, clock, log, announcer, departures, moderation, names });
  const renaming = new Renaming(state, { names, presence, visitors, series });
  const greetings = new Greetings({ clock, presence, seating });

  const game = { announcer, seating, series, cups, chat, moderation };
  const configuration = new Configuration(state, { ...game, clock, limits, people, names, requireRoom });
  const characters = new AddedCharacters(state, { announcer, queue, participants, series, names });
  const controls = new HostControls(state, { ...game, outlet, shuffle, host, configuration, characters, handicaps });
  return {
    announcer,
    presence,
    greetings,
    admissions,
    departures,
    visitors,
    bans,
    renaming,
    seating,
    waiting,
    shuffle,
    host,
    controls,
    chat,
    signals,
    reporting,
    series,
    cups,
  };
}
