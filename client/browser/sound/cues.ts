import { READY_AT } from "../../../shared/rules/aim.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import { distance, type Place } from "../../../shared/rules/grid.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../shared/rules/world.ts";
import { landedCasts, lookOfCast, type Trait } from "../art/skill-looks.ts";
import type { Scene } from "../state/feed.ts";
import { isUnseen, type SeenBy } from "../state/sight.ts";
import { threatens } from "../state/threats.ts";

/** A note slides from one pitch to another as it fades. */
export type Note = readonly [wave: OscillatorType, fromHz: number, toHz: number, lastsMs: number, delayMs?: number];

export type Sound = readonly Note[];

export const arpeggio = (wave: OscillatorType, gapMs: number, ...pitches: number[]): Note[] =>
  pitches.map((hz, index) => [wave, hz, hz, 2.5 * gapMs, index * gapMs]);

export const after =
  (waitMs: number) =>
  ([wave, fromHz, toHz, lastsMs, delayMs = 0]: Note): Note => [wave, fromHz, toHz, lastsMs, delayMs + waitMs];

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
  charge: [
    ["sawtooth", 90, 330, 150],
    ["square", 160, 45, 220, 130],
    ["sine", 120, 35, 300, 130],
  ],
  meteor: [
    ["sine", 110, 26, 620],
    ["sawtooth", 170, 30, 480],
    ["square", 73, 28, 420, 30],
  ],
  hook: [["triangle", 500, 2200, 90], ...arpeggio("square", 36, 1480, 1245, 1397, 1109, 1245, 932).map(after(80))],
  swap: [
    ["sine", 300, 1400, 280],
    ["triangle", 1400, 300, 280],
  ],
  rumble: arpeggio("square", 70, 62, 82, 98),
  rustle: arpeggio("triangle", 35, 330, 440, 392, 523, 494),
  sink: [["sine", 320, 70, 420]],
  /** Your skill is marked, and on its way. */
  cast: [["triangle", 220, 620, 260]],
  /** Your skill has hit somebody. */
  skillHit: arpeggio("triangle", 45, 988, 1480).map(after(90)),
  ready: arpeggio("sine", 60, 659, 988),
  /** An enemy has marked your tile. */
  warning: arpeggio("square", 75, 880, 622, 880),
  refusal: [["square", 150, 110, 130]],
  kill: arpeggio("square", 70, 523, 784),
  death: arpeggio("triangle", 130, 392, 311, 233, 156),
  respawn: [["sine", 300, 900, 260]],
  levelUp: arpeggio("triangle", 80, 523, 659, 784, 1047),
  pickUp: arpeggio("triangle", 55, 880, 1319),
  offer: arpeggio("sine", 90, 784, 988, 1175, 1568),
  relic: arpeggio("triangle", 70, 659, 988, 1319),
  point: [["sine", 1319, 1319, 90]],
  here: arpeggio("sine", 90, 1047, 1568),
  danger: arpeggio("sawtooth", 110, 466, 330),
  help: arpeggio("triangle", 80, 1175, 1175, 1175),
  "on-my-way": [["sine", 523, 1047, 200]],
  emote: [["sine", 500, 900, 90]],
  end: arpeggio("triangle", 150, 392, 523, 659, 784, 1047),
} satisfies Record<string, Sound>;

export type Cue = keyof typeof SOUNDS;

/** How a skill sounds as it lands. */
const TRAIT_CUES: Readonly<Record<Trait, Cue>> = {
  dash: "charge",
  swap: "swap",
  pull: "hook",
  rock: "rumble",
  burns: "fireblast",
  thicket: "rustle",
  heal: "respawn",
  shield: "deflect",
  push: "slam",
  hold: "paralysis",
  slow: "drain",
  volcanic: "meteor",
  desert: "sink",
  woods: "rustle",
  land: "rustle",
  damage: "execute",
};

/** Heard only of the unit in focus. */
const PERSONAL: Partial<Record<GameEvent["type"], Cue>> = {
  respawn: "respawn",
  revive: "respawn",
  levelUp: "levelUp",
  pickUp: "pickUp",
  offer: "offer",
  relic: "relic",
};

const EARSHOT_TILES = 7;

/** What is heard of a tick: what happens to or near the unit in focus, or everywhere if there is none. */
export function cuesOf({ view, events, before }: Scene, focus: number | null, seenBy: SeenBy = "everybody"): Set<Cue> {
  const cues = new Set<Cue>();
  if (!before) return cues;
  const listener = focus === null ? undefined : findById(view.units, focus);
  // A viewer may follow a hero who has hidden. The place where it was last seen can be heard, but not the hero.
  const hero = listener && isUnseen(listener, seenBy) ? undefined : listener;
  const isNear = (id: number): boolean => isInEarshot(view, id, listener);
  const landed = landedCasts(before, events);
  for (const cast of landed) {
    if (!isNear(cast.id) && !isHeard(cast, listener)) continue;
    for (const trait of lookOfCast(before, cast).accents) cues.add(TRAIT_CUES[trait]);
  }
  for (const event of events) {
    if (event.type === "hit" && isNear(event.attacker)) cues.add(event.ability);
    if (event.type === "strike" && isNear(event.attacker)) cues.add("strike");
    if (event.type === "burn" && event.target === focus) cues.add("ignite");
    if (event.type === "skillHit" && event.attacker === focus) cues.add("skillHit");
    if (event.type === "death" && event.unit === focus) cues.add("death");
    if (event.type === "death" && (event.killer === focus || !listener)) cues.add("kill");
    const cue = "unit" in event && event.unit === hero?.id && PERSONAL[event.type];
    if (cue) cues.add(cue);
  }
  if (hero && (isAlive(hero) || view.match.rules.settings.fallenSkill)) {
    const fresh = view.casts.filter(({ id, landsAt }) => findById(before.casts, id)?.landsAt !== landsAt);
    if (fresh.some(({ id }) => id === hero.id)) cues.add("cast");
    if (isAlive(hero) && fresh.some((cast) => threatens(view, cast, hero))) cues.add("warning");
    // A wind-up holds the other skill until the tick after it lands. That is no news, and only this tick can tell.
    const comesBack = Object.values(READY_AT).some((field) => hero[field] === view.tick + 1);
    if (comesBack && !findById(before.casts, hero.id)) cues.add("ready");
  }
  if (hero && hero.points > (findById(before.units, hero.id)?.points ?? 0)) cues.add("point");
  for (const { id, signal, endsAt } of view.signals)
    if (findById(before.signals, id)?.endsAt !== endsAt) cues.add(signal);
  if (view.emotes.some(({ id, endsAt }) => findById(before.emotes, id)?.endsAt !== endsAt && isNear(id)))
    cues.add("emote");
  if (view.match.over && !before.match.over) cues.add("end");
  return cues;
}

/** Without a listener, the whole map is heard. */
export function isInEarshot(view: View, id: number, listener: UnitView | undefined): boolean {
  return isHeard(findById(view.units, id), listener);
}

function isHeard(place: Place | undefined, listener: UnitView | undefined): boolean {
  return !listener || (place?.room === listener.room && distance(place, listener) <= EARSHOT_TILES);
}
