import { botCommands } from "../../shared/match/bots.ts";
import { createWorldWith } from "../../shared/match/create.ts";
import { nextView } from "../../shared/match/next-view.ts";
import { withFilesRead } from "../../shared/match/setup.ts";
import { step } from "../../shared/match/step.ts";
import { viewOf } from "../../shared/match/view.ts";
import { type Frame, snapshotOf } from "../../shared/protocol/diff.ts";
import { encodeDiff, encodeSnapshot } from "../../shared/protocol/encode.ts";
import type { Command } from "../../shared/rules/commands.ts";
import type { View } from "../../shared/rules/view.ts";
import type { World } from "../../shared/rules/world.ts";
import { entrantOf, type SessionState } from "./state.ts";

/** Large audiences get two diffs in one write, but below this tick rate the delay would show as a stutter. */
const MIN_TICK_RATE_TO_WAIT = 10;

/** A frame as one side sees it. */
export interface SideFrame {
  bytes: Uint8Array;
  /** Made only if a viewer wants it. */
  json(): string;
}

/** The spectators' frame, encoded once for everybody who knows no more than they do. */
export interface EncodedFrame extends SideFrame {
  /** Whether a large audience may get it together with the next one. */
  mayWait: boolean;
  /** The frame for this hero's player. It is this very one, unless the hero's side knows more. */
  seenBy(hero: number): SideFrame;
}

/** A world, and the frames that show it. */
export class Match {
  readonly world: World;
  view: View;
  private readonly diffsMayWait: boolean;
  private lastSnapshot: EncodedFrame | null = null;

  constructor(world: World, tickRate: number) {
    this.world = world;
    this.view = viewOf(world);
    this.diffsMayWait = tickRate >= MIN_TICK_RATE_TO_WAIT;
  }

  /** Cached until the next tick, so that a crowd of newcomers shares one encoding. */
  snapshot(): EncodedFrame {
    this.lastSnapshot ??= encoded(snapshotOf(this.view), encodeSnapshot(this.view), false);
    return this.lastSnapshot;
  }

  /** Plays one tick. The commands that it returns include the bots', so recovery needs no bots. */
  advance(queued: readonly Command[]): { commands: Command[]; frame: EncodedFrame } {
    const before = this.view;
    // The queue comes last, so a player who has just come back overrules the bot that covered for them.
    const commands = botCommands(before).concat(queued);
    const events = step(this.world, commands);
    const { view, diff } = nextView(before, this.world, events);
    this.view = view;
    this.lastSnapshot = null;
    const mayWait = this.diffsMayWait && !this.world.over;
    return { commands, frame: encoded(diff, encodeDiff(before, diff), mayWait) };
  }
}

function encoded(frame: Frame, bytes: Uint8Array, mayWait: boolean): EncodedFrame {
  let text: string | undefined;
  const whole: EncodedFrame = { bytes, mayWait, json: () => (text ??= JSON.stringify(frame)), seenBy: () => whole };
  return whole;
}

/** The session's next match, at tick 0. Each rematch takes the next seed, and so a new map, but for the day's dungeon. */
export function dealMatch({ options, seats, matchNumber }: SessionState): Match {
  const seed = options.setup.seed + (options.daily === null ? matchNumber - 1 : 0);
  const heroes = seats.map((seat) => entrantOf(seat, options));
  // A map's rows were checked when they were uploaded, which takes longer than all the rest.
  const world = createWorldWith({ ...options.setup, seed, heroes }, (setup) =>
    Array.isArray(setup.map) ? setup : withFilesRead(setup),
  );
  return new Match(world, options.tickRate);
}
