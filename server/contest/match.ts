import { setImmediate } from "node:timers/promises";
import {
  type Cursor,
  FramePacker,
  type Moment,
  momentOf,
  readRecorded,
  writeReplay,
} from "../../shared/formats/replay.ts";
import { botCommands } from "../../shared/match/bots.ts";
import { step } from "../../shared/match/step.ts";
import { nextView, viewOf } from "../../shared/match/view.ts";
import { MODES } from "../../shared/modes/index.ts";
import { type Standing, standingsOf } from "../../shared/modes/standings.ts";
import { encodeSnapshot, encodeTick } from "../../shared/protocol/encode.ts";
import { gameOf } from "../../shared/protocol/summary.ts";
import type { Command } from "../../shared/rules/commands.ts";
import type { World } from "../../shared/rules/world.ts";
import type { Launch } from "./launch.ts";
import { Notebook } from "./notebook.ts";
import { type Fault, Player, type TimeLimits } from "./player.ts";
import { type PointSources, PointTally } from "./point-sources.ts";
import { turnsBySide } from "./turns.ts";

/** All that a worker needs to play a match. */
export interface Job {
  id: string;
  /** As the match begins. Given a setup, each worker would first have to load the readers of every kind of file. */
  world: World;
  /** The heroes that programs play. The rest are the built-in bots'. */
  programs: { hero: number; command: Launch }[];
  limits: TimeLimits;
  isRecorded: boolean;
  /** Whether `setClass` does nothing, so that every hero keeps the class that the draw gave it. */
  isClassHeld?: boolean;
}

export interface Outcome {
  ticks: number;
  standings: Standing[];
  sources: PointSources[];
  faults: Fault[];
  recording: { replay: Uint8Array; logs: { hero: number; bytes: Uint8Array }[] } | null;
}

/** Plays in lockstep: no tick is played until every program has answered, so the clock has no say in the result. */
export async function playMatch(job: Job): Promise<Outcome> {
  const { id, world, programs, limits, isRecorded } = job;
  const tally = new PointTally(world);
  const frames = isRecorded ? new FramePacker() : null;
  const players: Player[] = [];
  const killAll = (): void => {
    for (const { program } of players) program.kill();
  };
  process.on("exit", killAll);
  try {
    for (const { hero, command } of programs) {
      players.push(new Player(hero, command, limits, frames && new Notebook(hero, world.tick, programs.length)));
    }
    await playTicks(job, players, frames, tally);
  } finally {
    await Promise.all(players.map(({ program }) => program.finish()));
    process.off("exit", killAll);
  }
  const { mode, tick: ticks } = world;
  const view = viewOf(world);
  const standings = standingsOf(view);
  const { tickRate } = MODES[mode].defaults;
  const summary = { id, ...gameOf(view.match), standings, finishedAt: Date.now(), ticks, tickRate, complete: true };
  const notes = players.flatMap(({ notebook }) => notebook?.close() ?? []);
  const recording = frames && {
    replay: writeReplay(summary, frames.take(), notes),
    logs: players.map(({ hero, program }) => ({ hero, bytes: program.log.bytes() })),
  };
  const sources = standings.map((hero) => tally.sourcesOf(hero));
  return { ticks, standings, sources, faults: players.flatMap(({ faults }) => faults), recording };
}

async function playTicks(
  { world, isClassHeld }: Job,
  players: readonly Player[],
  frames: FramePacker | null,
  tally: PointTally,
): Promise<void> {
  let view = viewOf(world);
  let frame = encodeSnapshot(view);
  let read: Cursor | null = null;
  frames?.add(frame);
  while (!world.over) {
    const before = view;
    const playing = players.filter(({ isPlaying }) => isPlaying);
    const commands = [...botCommands(before)];
    if (playing.length > 0) {
      // Turns are written from the frames, so that a replay gives the same bytes, down to the order of the keys.
      read = readRecorded(frame, read);
      commands.push(...(await commandsOf(playing, momentOf(read))));
      if (frames) await stderrHeard();
    } else {
      // With no program to wait for, the worker would never hear that it is to stop.
      await setImmediate();
    }
    const allowed = isClassHeld ? commands.filter(({ type }) => type !== "setClass") : commands;
    const events = step(world, allowed, tally.add);
    view = nextView(before, world);
    if (!frames && playing.length === 0) continue;
    frame = encodeTick(before, view, events);
    frames?.add(frame);
  }
}

/**
 * What a program wrote to its standard error before it answered is in a pipe of its own, and may not have been read yet.
 * Between two immediates, every pipe is.
 */
async function stderrHeard(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** In the order of the seats, and not of who answered first. */
async function commandsOf(playing: readonly Player[], { view, events }: Moment): Promise<Command[]> {
  const turnFor = turnsBySide(view, events);
  const workload = { busyMs: 0 };
  return (await Promise.all(playing.map((player) => player.takeTurn(turnFor(player.hero), workload)))).flat();
}
