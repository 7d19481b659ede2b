import { botCommands } from "../../shared/match/bots.ts";
import { createWorldWith } from "../../shared/match/create.ts";
import { withFilesRead } from "../../shared/match/setup.ts";
import { step } from "../../shared/match/step.ts";
import { nextView, viewOf } from "../../shared/match/view.ts";
import { encodeSnapshot, encodeTick } from "../../shared/protocol/encode.ts";
import type { Command } from "../../shared/rules/commands.ts";
import type { GameEvent } from "../../shared/rules/events.ts";
import { diceFromSeed } from "../../shared/rules/random.ts";
import { halt } from "../../shared/rules/units.ts";
import type { View } from "../../shared/rules/view.ts";
import { findById, type Unit, type World } from "../../shared/rules/world.ts";
import { type Moment, worldOf } from "./options/moment.ts";
import { diffFrame, type EncodedFrame, Sides, snapshotFrame } from "./sides.ts";
import { durationOf, entrantOf, type SessionState } from "./state.ts";

/** Large audiences get two diffs in one write, but below this tick rate the delay would show as a stutter. */
const MIN_TICK_RATE_TO_WAIT = 10;

/** One tick, played. */
interface Played {
  /** They include the bots', so recovery needs no bots. */
  commands: Command[];
  events: GameEvent[];
  frame: EncodedFrame;
  /** The diff of the whole view, for the replay. No viewer may be sent it. */
  recorded: Uint8Array;
}

/** A world, and the frames that show it. */
export class Match {
  readonly world: World;
  private sides: Sides;
  private readonly diffsMayWait: boolean;
  private lastSnapshot: EncodedFrame | null = null;

  constructor(world: World, tickRate: number) {
    this.world = world;
    this.sides = new Sides(viewOf(world));
    this.diffsMayWait = tickRate >= MIN_TICK_RATE_TO_WAIT;
  }

  /** The whole view, hidden heroes and all. Viewers get only the frames. */
  get view(): View {
    return this.sides.whole;
  }

  /** Cached until the next tick, so that a crowd of newcomers shares one encoding. */
  snapshot(): EncodedFrame {
    this.lastSnapshot ??= snapshotFrame(this.sides);
    return this.lastSnapshot;
  }

  /** A snapshot of the whole view, for the replay. */
  recordedSnapshot(): Uint8Array {
    return this.sides.hidesNothing ? this.snapshot().bytes : encodeSnapshot(this.view);
  }

  advance(queued: readonly Command[]): Played {
    const before = this.sides;
    // The queue comes last, so a player who has just come back overrules the bot that covered for them.
    const commands = botCommands(before.whole).concat(queued);
    const events = step(this.world, commands);
    const view = nextView(before.whole, this.world);
    this.sides = new Sides(view);
    this.lastSnapshot = null;
    const frame = diffFrame(before, this.sides, events, this.diffsMayWait && !this.world.over);
    const isWhole = before.hidesNothing && this.sides.hidesNothing;
    return { commands, events, frame, recorded: isWhole ? frame.bytes : encodeTick(before.whole, view, events) };
  }
}

/** The session's next match, at tick 0. Each rematch takes the next seed, and so a new map, but for the day's dungeon. */
export function dealMatch(state: SessionState): Match {
  const { options, seats, matchNumber } = state;
  if (options.moment) return new Match(dealTry(state, options.moment), options.tickRate);
  const seed = options.setup.seed + (options.daily === null ? matchNumber - 1 : 0);
  const heroes = seats.map((seat) => entrantOf(seat, state));
  // A map's rows were checked when they were uploaded, which takes longer than all the rest.
  const world = createWorldWith({ ...options.setup, seed, heroes, durationTicks: durationOf(state) }, (setup) =>
    Array.isArray(setup.map) ? setup : withFilesRead(setup),
  );
  return new Match(world, options.tickRate);
}

/** Every try has the same seed, so that only the players' orders differ. */
function dealTry(state: SessionState, moment: Moment): World {
  const world = worldOf(moment);
  Object.assign(world, diceFromSeed(state.options.setup.seed));
  world.endsAt = durationOf(state);
  for (const seat of state.seats) {
    const hero = findById(world.units, seat.id) as Unit;
    const { bot = false } = entrantOf(seat, state);
    // Only a bot goes on with its walk. Nobody holds the keys that a player held then.
    if (!bot || !hero.bot) halt(hero);
    Object.assign(hero, { name: seat.name, bot });
  }
  return world;
}
