import type { SkillName } from "./class-skills.ts";
import type { Growth } from "./heroes.ts";
import type { SkillChanges } from "./skills.ts";

export const DUNGEON_RELIC_NAMES = [
  "ramsHorn",
  "ploughshare",
  "emberHeart",
  "fallenStar",
  "barbedHook",
  "longChain",
  "lodestone",
  "mercyBell",
  "pilgrimsSoil",
  "leechTooth",
  "thornMail",
  "hourglass",
  "wolfPelt",
  "hawkFeather",
  "lovingCup",
  "warBanner",
] as const;
export type DungeonRelicName = (typeof DUNGEON_RELIC_NAMES)[number];

/** The arena has some of those too, with powers of its own. */
export const RELIC_NAMES = [
  ...DUNGEON_RELIC_NAMES,
  "longLance",
  "ironSpurs",
  "spikedWall",
  "hearthStone",
  "thunderEgg",
  "phoenixFeather",
  "tarPot",
  "bonfire",
  "grapnel",
  "brambleSeed",
  "shadowCloak",
  "healingMoss",
  "farLens",
  "sinkhole",
  "mirage",
  "sunGlass",
  "swiftBoots",
  "reapersCoin",
] as const;
export type RelicName = (typeof RELIC_NAMES)[number];

export type Relics = Readonly<Partial<Record<RelicName, Relic>>>;

/** What a hero keeps for the rest of a match. Each field after `forSkill` is one power, and a relic may have several. */
export interface Relic {
  title: string;
  /** As summaries.ts writes it from the other fields. */
  summary: string;
  /** It is offered only to heroes with this skill. */
  forSkill?: SkillName;
  /** What it changes in that skill. Never the wind-up, by which everybody times a mark. */
  skill?: Omit<SkillChanges, "windupTicks">;
  /** Those whom the skill hits can do nothing for this long, and lose the blast that they had marked. */
  stunTicks?: number;
  /** Those whom the skill hits end up on the hero's tile. */
  gathers?: boolean;
  /** A skill that hits heals every hero in the room by this share of their max HP. */
  blesses?: number;
  /** Each round, monsters on the kind of ground that the skill leaves take this damage. */
  burns?: Growth;
  homeFollows?: boolean;
  /** The hero regains this share of the damage that it deals. */
  leech?: number;
  /** An enemy that strikes the hero takes this many times the damage. */
  thorns?: number;
  /** Each strike brings the skill this much nearer. */
  hastenTicks?: number;
  /** Below a share of its HP, the hero deals a share more. */
  fury?: { below: number; bonus: number };
  /** Adds to the reach of whatever weapon the hero holds, and multiplies its damage. */
  weapon?: { reach: number; factor: number };
  /** A potion that the hero drinks heals every hero in the room. */
  sharesPotions?: boolean;
  /** Monsters go for the hero before any other. */
  lures?: boolean;
  /** The hero at once regains this share of each strike that it survives. */
  wards?: number;
  /** A step onto home ground takes this many ticks less. */
  swiftTicks?: number;
  /** A kill makes both skills ready, and heals this share of the hero's max HP. */
  reaps?: number;
}

export const DUNGEON_RELICS: Readonly<Record<DungeonRelicName, Relic>> = {
  ramsHorn: {
    title: "Ram's Horn",
    summary:
      "Your Charge deals 100% of its damage to each enemy after the first and stuns, which breaks off a marked blast.",
    forSkill: "charge",
    skill: { splash: 1 },
    stunTicks: 10,
  },
  ploughshare: {
    title: "Ploughshare",
    summary: "Your Charge is ready sooner and leaves Land ground.",
    forSkill: "charge",
    skill: { cooldownTicks: 28, leaves: { terrain: "land", ticks: 120 } },
  },
  emberHeart: {
    title: "Ember Heart",
    summary: "Your Meteor leaves Volcanic ground for longer. Volcanic ground burns the monsters on it.",
    forSkill: "meteor",
    skill: { leaves: { terrain: "volcanic", ticks: 150 } },
    burns: { base: 70, perLevel: 10 },
  },
  fallenStar: {
    title: "Fallen Star",
    summary: "Your Meteor hits a square of tiles, reaches 9 steps and is ready sooner.",
    forSkill: "meteor",
    skill: { shape: { away: "square", atHome: "square" }, reach: { away: 9, atHome: 9 }, cooldownTicks: 32 },
  },
  barbedHook: {
    title: "Barbed Hook",
    summary: "Your Hook stuns, which breaks off a marked blast.",
    forSkill: "hook",
    stunTicks: 12,
  },
  longChain: {
    title: "Long Chain",
    summary:
      "Your Hook reaches 9 steps, is ready sooner, hits its whole line and draws all that it hits onto your tile.",
    forSkill: "hook",
    skill: { reach: { away: 9, atHome: 9 }, cooldownTicks: 28, pierces: true },
    gathers: true,
  },
  lodestone: {
    title: "Lodestone",
    summary: "Your Swap hits a square of tiles, is ready sooner and draws all that it hits onto your tile.",
    forSkill: "swap",
    skill: { shape: { away: "square", atHome: "square" }, cooldownTicks: 30 },
    gathers: true,
  },
  mercyBell: {
    title: "Mercy Bell",
    summary: "Your Swap heals every hero in the room by 2% when it hits.",
    forSkill: "swap",
    blesses: 0.02,
  },
  pilgrimsSoil: {
    title: "Pilgrim's Soil",
    summary: "Wherever you stand, you fight as if on home ground.",
    homeFollows: true,
  },
  leechTooth: {
    title: "Leech's Tooth",
    summary: "You regain 4% of the damage that your blows deal.",
    leech: 0.04,
  },
  thornMail: {
    title: "Thorn Mail",
    summary: "An enemy that strikes you takes 150% of that damage, however far off it stands.",
    thorns: 1.5,
  },
  hourglass: {
    title: "Hourglass",
    summary: "Each strike of your weapon brings your skill nearer.",
    hastenTicks: 10,
  },
  wolfPelt: {
    title: "Wolf Pelt",
    summary: "Below 50% HP your blows deal 50% more.",
    fury: { below: 0.5, bonus: 0.5 },
  },
  hawkFeather: {
    title: "Hawk's Feather",
    summary: "Any weapon of yours reaches 3 steps further and deals 220% of its damage.",
    weapon: { reach: 3, factor: 2.2 },
  },
  lovingCup: {
    title: "Loving Cup",
    summary: "A potion that you drink also heals every friend in the room.",
    sharesPotions: true,
  },
  warBanner: {
    title: "War Banner",
    summary: "Monsters go for you first. 33% of each strike on you heals at once.",
    lures: true,
    wards: 0.33,
  },
};
