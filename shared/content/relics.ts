import type { Growth } from "./heroes.ts";
import type { Skill, SkillName } from "./skills.ts";

export const RELIC_NAMES = [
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
export type RelicName = (typeof RELIC_NAMES)[number];

/** What a hero keeps for the rest of a run. Each field after `forSkill` is one power, and a relic may have several. */
export interface Relic {
  title: string;
  summary: string;
  /** It is offered only to heroes with this skill. */
  forSkill?: SkillName;
  /** Replaces these parts of the hero's skill. */
  skill?: Partial<Pick<Skill, "shape" | "reach" | "splash" | "cooldownTicks" | "leaves" | "pierces">>;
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
  /** A monster that strikes the hero takes this many times the damage. */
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
}

export const RELICS: Readonly<Record<RelicName, Relic>> = {
  ramsHorn: {
    title: "Ram's Horn",
    summary: "Your Charge hits everything in its path in full, stuns it, and breaks off a marked blast.",
    forSkill: "charge",
    skill: { splash: 1 },
    stunTicks: 10,
  },
  ploughshare: {
    title: "Ploughshare",
    summary: "Your Charge is ready sooner, and leaves a furrow of Land to fight on.",
    forSkill: "charge",
    skill: { cooldownTicks: 28, leaves: { terrain: "land", ticks: 120 } },
  },
  emberHeart: {
    title: "Ember Heart",
    summary: "Your Meteor lingers, and Volcanic ground burns the monsters that stand on it.",
    forSkill: "meteor",
    skill: { leaves: { terrain: "volcanic", ticks: 150 } },
    burns: { base: 70, perLevel: 10 },
  },
  fallenStar: {
    title: "Fallen Star",
    summary: "Your Meteor always hits a square of nine tiles, reaches across the room, and is ready sooner.",
    forSkill: "meteor",
    skill: { shape: { away: "square", atHome: "square" }, reach: { away: 9, atHome: 9 }, cooldownTicks: 32 },
  },
  barbedHook: {
    title: "Barbed Hook",
    summary: "Your Hook holds: its victim is stunned, and breaks off a marked blast.",
    forSkill: "hook",
    stunTicks: 12,
  },
  longChain: {
    title: "Long Chain",
    summary: "Your Hook reaches across the room, is ready sooner, and drags in every enemy in its line.",
    forSkill: "hook",
    skill: { reach: { away: 9, atHome: 9 }, cooldownTicks: 28, pierces: true },
    gathers: true,
  },
  lodestone: {
    title: "Lodestone",
    summary: "Your Swap hits a square of nine tiles, is ready sooner, and draws all that it hits onto your tile.",
    forSkill: "swap",
    skill: { shape: { away: "square", atHome: "square" }, cooldownTicks: 30 },
    gathers: true,
  },
  mercyBell: {
    title: "Mercy Bell",
    summary: "Whenever your Swap hits, it heals every hero in the room a little.",
    forSkill: "swap",
    blesses: 0.02,
  },
  pilgrimsSoil: {
    title: "Pilgrim's Soil",
    summary: "Home ground follows you: wherever you stand, you fight as if on it.",
    homeFollows: true,
  },
  leechTooth: {
    title: "Leech's Tooth",
    summary: "You regain a little of all the damage that you deal.",
    leech: 0.04,
  },
  thornMail: {
    title: "Thorn Mail",
    summary: "A monster that strikes you takes more than it gave, however far off it stands.",
    thorns: 1.5,
  },
  hourglass: {
    title: "Hourglass",
    summary: "Each strike of your weapon brings your skill a second nearer.",
    hastenTicks: 10,
  },
  wolfPelt: {
    title: "Wolf Pelt",
    summary: "Below half your HP you deal half as much again. Think before you drink.",
    fury: { below: 0.5, bonus: 0.5 },
  },
  hawkFeather: {
    title: "Hawk's Feather",
    summary: "Any weapon of yours reaches 3 steps further, and hits more than twice as hard.",
    weapon: { reach: 3, factor: 2.2 },
  },
  lovingCup: {
    title: "Loving Cup",
    summary: "A potion that you drink also heals every friend in the room.",
    sharesPotions: true,
  },
  warBanner: {
    title: "War Banner",
    summary: "Monsters go for you first, and a third of each of their strikes heals at once.",
    lures: true,
    wards: 0.33,
  },
};
