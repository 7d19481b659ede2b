// Signals and emotes change no outcome by themselves. They are in the world so that bots can heed them, and so that a
// snapshot, a checkpoint and a replay hold them as they hold all else.

import type { EmoteName, SignalName } from "../content/signals.ts";
import type { Tile } from "./grid.ts";
import type { Tick } from "./tick.ts";
import type { View } from "./view.ts";
import { findById, type Unit, type World } from "./world.ts";

/** In the time of a hero's steps, which suits a slow mode as well as a quick one. A bot can come from that far. */
const SIGNAL_STEPS = 25;
const EMOTE_STEPS = 8;

/** Whether a tile is in a room's rectangle. A signal may be on rock, or on ground that is still dark. */
export function isOnMap({ rooms }: Pick<World, "rooms">, room: number, { row, col }: Tile): boolean {
  return findById(rooms, room)?.tiles[row]?.[col] !== undefined;
}

/** Whether heroes play together, as teams or as a dungeon's party. Otherwise a signal reaches only its sender. */
export function hasSides({ teams, match }: View): boolean {
  return teams.length > 0 || match.rules.dungeon !== undefined;
}

/** It replaces the hero's last signal. The fallen may signal too. */
export function putSignal({ world }: Tick, hero: Unit, signal: SignalName, { row, col }: Tile): void {
  const { id, team, room } = hero;
  if (!isOnMap(world, room, { row, col })) return;
  world.signals = withRow(world.signals, { id, row, col, room, team, signal, endsAt: after(world, SIGNAL_STEPS) });
}

/** An emote has no place, so it does not give a hidden hero away. */
export function showEmote({ world }: Tick, { id }: Unit, emote: EmoteName): void {
  world.emotes = withRow(world.emotes, { id, emote, endsAt: after(world, EMOTE_STEPS) });
}

export function endSignalsAndEmotes({ world }: Tick): void {
  const lasts = ({ endsAt }: { endsAt: number }): boolean => world.tick < endsAt && !world.over;
  if (!world.signals.every(lasts)) world.signals = world.signals.filter(lasts);
  if (!world.emotes.every(lasts)) world.emotes = world.emotes.filter(lasts);
}

function after({ tick, rules }: World, steps: number): number {
  return tick + steps * rules.settings.stepTicks;
}

function withRow<Row extends { id: number }>(rows: readonly Row[], row: Row): Row[] {
  return [...rows.filter(({ id }) => id !== row.id), row].sort((a, b) => a.id - b.id);
}
