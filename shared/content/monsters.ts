import type { Growth } from "./heroes.ts";
import type { Wording } from "./words.ts";

export const MONSTER_KINDS = ["goblin", "skeleton", "spider", "troll", "guardian", "shaman", "imp", "warden"] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

/** How a monster moves. shared/modes/dungeon/tactics.ts has a function for each. */
export const TACTICS = ["charge", "raid", "snipe", "ambush", "guard"] as const;
export type Tactic = (typeof TACTICS)[number];

/** The tiles that a blast marks. shared/modes/dungeon/blasts.ts has a function for each. */
export const BLAST_SHAPES = ["cross", "rain", "lines", "square", "ring"] as const;
export type BlastShape = (typeof BLAST_SHAPES)[number];

/** A blow whose tiles are marked before it lands, on every hero who is there then. */
export interface Blast {
  name: string;
  /** Each blast takes one of these, by chance. */
  shapes: readonly BlastShape[];
  damage: Growth;
  windupTicks: number;
  /** Counted from the marking. */
  cooldownTicks: number;
}

/** HP and damage are those that meet a lone hero on normal, by the danger of the room. */
export interface Monster {
  title: string;
  /** Said when it is first seen. */
  entrance: string;
  tactic: Tactic;
  stepTicks: number;
  hp: Growth;
  weapon: { name: string; damage: Growth; reach: number; cooldownTicks: number };
  /** Its strike holds the victim for this long. */
  snareTicks?: number;
  /** The share of its max HP that it regains in a round. */
  regrowth?: number;
  /** No skill moves it. */
  immovable?: boolean;
  /** It heals the worst hurt of the other monsters, by a share of its own max HP. */
  mends?: { share: number; everyTicks: number };
  blast?: Blast;
  /** Its ways from the share `below` of its HP down. It says `cry` and summons help the first time. */
  rage?: { below: number; cry: string; tactic: Tactic; blast: Blast; summons: readonly MonsterKind[] };
}

export const MONSTERS: Readonly<Record<MonsterKind, Monster>> = {
  goblin: {
    title: "Goblin",
    entrance: "A goblin grins at you, bouncing on its toes. It means to stab and run.",
    tactic: "raid",
    stepTicks: 2,
    hp: { base: 3300, perLevel: 590 },
    weapon: { name: "Shiv", damage: { base: 110, perLevel: 10 }, reach: 0, cooldownTicks: 12 },
  },
  skeleton: {
    title: "Skeleton",
    entrance: "A skeleton rattles upright and fits an arrow to its bow.",
    tactic: "snipe",
    stepTicks: 6,
    hp: { base: 4000, perLevel: 830 },
    weapon: { name: "Longbow", damage: { base: 95, perLevel: 8 }, reach: 4, cooldownTicks: 12 },
  },
  spider: {
    title: "Spider",
    entrance: "A spider as wide as a cartwheel hangs quite still, waiting for you to come closer.",
    tactic: "ambush",
    stepTicks: 2,
    hp: { base: 5200, perLevel: 1060 },
    weapon: { name: "Fangs", damage: { base: 70, perLevel: 6 }, reach: 1, cooldownTicks: 9 },
    snareTicks: 12,
  },
  troll: {
    title: "Troll",
    entrance: "A troll lumbers toward you. Its old wounds are closing as you watch.",
    tactic: "charge",
    stepTicks: 7,
    hp: { base: 6800, perLevel: 1360 },
    weapon: { name: "Club", damage: { base: 180, perLevel: 17 }, reach: 1, cooldownTicks: 20 },
    regrowth: 0.01,
  },
  guardian: {
    title: "Guardian",
    entrance: "The guardian lifts its stone head. Nobody leaves while it stands.",
    tactic: "guard",
    stepTicks: 6,
    hp: { base: 3500, perLevel: 15000 },
    weapon: { name: "Chain", damage: { base: 95, perLevel: 44 }, reach: 4, cooldownTicks: 14 },
    immovable: true,
    blast: {
      name: "Quake",
      shapes: ["lines", "square"],
      damage: { base: 600, perLevel: 440 },
      windupTicks: 15,
      cooldownTicks: 55,
    },
    rage: {
      below: 0.5,
      cry: "The guardian's shell cracks. It tears itself off its plinth, and the dead rise to help it.",
      tactic: "charge",
      blast: {
        name: "Rockfall",
        shapes: ["rain", "ring", "lines"],
        damage: { base: 600, perLevel: 440 },
        windupTicks: 13,
        cooldownTicks: 38,
      },
      summons: ["skeleton"],
    },
  },
  shaman: {
    title: "Shaman",
    entrance: "A shaman shakes a rattle of teeth. While it chants, its friends will not stay hurt.",
    tactic: "snipe",
    stepTicks: 6,
    hp: { base: 3400, perLevel: 660 },
    weapon: { name: "Hex", damage: { base: 47, perLevel: 5 }, reach: 4, cooldownTicks: 14 },
    mends: { share: 0.08, everyTicks: 25 },
  },
  imp: {
    title: "Imp",
    entrance: "An imp juggles three coals, and looks at where you are standing.",
    tactic: "snipe",
    stepTicks: 5,
    hp: { base: 3200, perLevel: 640 },
    weapon: { name: "Spark", damage: { base: 42, perLevel: 4 }, reach: 4, cooldownTicks: 14 },
    blast: {
      name: "Firepot",
      shapes: ["cross"],
      damage: { base: 510, perLevel: 95 },
      windupTicks: 14,
      cooldownTicks: 45,
    },
  },
  warden: {
    title: "Warden",
    entrance: "A warden in rusted plate plants its feet, and takes its maul in both hands.",
    tactic: "charge",
    stepTicks: 5,
    hp: { base: 7100, perLevel: 2800 },
    weapon: { name: "Maul", damage: { base: 130, perLevel: 15 }, reach: 1, cooldownTicks: 16 },
    blast: {
      name: "Sweep",
      shapes: ["square"],
      damage: { base: 600, perLevel: 145 },
      windupTicks: 15,
      cooldownTicks: 50,
    },
  },
};

/** Those who meet a party alone, near the start. */
export const COMMON_MONSTERS: readonly MonsterKind[] = ["goblin", "skeleton", "spider", "troll"];

export type Pack = readonly MonsterKind[];

/**
 * Who may occupy a room, by how deep it lies. A troll keeps heroes off the shaman that heals it, a spider holds them
 * on an imp's mark or under a skeleton's arrows, and goblins draw them away from either.
 */
export const PACKS: Readonly<Record<"shallow" | "middle" | "deep", readonly Pack[]>> = {
  shallow: COMMON_MONSTERS.map((kind) => [kind]),
  middle: [
    ["troll", "shaman"],
    ["spider", "skeleton"],
    ["spider", "imp"],
    ["troll", "skeleton"],
    ["goblin", "imp"],
    ["goblin", "skeleton"],
  ],
  deep: [
    ["troll", "shaman", "skeleton"],
    ["spider", "imp", "skeleton"],
    ["troll", "spider", "imp"],
    ["goblin", "goblin", "shaman"],
    ["spider", "goblin", "shaman"],
  ],
};

/** What is said of a monster that house rules have changed. These lines claim nothing about it. */
export function plainLinesOf(title: string, { say, known, isEnglish }: Wording): { entrance: string; cry: string } {
  const monster = isEnglish ? title.toLowerCase() : known(title);
  return {
    entrance: say("The {monster} turns toward you.", { monster }),
    cry: say("The {monster} roars for help.", { monster }),
  };
}
