import type { Monster, Tactic } from "../../content/monsters.ts";
import { DIRECTIONS, type Direction, distance, neighbour } from "../../rules/grid.ts";
import { isOffLimits, preyOf, stepToward } from "../../rules/monsters.ts";
import { monsterOf, type Ruleset } from "../../rules/ruleset.ts";
import { isSheltered } from "../../rules/strike.ts";
import type { Tick } from "../../rules/tick.ts";
import { isAlive, type Unit } from "../../rules/world.ts";
import { isInSight } from "./sight.ts";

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

/** Each monster regrows, if its kind does, and chooses its step. `steerMonsters` orders its strikes. */
export function followTactics(tick: Tick): void {
  const { rules, units } = tick.world;
  for (const monster of units) {
    if (!monster.monster || !isAlive(monster)) continue;
    regrow(tick, monster);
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
