import type { SkillName } from "../content/class-skills.ts";
import type { HeroClass } from "../content/heroes.ts";
import type { Shape, Skill } from "../content/skills.ts";
import { distance, MAX_SIDE, type Place, type Tile, type Tiles, terrainAt } from "./grid.ts";
import type { Ground } from "./ground.ts";
import { lineToward, mainDirection } from "./lines.ts";
import type { Bearer } from "./relics.ts";
import { groundUnder, skillWithRelics } from "./relics.ts";
import { classOf, type Ruleset } from "./ruleset.ts";
import { tilesOf } from "./world.ts";

// Where a skill would land. The rules, the bots and the page's preview all ask here, so they cannot disagree.

export const SLOTS = [1, 2] as const;
/** Which of a hero's two skills. */
export type Slot = (typeof SLOTS)[number];

/** The field of a unit that says when each is ready. */
export const READY_AT = { 1: "skillAt", 2: "secondSkillAt" } as const;

/** A hero's skill, as it is from where the hero stands. */
export interface Stance {
  slot: Slot;
  name: SkillName;
  skill: Skill;
  from: Place;
  tiles: Tiles;
  atHome: boolean;
  shape: Shape;
  reach: number;
}

export interface Aim {
  /** The middle of a cross or a square, or the end of a run or a line. */
  at: Tile;
  /** Those of a run or a line are in order, and the caster's own comes first. */
  tiles: Tile[];
}

/** Null for a unit without a skill. `ground` is a world or a view. */
export function stanceOf(
  ground: Ground,
  rules: Ruleset,
  hero: Place & Bearer & { class: HeroClass | null; hp?: number },
  slot: Slot = 1,
): Stance | null {
  if (!hero.class) return null;
  const heroClass = classOf(rules, hero.class);
  const fallenSkill = hero.hp === 0 && slot === 1 ? rules.settings.fallenSkill : null;
  const name = fallenSkill ?? (slot === 1 ? heroClass.skill : heroClass.secondSkill);
  const skill = name && skillWithRelics(rules, hero, name);
  if (!skill) return null;
  const atHome = !fallenSkill && groundUnder(ground, rules, hero) === heroClass.home;
  const side = atHome ? "atHome" : "away";
  return {
    slot,
    name,
    skill,
    from: hero,
    tiles: tilesOf(ground, hero),
    atHome,
    shape: skill.shape[side],
    reach: fallenSkill && !isLine(skill.shape.away) ? 2 * MAX_SIDE : skill.reach[side],
  };
}

const CROSS = [
  [0, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
] as const;
const SQUARE = [...CROSS, [-1, -1], [-1, 1], [1, -1], [1, 1]] as const;

const DIAMOND = [...SQUARE, [-2, 0], [0, -2], [0, 2], [2, 0]] as const;
const ALONG_ROW = [
  [0, 0],
  [0, -1],
  [0, 1],
] as const;
const ALONG_COLUMN = [
  [0, 0],
  [-1, 0],
  [1, 0],
] as const;

/** The share of the damage on a diamond's rim. Nobody gets out from its middle in time, so it must still pay to try. */
export const RIM_SHARE = 0.5;

export function isLine(shape: Shape): boolean {
  return shape === "run" || shape === "line";
}

/** Aiming past the skill's reach is aiming as far that way as it goes. Rock stops a line, but not what falls from above. */
export function aimAt({ from, tiles, shape, reach }: Stance, target: Tile): Aim {
  // Doors and darkness are no more a floor than rock is.
  const isFloor = (tile: Tile): boolean => terrainAt(tiles, tile) !== null;
  const start = { row: from.row, col: from.col };
  const steps = shape === "line" ? reach : Math.min(reach, distance(from, target));
  if (isLine(shape)) {
    const line = lineToward(from, target, steps, isFloor);
    return { at: line.at(-1) ?? start, tiles: [start, ...line] };
  }
  const end = steps === distance(from, target) ? target : (lineToward(from, target, steps, () => true).at(-1) ?? start);
  const at = { row: end.row, col: end.col };
  const wall = "EW".includes(mainDirection(from, at)) ? ALONG_COLUMN : ALONG_ROW;
  const around = (shape === "wall" ? wall : shape === "cross" ? CROSS : shape === "square" ? SQUARE : DIAMOND).map(
    ([down, across]) => ({
      row: at.row + down,
      col: at.col + across,
    }),
  );
  return { at, tiles: around.filter(isFloor) };
}

/** Whether a skill aimed straight at a tile would hit it. */
export function isInRange(stance: Stance, target: Tile): boolean {
  if (distance(stance.from, target) > stance.reach) return false;
  return aimAt(stance, target).tiles.some((tile) => distance(tile, target) === 0);
}

/** Whether a skill does nothing to enemies. Cast without a tile, such a one goes on the caster's own. */
export function isForFriends({ effects }: Skill): boolean {
  return effects.every(({ heal, shield, ground, burns, slows, clears }) =>
    ground ? ground !== "rock" && !burns && !slows && !clears : heal !== undefined || shield !== undefined,
  );
}

export function holdsCaster({ standsStill = false }: Skill): boolean {
  return standsStill;
}
