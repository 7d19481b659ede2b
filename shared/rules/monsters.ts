import type { Monster, Tactic } from "../content/monsters.ts";
import { DOOR, UNSEEN } from "../content/terrain.ts";
import { holdFor } from "./effects.ts";
import { DIRECTIONS, type Direction, distance, isWalkable, neighbour, type Tile } from "./grid.ts";
import { findRoute } from "./path.ts";
import { relicsOf } from "./relics.ts";
import type { Ruleset } from "./ruleset.ts";
import { monsterOf } from "./ruleset.ts";
import { isInSight, isSheltered } from "./sight.ts";
import { isHidden } from "./thickets.ts";
import { isFoe, type Tick } from "./tick.ts";
import { isAlive, tilesOf, type Unit } from "./world.ts";

const AMBUSH_STEPS = 3;
const SNIPER_STEPS = 3;
/** A raider turns back this long before its weapon is ready. */
const RAID_RETURN_TICKS = 4;

type Move = (tick: Tick, monster: Unit, prey: Unit) => Direction | undefined;

const MOVES: Readonly<Record<Tactic, Move>> = {
  charge: stepToward,
  raid: (tick, monster, prey) =>
    (tick.now < monster.strikeAt - RAID_RETURN_TICKS ? stepAway : stepToward)(tick, monster, prey),
  snipe(tick, monster, prey) {
    const gap = distance(monster, prey);
    const hasShot = gap <= (monster.weapon?.reach ?? 0) && !isSheltered(tick.world, monster, prey);
    if (!hasShot || !isInSight(tick.world, monster)) return stepToward(tick, monster, prey);
    return gap < SNIPER_STEPS ? stepAway(tick, monster, prey) : undefined;
  },
  ambush: (tick, monster, prey) =>
    distance(monster, prey) <= AMBUSH_STEPS || monster.hp < monster.maxHp ? stepToward(tick, monster, prey) : undefined,
  guard: () => undefined,
};

/** Gives the orders of every unit without a class: a dungeon's monsters, and the characters of a roster. */
export function steerMonsters(tick: Tick): void {
  const { rules, units } = tick.world;
  // Their ids come after every hero's, so a match without any pays nothing here.
  for (const monster of units.slice(units.findLastIndex((unit) => unit.class) + 1)) {
    if (!isAlive(monster)) continue;
    regrow(tick, monster);
    tick.strikes.set(monster, lureInReach(tick, monster)?.id ?? null);
    if (tick.now < monster.stepAt) continue;
    const prey = preyOf(tick, monster);
    const dir =
      prey && MOVES[(rageOf(rules, monster) ?? monsterOf(rules, monster))?.tactic ?? "charge"](tick, monster, prey);
    monster.route = dir ? [dir] : [];
  }
}

/** The ways of a monster that is hurt enough to have changed them. It serves a view as well as a world. */
export function rageOf(rules: Ruleset, unit: Pick<Unit, "monster" | "hp" | "maxHp">): Monster["rage"] {
  const rage = monsterOf(rules, unit)?.rage;
  return rage && unit.hp <= unit.maxHp * rage.below ? rage : undefined;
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
function isOffLimits(tick: Tick, monster: Unit, tile: Tile): boolean {
  const tiles = tilesOf(tick.world, monster);
  const letter = tiles[tile.row]?.[tile.col];
  return !isWalkable(tiles, tile) || letter === DOOR || letter === UNSEEN;
}

function stepToward(tick: Tick, monster: Unit, prey: Unit): Direction | undefined {
  return findRoute(tilesOf(tick.world, monster), monster, prey, (tile) => isOffLimits(tick, monster, tile))?.[0];
}

function stepAway(tick: Tick, monster: Unit, prey: Unit): Direction | undefined {
  return DIRECTIONS.find((dir) => {
    const tile = neighbour(monster, dir);
    return distance(tile, prey) > distance(monster, prey) && !isOffLimits(tick, monster, tile);
  });
}

function regrow(tick: Tick, monster: Unit): void {
  const share = monsterOf(tick.world.rules, monster)?.regrowth;
  if (!share || tick.now % tick.world.rules.settings.roundTicks !== 0) return;
  monster.hp = Math.min(monster.maxHp, monster.hp + Math.round(monster.maxHp * share));
}

/** Holds the victim of a strike, if the attacker is a monster that does so. */
export function snare(tick: Tick, attacker: Unit, target: Unit): void {
  const ticks = monsterOf(tick.world.rules, attacker)?.snareTicks;
  if (!ticks || tick.now < target.immuneUntil || !isAlive(target)) return;
  holdFor(tick, target, ticks);
  tick.events.push({ type: "snare", attacker: attacker.id, target: target.id });
}
