import { atLevel } from "../../content/heroes.ts";
import type { Blast, BlastShape } from "../../content/monsters.ts";
import { distance, floorTiles, isAround, type Tile } from "../../rules/grid.ts";
import { preyOf } from "../../rules/monsters.ts";
import { pick } from "../../rules/random.ts";
import { monsterOf } from "../../rules/ruleset.ts";
import { isHidden } from "../../rules/thickets.ts";
import { crowdAt, isFoe } from "../../rules/tick.ts";
import { findById, isAlive, mapTilesOf, type Unit } from "../../rules/world.ts";
import { wound } from "../../rules/wounds.ts";
import type { Mark } from "./fields.ts";
import { type DungeonTick, type DungeonWorld, standingHeroes } from "./state.ts";
import { rageOf } from "./tactics.ts";

interface Aim {
  monster: Tile;
  prey: Tile;
  /** All who stand in the room, and whom no thicket hides. */
  heroes: readonly Tile[];
}

/** Whether a blast takes in a tile. Each leaves safe ground within two steps of wherever it hits. */
const SHAPES: Readonly<Record<BlastShape, (tile: Tile, aim: Aim) => boolean>> = {
  cross: (tile, { prey }) => distance(tile, prey) <= 1,
  rain: (tile, { heroes }) => heroes.some((hero) => distance(tile, hero) <= 1),
  lines: (tile, { prey }) => tile.row === prey.row || tile.col === prey.col,
  square: (tile, { monster }) => isAround(monster, tile),
  ring: (tile, { monster }) => distance(tile, monster) >= 1 && distance(tile, monster) <= 3,
};

export function blastOf({ rules }: DungeonWorld, monster: Unit): Blast | undefined {
  return (rageOf(rules, monster) ?? monsterOf(rules, monster))?.blast;
}

/** The monster stands still until the blast lands. Only ground that the party has seen is marked. */
export function markBlast(tick: DungeonTick, monster: Unit, blast: Blast): void {
  const { world, now } = tick;
  const prey = preyOf(tick, monster);
  if (!prey) return;
  const heroes = standingHeroes(world).filter((hero) => hero.room === monster.room && !isHidden(tick, hero));
  const aim = { monster, prey, heroes };
  const isHit = SHAPES[pick(world, blast.shapes)];
  // Raised rock is marked too, since it may fall before the blast does.
  const tiles = floorTiles(mapTilesOf(world, monster))
    .filter((tile) => isHit(tile, aim))
    .map(({ row, col }) => [row, col] as const);
  // It hits each hero alike, so unlike a strike it does not grow with the party.
  const { damage: factor } = world.rules.dungeon.difficulties[world.dungeon.difficulty];
  const damage = Math.round(atLevel(blast.damage, monster.level) * factor);
  const landsAt = now + blast.windupTicks;
  const mark = { id: monster.id, name: blast.name, room: monster.room, tiles, damage, markedAt: now, landsAt };
  world.dungeon.marks = [...world.dungeon.marks, mark].sort((a, b) => a.id - b.id);
  monster.skillAt = Math.max(now + blast.cooldownTicks, landsAt + 1);
  monster.stepAt = Math.max(monster.stepAt, landsAt + 1);
  tick.events.push({ type: "mark", unit: monster.id, name: blast.name });
}

export function dropMark({ dungeon }: DungeonWorld, id: number): void {
  dungeon.marks = dungeon.marks.filter((mark) => mark.id !== id);
}

/** A blast comes to nothing once its monster has fallen, or its room is empty. */
export function dropIdleMarks(world: DungeonWorld): void {
  for (const { id } of world.dungeon.marks) {
    const monster = findById(world.units, id);
    if (!monster || !isAlive(monster)) dropMark(world, id);
  }
}

export function landBlasts(tick: DungeonTick): void {
  for (const mark of tick.world.dungeon.marks) {
    const monster = findById(tick.world.units, mark.id);
    if (monster && isAlive(monster) && tick.now >= mark.landsAt) land(tick, monster, mark);
  }
}

function land(tick: DungeonTick, monster: Unit, { id, name, room, tiles, damage }: Mark): void {
  const { world } = tick;
  dropMark(world, id);
  tick.events.push({ type: "blast", unit: id, name });
  for (const hero of tiles.flatMap(([row, col]) => crowdAt(tick, { room, row, col }))) {
    if (!isFoe(tick, monster, hero)) continue;
    wound(tick, hero, { attacker: id, damage, earns: true });
    tick.events.push({ type: "blastHit", attacker: id, target: hero.id, name, damage });
  }
}
