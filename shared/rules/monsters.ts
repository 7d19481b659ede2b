import { DOOR, UNSEEN } from "../content/terrain.ts";
import { type Direction, distance, isWalkable, type Tile } from "./grid.ts";
import { findRoute } from "./path.ts";
import { relicsOf } from "./relics.ts";
import { isHidden } from "./thickets.ts";
import { isFoe, type Tick } from "./tick.ts";
import { isAlive, tilesOf, type Unit } from "./world.ts";

/** Every unit without a class strikes. A roster's character also charges, while a monster's steps are up to its mode. */
export function steerMonsters(tick: Tick): void {
  const { units } = tick.world;
  // Their ids come after every hero's, so a match without any pays nothing here.
  for (const monster of units.slice(units.findLastIndex((unit) => unit.class) + 1)) {
    if (!isAlive(monster)) continue;
    tick.strikes.set(monster, lureInReach(tick, monster)?.id ?? null);
    if (monster.monster || tick.now < monster.stepAt) continue;
    const prey = preyOf(tick, monster);
    const dir = prey && stepToward(tick, monster, prey);
    monster.route = dir ? [dir] : [];
  }
}

/** The nearest enemy in the room, unless a relic lures the monster to another. */
export function preyOf(tick: Tick, monster: Unit): Unit | undefined {
  let prey: Unit | undefined;
  for (const unit of tick.world.units) {
    if (unit.room !== monster.room || !isFoe(tick, monster, unit) || isHidden(tick, unit)) continue;
    if (isLure(tick, unit)) return unit;
    if (!prey || distance(monster, unit) < distance(monster, prey)) prey = unit;
  }
  return prey;
}

function isLure({ world }: Tick, hero: Unit): boolean {
  return relicsOf(world.rules, hero).some((relic) => relic.lures);
}

function lureInReach(tick: Tick, monster: Unit): Unit | undefined {
  const prey = monster.monster ? preyOf(tick, monster) : undefined;
  return prey && isLure(tick, prey) && distance(monster, prey) <= (monster.weapon?.reach ?? 0) ? prey : undefined;
}

/** Monsters keep to their room, and to ground that the party has seen, so that their steps give none of it away. */
export function isOffLimits(tick: Tick, monster: Unit, tile: Tile): boolean {
  const tiles = tilesOf(tick.world, monster);
  const letter = tiles[tile.row]?.[tile.col];
  return !isWalkable(tiles, tile) || letter === DOOR || letter === UNSEEN;
}

export function stepToward(tick: Tick, monster: Unit, prey: Unit): Direction | undefined {
  return findRoute(tilesOf(tick.world, monster), monster, prey, (tile) => isOffLimits(tick, monster, tile))?.[0];
}
