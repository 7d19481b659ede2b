import type { Growth } from "./heroes.ts";
import { TERRAINS, type Terrain } from "./terrain.ts";

/**
 * The tiles that a skill marks. A "run" goes from the caster to the tile aimed at, and a "line" goes on past it for
 * the skill's whole reach. A "cross", a "square" and a "diamond" lie around that tile. A diamond reaches two steps, and
 * deals half damage at its rim. A "wall" is three tiles across the aim.
 */
export const SHAPES = ["run", "line", "cross", "square", "diamond", "wall"] as const;
export type Shape = (typeof SHAPES)[number];

/** A value that depends on whether the hero stands on its home ground. */
export interface ByGround<T> {
  away: T;
  atHome: T;
}

export const EFFECT_NAMES = [
  "damage",
  "heal",
  "shield",
  "hold",
  "slow",
  "push",
  "pull",
  "swap",
  "dash",
  "ground",
] as const;
export type EffectName = (typeof EFFECT_NAMES)[number];

/** What a skill can turn its tiles into. */
export const GROUNDS = [...TERRAINS, "thicket", "rock"] as const;
export type GroundName = (typeof GROUNDS)[number];

/** HP, the same at every level or growing with the caster's. */
export type Amount = number | Growth;

/** One thing that a skill does on landing. It has one of the first ten keys, and those of the rest that go with it. */
export interface Effect {
  damage?: Amount;
  /** For the caster, and for its friends on the tiles. */
  heal?: Amount;
  /** The same heroes can neither fight nor be hurt for so many ticks. */
  shield?: number;
  /** In ticks. */
  hold?: number;
  /** For so many ticks, each step takes twice as long. */
  slow?: number;
  /** In steps: along a line, or out from the middle of an area. */
  push?: number;
  /** In steps, toward the caster. */
  pull?: number;
  /** The caster changes places with the enemy nearest the middle. */
  swap?: boolean;
  /** The caster goes to the end of a line, or the middle of an area. */
  dash?: boolean;
  ground?: GroundName;

  /** With `push`, it holds one who is thrown against rock. With `pull`, it holds those who are pulled. */
  holdTicks?: number;
  /** With `pull`: how many are pulled at most. */
  most?: number;
  /** With `ground`: how long it lasts. */
  ticks?: number;
  /** With `ground`: what it takes from enemies on it, each round. */
  burns?: Amount;
  /** With `ground`: whether it slows enemies on it. */
  slows?: boolean;
  /** With `ground`: whether it clears thickets while it lasts. */
  clears?: boolean;
  /** With `ground`: it lies beside the tiles, on the caster's side. */
  behind?: boolean;
}

export interface Skill {
  title: string;
  /** As summaries.ts writes it from the other fields. */
  summary: string;
  shape: ByGround<Shape>;
  /** In steps. */
  reach: ByGround<number>;
  /** How long its tiles are marked before it lands. */
  windupTicks: number;
  /** Counted from the cast. */
  cooldownTicks: number;
  effects: readonly Effect[];
  /** The share of the damage which each enemy after the first takes. It keeps a crowd from favouring one class. */
  splash: number;
  /** With false, it stops at the first tile that has an enemy on it. */
  pierces?: boolean;
  /** Whether the caster takes no step while it winds up. */
  standsStill?: boolean;

  // These three repeat the main numbers of `effects`, for a reader who need not go through the list.
  damage: Growth;
  holdTicks?: number;
  leaves?: { terrain: Terrain; ticks: number };
}

/** What a mode, a relic or house rules change in a skill. `damage`, `holdTicks` and `leaves` change their effects. */
export interface SkillChanges extends Partial<Omit<Skill, "shape" | "reach" | "damage" | "leaves">> {
  shape?: Shape | Partial<ByGround<Shape>>;
  reach?: number | Partial<ByGround<number>>;
  damage?: number | Partial<Growth>;
  leaves?: { terrain?: Terrain; ticks?: number };
  /** Each is laid over the skill's first effect of its kind, or else comes after the others. */
  adds?: readonly Effect[];
  drops?: readonly EffectName[];
}

export const GROUND_TICKS = 50;

export function nameOfEffect(effect: Effect): EffectName {
  return EFFECT_NAMES.find((name) => effect[name] !== undefined) as EffectName;
}

export function growthOf(amount: Amount): Growth {
  return typeof amount === "number" ? { base: amount, perLevel: 0 } : amount;
}

/** What a new skill has unless it says otherwise. */
const BLANK: Skill = {
  title: "",
  summary: "",
  shape: { away: "cross", atHome: "cross" },
  reach: { away: 4, atHome: 4 },
  windupTicks: 9,
  cooldownTicks: 50,
  effects: [],
  splash: 1,
  damage: { base: 0, perLevel: 0 },
};

/** Every skill is made here, so its main numbers always agree with its effects. */
export function skillOf(changes: SkillChanges, own: Skill = BLANK): Skill {
  const {
    shape,
    reach,
    damage: _damage,
    holdTicks: _hold,
    leaves: _leaves,
    adds: _adds,
    drops: _drops,
    ...rest
  } = changes;
  const { holdTicks: _oldHold, leaves: _oldLeaves, ...kept } = own;
  const effects = effectsOf(changes, own);
  const holdTicks = effects.map((effect) => effect.hold ?? effect.holdTicks).find((ticks) => ticks !== undefined);
  const laid = effects.find(laysTerrain);
  return {
    ...kept,
    ...rest,
    shape: byGround(own.shape, shape),
    reach: byGround(own.reach, reach),
    effects,
    damage: growthOf(effects.find(({ damage }) => damage !== undefined)?.damage ?? 0),
    ...(holdTicks !== undefined && { holdTicks }),
    ...(laid && { leaves: { terrain: laid.ground as Terrain, ticks: laid.ticks ?? GROUND_TICKS } }),
  };
}

function laysTerrain({ ground }: Effect): boolean {
  return TERRAINS.some((terrain) => terrain === ground);
}

function byGround<T extends string | number>(own: ByGround<T>, change?: T | Partial<ByGround<T>>): ByGround<T> {
  if (change === undefined) return own;
  return typeof change === "object" ? { ...own, ...change } : { away: change, atHome: change };
}

function effectsOf(
  { effects: given, damage, holdTicks, leaves, adds = [], drops = [] }: SkillChanges,
  own: Skill,
): Effect[] {
  const effects = (given ?? own.effects).filter((effect) => !drops.includes(nameOfEffect(effect)));
  const lay = (
    change: Effect,
    over = effects.find((effect) => nameOfEffect(effect) === nameOfEffect(change)),
  ): void => {
    if (over) effects[effects.indexOf(over)] = { ...over, ...change };
    else effects.push(change);
  };
  if (damage !== undefined) lay({ damage: typeof damage === "number" ? damage : { ...own.damage, ...damage } });
  if (holdTicks !== undefined) {
    const move = effects.find((effect) => effect.holdTicks !== undefined);
    lay(move ? { holdTicks } : { hold: holdTicks }, move);
  }
  if (leaves) {
    const { terrain = "land", ticks = GROUND_TICKS } = { ...own.leaves, ...leaves };
    lay({ ground: terrain, ticks }, effects.find(laysTerrain));
  }
  for (const effect of adds) lay(effect);
  return effects;
}
