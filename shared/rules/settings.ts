import type { SkillName } from "../content/class-skills.ts";
import type { AbilityName, Growth, HeroClass } from "../content/heroes.ts";
import type { Weapon, WeaponName } from "../content/weapons.ts";

/** The numbers that a mode lays over the classic formulas. A null switches a rule off. Objectives add their own. */
export interface Settings {
  stepTicks: number;
  /** A round: the least time between a hero's battles, and the time between the pulses of a lasting effect. */
  roundTicks: number;
  /** Whether meeting an enemy stops a hero, so that two charging each other cannot pass through. */
  contact: boolean;
  /** Whether a strike needs a clear line to its target. */
  rockStopsShots: boolean;
  /** The least share of the victim's max HP that a battle deals. */
  minBattleShare: number;
  /** Gives holds a timer of their own. Without it a hold lasts as long as its effect. */
  holds: {
    ticks: Readonly<Partial<Record<AbilityName, { away: number; atHome: number }>>>;
    immunityTicks: number;
  } | null;
  maxLevel: number | null;
  /** Multiplies the XP of a kill and the XP that a level needs. */
  xpScale: number;
  /**
   * Replaces the course's levels. Every hero earns a slain monster's XP, whoever struck it. All levels cost the same,
   * and one adds its HP but heals no wound.
   */
  partyXp?: { kill: Growth; perLevel: number };
  killPoints: number;
  /** The part of a kill's points that is split by all the damage that the victim took, and not by its last blows. */
  assistShare: number;
  startingWeapon: Readonly<Weapon> | null;
  /** Everybody has this weapon from the start, and none lies on the map. */
  onlyWeapon?: WeaponName | null;
  /** Every hero is of this class, whichever it asked for. */
  onlyClass?: HeroClass | null;
  /**
   * With `switchCostsLevels`, a hero who chooses to return in another class starts again at level 0. With `randomClass`
   * the lot chooses.
   */
  respawn: { afterTicks: number; shieldTicks: number; switchCostsLevels?: boolean; randomClass?: boolean } | null;
  /** What a fallen hero casts as its first skill, anywhere on the map. */
  fallenSkill?: SkillName | null;
  /** With `upTo`, it stops at that share of max HP. */
  healing: { afterTicks: number; everyTicks: number; share: number; upTo?: number } | null;
  /** How near an enemy sees into a thicket, and how long a hero who gives itself away is seen by all. */
  thickets?: { sightSteps: number; revealTicks: number; allWoods?: boolean } | null;
  /** How many times an arena offers relics, and how long a hero has to choose. */
  relics?: { offers: number; chooseTicks: number } | null;
  /** In an arena, a battle of three or more on one tile throws them all this far apart. */
  scatterSteps?: number;
  /** In an arena, each terrain turns into the next this often. With 0 it never does. */
  shiftGroundTicks?: number;
  /** How large heroes are drawn. It changes no rule. */
  heroSize?: number;
}
