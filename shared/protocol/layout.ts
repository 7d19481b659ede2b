import { OBJECTIVES } from "../modes/arena/objectives/all.ts";
import { viewKinds } from "../modes/declarations.ts";
import { placeKey } from "../rules/grid.ts";
import { type Kind as DeclaredKind, mapValues } from "../rules/kinds.ts";
import type { Ruleset } from "../rules/ruleset.ts";

/**
 * How one field is written. These kinds are fixed for `tilefray.v2`; the fields that use them are not.
 * The number beside "int" and "tick" is the order of the code: about the bits of a usual value or change.
 */
export type Kind =
  | readonly ["int", number]
  | readonly ["tick", number]
  | readonly ["choice", readonly (string | number | null)[]]
  /** The id of a unit. */
  | readonly ["unit"]
  | readonly ["list", Kind]
  /** A list of [row, col], each near the one before. */
  | readonly ["tiles"]
  | readonly ["factor"]
  | readonly ["flag"]
  | readonly ["text"]
  | readonly ["json"];

export type Fields = Readonly<Record<string, Kind>>;

/** What a field of an event most likely holds. It may use only the fields before it. */
export type Guess =
  /** The same as in the event before. */
  | readonly ["last"]
  | readonly ["of", unit: string, field: string]
  /** Rounded to a whole number. */
  | readonly ["product", fields: readonly string[]];

/** What an event most likely does to a field of the unit that it names. */
export type Effect =
  /** The field falls or rises by one of the event's own, but not below 0. */
  | readonly [unit: string, field: string, "less" | "more", amount: string]
  /** It is one more than before the tick. */
  | readonly [unit: string, field: string, "next"]
  | readonly [unit: string, field: string, "in", ticks: number];

export type Timer = readonly [field: string, ticks: number];

/** It travels with every binary snapshot, so a decoder reads fields and events that are newer than itself. */
export interface Layout {
  version: 2;
  /** With it, rows whose ids are `(room × side + row) × side + col` have a short form. */
  side?: number;
  match: Fields;
  tables: Readonly<Record<string, Fields>>;
  events: Readonly<Record<string, Fields>>;
  /** By the type of event. Guesses and effects only make frames shorter, so a new field or event needs neither. */
  guesses: Readonly<Record<string, Readonly<Record<string, Guess>>>>;
  effects: Readonly<Record<string, readonly Effect[]>>;
  /** With it, a unit whose `stepAt` has come most likely takes the first of its `nextSteps`, and then waits so long. */
  stepTicks?: number;
  /** By a field of a unit: the timer that most likely starts, and for how long, when that field changes unexpectedly. */
  timers?: Readonly<Record<string, Timer>>;
}

/** What the protocol has no kind for travels as JSON. */
function kindInFrames(kind: DeclaredKind): Kind {
  switch (kind[0]) {
    case "int":
    case "tick":
    case "choice":
    case "unit":
    case "tiles":
    case "factor":
    case "flag":
    case "text":
      return kind;
    case "list":
      return ["list", kindInFrames(kind[1])];
    default:
      return ["json"];
  }
}

function kindsOf(rules: Ruleset): Pick<Layout, "match" | "tables" | "events"> {
  const { match, tables, events } = viewKinds(rules);
  const fieldsOf = (kinds: typeof match): Fields => mapValues(kinds, kindInFrames);
  return { match: fieldsOf(match), tables: mapValues(tables, fieldsOf), events: mapValues(events, fieldsOf) };
}

const LAST: Guess = ["last"];

const GUESSES: Layout["guesses"] = {
  // A round of battle has a hit for each of the hero's abilities.
  hit: {
    attacker: LAST,
    target: LAST,
    terrainFactor: LAST,
    homeBonus: LAST,
    damage: ["product", ["base", "terrainFactor", "victimFactor", "homeBonus"]],
  },
  strike: { damage: ["of", "attacker", "weaponDamage"] },
  pulse: { ability: ["of", "target", "effect"], damage: ["of", "target", "pulseDamage"] },
  skillHit: { attacker: LAST, skill: LAST, damage: LAST },
  burn: { attacker: LAST, damage: LAST },
};

function effectsOf({ settings }: Ruleset): Layout["effects"] {
  const { healing, roundTicks } = settings;
  const cooldownTicks = settings.startingWeapon?.cooldownTicks ?? roundTicks;
  const putsOffHealing = (unit: string): Effect => [unit, "healAt", "in", healing?.afterTicks ?? 0];
  const hurts: Effect[] = [["target", "hp", "less", "damage"], putsOffHealing("target")];
  const fights = [...hurts, putsOffHealing("attacker")];
  const timers = Object.values(OBJECTIVES).flatMap((objective) =>
    Object.entries(objective.timersOnHit?.(settings) ?? {}),
  );
  const claims = timers.map(([field, ticks]): Effect => ["attacker", field, "in", ticks]);
  return {
    hit: [...fights, ["attacker", "battles", "next"], ["attacker", "battleAt", "in", roundTicks]],
    strike: [...fights, ["attacker", "xp", "more", "damage"], ["attacker", "strikeAt", "in", cooldownTicks], ...claims],
    pulse: hurts,
    burn: hurts,
    relicHit: hurts,
    heal: [["unit", "hp", "more", "healed"]],
    skillHit: [...fights, ...claims],
  };
}

export function layoutOf(rules: Ruleset): Layout {
  const { stepTicks, healing } = rules.settings;
  const step: Timer = ["stepAt", stepTicks];
  return {
    version: 2,
    side: placeKey(0, 1, 0),
    ...kindsOf(rules),
    guesses: GUESSES,
    effects: effectsOf(rules),
    stepTicks,
    timers: { row: step, col: step, ...(healing && { hp: ["healAt", healing.everyTicks] }) },
  };
}
