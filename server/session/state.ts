import type { BotLevel } from "../../shared/content/bot-levels.ts";
import type { HeroClass } from "../../shared/content/heroes.ts";
import type { ModifierName } from "../../shared/content/modifiers.ts";
import { rulesOf } from "../../shared/match/setup.ts";
import { MODES } from "../../shared/modes/index.ts";
import type { Setup } from "../../shared/modes/mode.ts";
import type { CupLength } from "../../shared/protocol/cup.ts";
import type { ChatLine, MatchResult, PersonInfo, Phase } from "../../shared/protocol/messages.ts";
import type { Command } from "../../shared/rules/commands.ts";
import { type Handicap, NO_HANDICAP } from "../../shared/rules/handicaps.ts";
import { type HouseRules, withHouseRules } from "../../shared/rules/house-rules.ts";
import type { Ruleset } from "../../shared/rules/ruleset.ts";
import type { Entrant } from "../../shared/rules/units.ts";
import type { World } from "../../shared/rules/world.ts";
import type { Participant } from "../ladder/sides.ts";
import { CUP_MATCH_TICKS, type CupState, type HandicapState, identityOf, isUnderWay } from "./cup/state.ts";
import type { Moment } from "./options/moment.ts";
import { newMatchId } from "./tokens.ts";

export interface SessionOptions {
  /** Secret: it holds the seed, and any dungeon. */
  setup: Pick<
    Setup,
    "mode" | "objective" | "seed" | "durationTicks" | "map" | "scenario" | "dungeon" | "rooms" | "difficulty"
  > & {
    seats: number;
    teams: number;
    modifiers: ModifierName[];
    ruleset?: HouseRules;
  };
  /** Only in a try. Its matches are then made from this, and the setup only says what they are. */
  moment?: Moment;
  /** What the server offered the setup's map as, if it was one of the server's own. */
  offeredMap?: { name: string; title: string };
  /** The teams that the host asked for. An objective that needs teams has them even where this is 0. */
  chosenTeams: number;
  /** Whether each rematch goes on to the next objective. */
  rotate: boolean;
  /** The cup that the request for these options asked for. The one that is being played is in the session's state. */
  cup?: CupLength;
  bots: number;
  /** For the bots, and for any hero whose player is away. */
  botLevel: BotLevel;
  coverAbsent: boolean;
  public: boolean;
  matchmade: boolean;
  autoStart: boolean;
  /** Whether `autoStart` counts down first. */
  countdown: boolean;
  tickRate: number;
  /** The day whose dungeon this is, or null for any other game. */
  daily: string | null;
}

export type Seat = Readonly<{
  /** Also the id of its hero. */
  id: number;
  name: string;
  class: HeroClass;
  /** From 1, or 0 in a session without teams. */
  team: number;
  /** Asked for during a match, and taken when it ends. */
  nextTeam: number | null;
  /** The number of the first chat line that was said with it on this team. It may not read the team's earlier ones. */
  teamChatFrom: number;
  /** Null for a bot's seat. */
  tokenHash: string | null;
  /** Null for a bot, and for a player who gave no key. */
  keyHash: string | null;
  /** The session's id for the browser that it was last joined from. Null if the client named none. */
  browser: string | null;
  /** When it was taken, in milliseconds since 1970. */
  takenAt: number;
  /** Whether its player has been away for long enough that a bot stands in, if the session allows that. */
  covered: boolean;
  muted: boolean;
  ready: boolean;
  wins: number;
  points: number;
}>;

/** Changed only by `Seating`. */
export interface SeatingState {
  seats: readonly Seat[];
  lastSeatId: number;
  /** Bots fill the match up to this many heroes. */
  fillTo: number;
  locked: boolean;
  /** The id of a match that takes no more players, because one of them would be getting a second life. */
  closedMatch: string | null;
}

/** What a session remembers of somebody, whether they are here or not. */
export type Person = Readonly<
  PersonInfo & {
    wins: number;
    points: number;
    muted: boolean;
    kicked: boolean;
    /** The browsers that they were using when they were muted or kicked. */
    browsers: readonly string[];
  }
>;

/** Changed only by `People`. */
export interface PeopleState {
  people: readonly Person[];
}

/** Changed only by `Chat`. */
export interface ChatState {
  chat: readonly ChatLine[];
  /** How many have been said in all. It numbers the lines. */
  linesSaid: number;
  /** The number of the first line that a newcomer is sent. Earlier ones were said before the session opened to others. */
  chatFrom: number;
  /** Those who were inside at the time, and the number of the first line that each may read. */
  earlyReaders: readonly { reader: string; from: number }[];
  spectatorChat: boolean;
}

export type Waiter = Readonly<PersonInfo & { class: HeroClass }>;

/** Changed only by `WaitingList`. */
export interface WaitingState {
  waiting: readonly Waiter[];
}

/** What opens a session that has a password. */
export interface Guard {
  proofHash: string;
  invitation: string;
}

/** Changed only by `HostRole`. */
export interface HostState {
  /** Of the owner's token. */
  hostTokenHash: string;
  /** What else the role's owner is known by. Null once they have given it up, until somebody else takes it. */
  owner: { seat: number | null; keyHash: string | null } | null;
  /** Null unless the role is lent. */
  standInTokenHash: string | null;
  /** That of the present host, owner or not. Null if the host watches, or has not come. */
  hostSeat: number | null;
}

/** Changed only by `Series`. */
export interface SeriesState {
  options: SessionOptions;
  guard: Guard | null;
  /** Whether it has ever been public. Its code is then no secret. */
  wasListed: boolean;
  phase: Phase;
  /** Whether the lobby is in its last seconds. */
  countingDown: boolean;
  paused: boolean;
  matchNumber: number;
  matchId: string;
  /** Null in the lobby. */
  world: World | null;
  /** How much of this match is stored. It starts anew with each match, and the recorder keeps it up. */
  replay: { bytes: number; complete: boolean };
  result: Pick<MatchResult, "matchId" | "standings" | "unrated"> | null;
}

/** Changed only by `Participants`. */
export interface ParticipantsState {
  participants: Participant[];
  /** How many of the match's ticks they have been counted for. */
  countedTicks: number;
  /** Whether the host has added any characters to the match. */
  hadCharacters: boolean;
  /** In the day's dungeon, the most of each that have been in the match at one time. */
  party: { people: number; bots: number };
}

/** Changed only by `CommandQueue`. */
export interface QueueState {
  /** Commands that wait for the next tick. */
  queued: Command[];
}

/** All of a session that outlives its server. A checkpoint stores it, so a change needs a step in store/upgrades.ts. */
export type SessionState = Readonly<
  {
    id: string;
    /** Stands for its creator's address. Its replays count against that address's share of the disk. */
    payer: string;
  } & SeatingState &
    PeopleState &
    ChatState &
    WaitingState &
    HostState &
    SeriesState &
    ParticipantsState &
    CupState &
    HandicapState &
    QueueState
>;

/** The state as one service has it: its own fields can be changed, and the rest only read. */
export type Owning<Fields> = Omit<SessionState, keyof Fields> & Fields;

export function newSessionState(
  { id, payer }: Pick<SessionState, "id" | "payer">,
  options: SessionOptions,
  hostTokenHash: string,
  guard: Guard | null,
): SessionState {
  return {
    id,
    payer,
    options,
    phase: "lobby",
    countingDown: false,
    paused: false,
    guard,
    wasListed: options.public,
    locked: false,
    closedMatch: null,
    people: [],
    chat: [],
    linesSaid: 0,
    chatFrom: 0,
    earlyReaders: [],
    spectatorChat: true,
    waiting: [],
    seats: [],
    lastSeatId: 0,
    fillTo: options.bots,
    hostTokenHash,
    owner: { seat: null, keyHash: null },
    standInTokenHash: null,
    hostSeat: null,
    matchNumber: 1,
    matchId: newMatchId(),
    world: null,
    participants: [],
    countedTicks: 0,
    hadCharacters: false,
    party: { people: 0, bots: 0 },
    cup: null,
    handicaps: [],
    queued: [],
    replay: { bytes: 0, complete: true },
    result: null,
  };
}

export function isBot(seat: Pick<Seat, "tokenHash">): boolean {
  return seat.tokenHash === null;
}

export function isClosed({ phase, closedMatch, matchId }: SessionState): boolean {
  return phase === "playing" && closedMatch === matchId;
}

export function entrantOf(seat: Seat, state: SessionState): Entrant {
  const { id, name, team } = seat;
  const { botLevel, coverAbsent } = state.options;
  const bot = isBot(seat) || (seat.covered && coverAbsent);
  const player = seat.keyHash ?? undefined;
  return { id, name, class: seat.class, bot, botLevel, team: team || undefined, player, ...handicapOf(seat, state) };
}

/**
 * The host's handicap for a seat, or else the cup's, as a field that is left out if there is none. A match that began
 * without any takes none, or a latecomer could keep it from being rated.
 */
export function handicapOf({ keyHash, name }: Seat, state: SessionState): { handicap?: Handicap } {
  const { options, phase, world, handicaps, cup } = state;
  const takesAny = !options.matchmade && MODES[options.setup.mode].takes.includes("handicaps");
  if (!takesAny || (phase === "playing" && !world?.hasHandicaps)) return {};
  const isOwn = ({ identity }: { identity: string }): boolean => identity === identityOf(keyHash, name);
  const byTable = isUnderWay(cup) && cup.handicaps ? cup.competitors : [];
  const { handicap = NO_HANDICAP } = handicaps.find(isOwn) ?? byTable.find(isOwn) ?? {};
  return handicap === NO_HANDICAP ? {} : { handicap };
}

/** The length of the session's matches, or null for no limit. */
export function durationOf({ options: { setup, moment }, cup }: SessionState): number | null {
  if (moment) return setup.durationTicks ?? null;
  const usual = setup.durationTicks ?? MODES[setup.mode].defaults.durationTicks;
  return isUnderWay(cup) ? Math.min(usual ?? CUP_MATCH_TICKS, CUP_MATCH_TICKS) : usual;
}

export function playersOf(state: SessionState): Seat[] {
  return state.seats.filter((seat) => !isBot(seat));
}

/** The seats whose names nobody else may have. In a try the bots have the names of people, who may well come. */
export function namedSeats(state: SessionState): readonly Seat[] {
  return state.options.moment ? playersOf(state) : state.seats;
}

/** The same, but for that of this key. A player may use their own name on a second screen. */
export function seatsBeside(state: SessionState, keyHash: string | null): Seat[] {
  return namedSeats(state).filter((seat) => keyHash === null || seat.keyHash !== keyHash);
}

/** A scenario brings its own heroes, so it has no seats. */
export function capacityOf({ options: { setup } }: SessionState): number {
  return setup.scenario ? 0 : setup.seats;
}

/** Only a cache: the rules are asked for at every seat that is filled, and each modifier is a file to read. */
const COMING_RULES = new WeakMap<SessionOptions, Ruleset>();

/** The rules of the match that viewers see. After an upgrade they may be older than those of the session's next. */
export function rulesIn({ world, options }: SessionState): Ruleset {
  if (world) return world.rules;
  if (options.moment) return options.moment.world.rules;
  const rules = COMING_RULES.get(options) ?? rulesFor(options.setup);
  COMING_RULES.set(options, rules);
  return rules;
}

function rulesFor({ mode, objective, modifiers, ruleset }: SessionOptions["setup"]): Ruleset {
  const standard = rulesOf({ mode, objective, modifiers });
  // House rules were checked when they were uploaded. Checking is slow, so it is not done again.
  return ruleset ? withHouseRules(standard, ruleset) : standard;
}
