import type { HeroClass } from "../content/heroes.ts";
import type { Shape, Skill, SkillName } from "../content/skills.ts";
import { distance, type Place, type Tile, type Tiles, terrainAt } from "./grid.ts";
import type { Ground } from "./ground.ts";
import { lineToward } from "./lines.ts";
import type { Bearer } from "./relics.ts";
import { groundUnder, skillWithRelics } from "./relics.ts";
import { classOf, type Ruleset } from "./ruleset.ts";
import { tilesOf } from "./world.ts";

// Where a skill would land. The rules, the bots and the page's preview all ask here, so they cannot disagree.

/** A hero's skill, as it is from where the hero stands. */
export interface Stance {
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
  hero: Place & Bearer & { class: HeroClass | null },
): Stance | null {
  if (!hero.class || !rules.skills) return null;
  const { skill: name, home } = classOf(rules, hero.class);
  if (!name) return null;
  const skill = skillWithRelics(rules, hero, rules.skills[name]);
  const atHome = groundUnder(ground, rules, hero) === home;
  const side = atHome ? "atHome" : "away";
  return {
    name,
    skill,
    from: hero,
    tiles: tilesOf(ground, hero),
    atHome,
    shape: skill.shape[side],
    reach: skill.reach[side],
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

/** Aiming past the skill's reach is aiming as far that way as it goes. Rock stops a line, but not what falls from above. */
export function aimAt({ from, tiles, shape, reach }: Stance, target: Tile): Aim {
  // Doors and darkness are no more a floor than rock is.
  const isFloor = (tile: Tile): boolean => terrainAt(tiles, tile) !== null;
  const start = { row: from.row, col: from.col };
  const steps = shape === "line" ? reach : Math.min(reach, distance(from, target));
  if (shape === "run" || shape === "line") {
    const line = lineToward(from, target, steps, isFloor);
    return { at: line.at(-1) ?? start, tiles: [start, ...line] };
  }
  const at = lineToward(from, target, steps, () => true).at(-1) ?? start;
  const around = (shape === "cross" ? CROSS : SQUARE).map(([down, across]) => ({
    row: at.row + down,
    col: at.col + across,
  }));
  return { at, tiles: around.filter(isFloor) };
}

/** Whether a skill aimed straight at a tile would hit it. */
export function isInRange(stance: Stance, target: Tile): boolean {
  if (distance(stance.from, target) > stance.reach) return false;
  return aimAt(stance, target).tiles.some((tile) => distance(tile, target) === 0);
}

/** A hero who is about to run stands still until then, so that the run starts where it is marked. */
export function holdsCaster({ shape }: Skill): boolean {
  return shape.away === "run";
}
