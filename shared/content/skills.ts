import type { BuiltInClass, Growth } from "./heroes.ts";
import type { Terrain } from "./terrain.ts";

/**
 * The tiles that a skill marks. A "run" goes from the caster to the tile aimed at, and a "line" goes on past it for
 * the skill's whole reach. A "cross" and a "square" lie around that tile.
 */
export const SHAPES = ["run", "line", "cross", "square"] as const;
export type Shape = (typeof SHAPES)[number];

/** A value that depends on whether the hero stands on its home ground. */
export interface ByGround<T> {
  away: T;
  atHome: T;
}

export interface Skill {
  title: string;
  /** For a skill that summaries.ts has clauses for, as it writes it from the other fields. */
  summary: string;
  shape: ByGround<Shape>;
  /** In steps. */
  reach: ByGround<number>;
  damage: Growth;
  /** The share of that which each enemy after the first takes. It keeps a crowd from favouring one class. */
  splash: number;
  /** How long its tiles are marked before it lands. */
  windupTicks: number;
  /** Counted from the cast. */
  cooldownTicks: number;
  /** How long it holds a victim. A Charge holds only one thrown against rock, and a Hook the one that it pulls. */
  holdTicks?: number;
  /** Whether a Hook goes on through its first victim. */
  pierces?: boolean;
  /** What it turns its tiles into, and for how long. */
  leaves?: { terrain: Terrain; ticks: number };
}

export const CLASS_SKILLS: Readonly<Record<BuiltInClass, SkillName>> = {
  knight: "charge",
  pyromancer: "meteor",
  rogue: "hook",
  wizard: "swap",
};

/**
 * With the arena's numbers. A cooldown ends 3 to 5 ticks short of a multiple of 6, so that a player who acts every
 * 0.6 s casts as often whether they hold the key down or wait to see that the skill is ready.
 */
const BUILT_IN = {
  charge: {
    title: "Charge",
    summary: "Runs down a line and throws enemies back. One thrown against rock is held.",
    shape: { away: "run", atHome: "run" },
    reach: { away: 4, atHome: 6 },
    damage: { base: 1750, perLevel: 110 },
    splash: 0.17,
    windupTicks: 5,
    cooldownTicks: 50,
    holdTicks: 12,
  },
  meteor: {
    title: "Meteor",
    summary: "Falls where you aim, and leaves Volcanic ground.",
    shape: { away: "cross", atHome: "square" },
    reach: { away: 5, atHome: 5 },
    damage: { base: 870, perLevel: 55 },
    splash: 1,
    windupTicks: 9,
    cooldownTicks: 50,
    leaves: { terrain: "volcanic", ticks: 40 },
  },
  hook: {
    title: "Hook",
    summary: "Catches the first enemy in a line, and pulls it onto your tile.",
    shape: { away: "line", atHome: "line" },
    reach: { away: 4, atHome: 6 },
    damage: { base: 790, perLevel: 55 },
    splash: 1,
    windupTicks: 5,
    cooldownTicks: 39,
    holdTicks: 0,
  },
  swap: {
    title: "Swap",
    summary: "Strikes where you aim, and changes places with the enemy nearest that tile.",
    shape: { away: "cross", atHome: "cross" },
    reach: { away: 4, atHome: 6 },
    damage: { base: 900, perLevel: 65 },
    splash: 1,
    windupTicks: 7,
    cooldownTicks: 39,
  },
} satisfies Record<string, Skill>;

export type SkillName = keyof typeof BUILT_IN;
export const SKILLS: Readonly<Record<SkillName, Skill>> = BUILT_IN;
export const SKILL_NAMES = Object.keys(SKILLS) as readonly SkillName[];
