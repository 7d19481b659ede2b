import type { HeroClass } from "../../shared/content/heroes.ts";
import type { MatchResult, Phase } from "../../shared/protocol/messages.ts";
import type { Command } from "../../shared/rules/commands.ts";
import type { Setup } from "../../shared/rules/mode.ts";
import type { World } from "../../shared/rules/world.ts";
import { newMatchId } from "./tokens.ts";

export interface SessionOptions {
  /** Secret: it holds the seed, and any dungeon. */
  setup: Setup & { seats: number };
  bots: number;
  public: boolean;
  autoStart: boolean;
  tickRate: number;
}

export interface Seat {
  /** Also the id of its hero. */
  id: number;
  name: string;
  class: HeroClass;
  /** Null for a bot's seat. */
  tokenHash: string | null;
  /** Whether a bot is standing in for its player. */
  covered: boolean;
  muted: boolean;
  wins: number;
  points: number;
}

/** All of a session that outlives its server. This is what a checkpoint stores, so a change needs a migration. */
export interface SessionState {
  id: string;
  options: SessionOptions;
  phase: Phase;
  paused: boolean;
  locked: boolean;
  seats: Seat[];
  lastSeatId: number;
  /** Bots fill the match up to this many heroes. */
  fillTo: number;
  hostTokenHash: string;
  hostSeat: number | null;
  matchNumber: number;
  matchId: string;
  /** Null in the lobby. */
  world: World | null;
  /** Commands that wait for the next tick. */
  queued: Command[];
  replay: { bytes: number; complete: boolean };
  result: Omit<MatchResult, "final"> | null;
}

export function newSessionState(id: string, options: SessionOptions, hostTokenHash: string): SessionState {
  return {
    id,
    options,
    phase: "lobby",
    paused: false,
    locked: false,
    seats: [],
    lastSeatId: 0,
    fillTo: options.bots,
    hostTokenHash,
    hostSeat: null,
    matchNumber: 1,
    matchId: newMatchId(),
    world: null,
    queued: [],
    replay: { bytes: 0, complete: true },
    result: null,
  };
}

export function isBot(seat: Seat): boolean {
  return seat.tokenHash === null;
}

export function playersOf(state: SessionState): Seat[] {
  return state.seats.filter((seat) => !isBot(seat));
}

/** A scenario brings its own heroes, so it has no seats. */
export function capacityOf({ options: { setup } }: SessionState): number {
  return setup.scenario ? 0 : setup.seats;
}
