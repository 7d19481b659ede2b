import { distance } from "../../../shared/rules/grid.ts";
import { findById } from "../../../shared/rules/world.ts";
import type { Scene } from "../play/feed.ts";

/** A sound is a few notes, each of which slides from one pitch to another as it fades. */
export type Note = readonly [wave: OscillatorType, fromHz: number, toHz: number, lastsMs: number, delayMs?: number];

const arpeggio = (wave: OscillatorType, gapMs: number, ...pitches: number[]): Note[] =>
  pitches.map((hz, index) => [wave, hz, hz, 2.5 * gapMs, index * gapMs]);

export const SOUNDS = {
  execute: [["sawtooth", 900, 120, 140]],
  slam: [["sine", 150, 40, 260, 200]],
  fireblast: [
    ["sawtooth", 220, 45, 300],
    ["square", 110, 40, 240],
  ],
  ignite: [["sawtooth", 160, 520, 180, 200]],
  backstab: [
    ["triangle", 1800, 500, 70],
    ["triangle", 1500, 400, 70, 80],
  ],
  paralysis: [
    ["square", 330, 290, 90, 200],
    ["square", 290, 240, 120, 290],
  ],
  drain: [["sine", 700, 180, 300]],
  deflect: [["triangle", 1200, 1700, 200, 200]],
  strike: [["square", 520, 140, 70]],
  kill: arpeggio("square", 70, 523, 784),
  death: arpeggio("triangle", 130, 392, 311, 233, 156),
  respawn: [["sine", 300, 900, 260]],
  levelUp: arpeggio("triangle", 80, 523, 659, 784, 1047),
  pickUp: arpeggio("triangle", 55, 880, 1319),
  point: [["sine", 1319, 1319, 90]],
  shrine: arpeggio("sine", 150, 784, 1175),
  end: arpeggio("triangle", 150, 392, 523, 659, 784, 1047),
} satisfies Record<string, readonly Note[]>;

export type Cue = keyof typeof SOUNDS;

const EARSHOT_TILES = 5;

/** What is heard of a tick: what happens to or near the unit in focus, or everywhere if there is none. */
export function cuesOf({ view, events, before }: Scene, focus: number | null): Set<Cue> {
  const cues = new Set<Cue>();
  if (!before) return cues;
  const ear = focus === null ? undefined : findById(view.units, focus);
  const isNear = (id: number): boolean => {
    const unit = findById(view.units, id);
    return !ear || (unit?.room === ear.room && distance(unit, ear) <= EARSHOT_TILES);
  };
  for (const event of events) {
    if (event.type === "hit" && isNear(event.attacker)) cues.add(event.ability);
    if (event.type === "strike" && isNear(event.attacker)) cues.add("strike");
    if (event.type === "trap" && isNear(event.unit)) cues.add("slam");
    if (event.type === "death" && event.unit === focus) cues.add("death");
    if (event.type === "death" && (event.killer === focus || !ear)) cues.add("kill");
    const isPersonal = event.type === "respawn" || event.type === "levelUp" || event.type === "pickUp";
    if (isPersonal && event.unit === focus) cues.add(event.type);
  }
  if (ear && ear.points > (findById(before.units, ear.id)?.points ?? 0)) cues.add("point");
  if (view.shrines.some(({ id }) => !findById(before.shrines, id))) cues.add("shrine");
  if (view.match.over && !before.match.over) cues.add("end");
  return cues;
}
