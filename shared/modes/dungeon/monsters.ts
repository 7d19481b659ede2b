import { atLevel } from "../../content/heroes.ts";
import type { MonsterKind } from "../../content/monsters.ts";
import { holdFor } from "../../rules/effects.ts";
import { monsterOf } from "../../rules/ruleset.ts";
import type { Tick } from "../../rules/tick.ts";
import { addUnit, newUnit } from "../../rules/units.ts";
import { isAlive, MONSTER_TEAM, type Unit } from "../../rules/world.ts";
import { gainHp } from "../../rules/wounds.ts";
import { blastOf, markBlast } from "./blasts.ts";
import type { Strength } from "./ruleset.ts";
import {
  chamberOf,
  type DungeonTick,
  type DungeonWorld,
  heroesInside,
  type Lurker,
  monsterNamed,
  monstersInSight,
  planOf,
} from "./state.ts";
import { rageOf } from "./tactics.ts";

/** A monster's first strike waits this long, so that nobody is hurt before they could see it. */
const STARTLE_TICKS = 8;

/** A monster is made when it is first seen, for the party's size as it is then. */
export function addMonster(tick: DungeonTick, lurker: Lurker): Unit {
  const { world } = tick;
  const level = planOf(world, lurker.room).danger ?? meanLevel(heroesInside(world));
  const { title, weapon, blast, mends } = monsterNamed(world, lurker.kind);
  const { hp, damage } = strengthOf(world, lurker.kind, level);
  const monster = newUnit(tick, world.nextUnitId, MONSTER_TEAM, {
    name: title,
    hp,
    xp: 0,
    weapon: { ...weapon, damage },
  });
  monster.monster = lurker.kind;
  monster.level = level;
  monster.stepAt = tick.now + STARTLE_TICKS;
  monster.strikeAt = monster.stepAt;
  if (blast || mends) monster.skillAt = monster.stepAt + STARTLE_TICKS;
  addUnit(tick, monster, lurker);
  tick.events.push({ type: "appear", unit: monster.id });
  return monster;
}

/** A monster's HP and its weapon's damage, against the party as it is now. */
function strengthOf(world: DungeonWorld, kind: MonsterKind, level: number): Strength {
  const { difficulties, perExtraHero } = world.rules.dungeon;
  const factor = (of: keyof Strength): number =>
    (1 + perExtraHero[of] * (heroesInside(world).length - 1)) * difficulties[world.dungeon.difficulty][of];
  const { hp, weapon } = monsterNamed(world, kind);
  return {
    hp: Math.max(1, Math.round(atLevel(hp, level) * factor("hp"))),
    damage: Math.round(atLevel(weapon.damage, level) * factor("damage")),
  };
}

/** Strengthens the monsters that were made for a smaller party, or it would pay to leave while a door is opened. */
export function fitMonstersToParty(world: DungeonWorld): void {
  for (const unit of [...world.units, ...world.dungeon.chambers.flatMap(({ asleep }) => asleep.monsters)]) {
    if (!unit.monster || !unit.weapon) continue;
    const { hp, damage } = strengthOf(world, unit.monster, unit.level);
    unit.weapon = { ...unit.weapon, damage: Math.max(damage, unit.weapon.damage) };
    if (hp <= unit.maxHp) continue;
    unit.hp = Math.ceil((unit.hp * hp) / unit.maxHp);
    unit.maxHp = hp;
  }
}

/** For the rooms of a run that the first release began, which have no danger. */
function meanLevel(party: readonly Unit[]): number {
  return Math.floor(party.reduce((sum, hero) => sum + hero.level, 0) / party.length);
}

/** What monsters do besides moving and striking. None does it in the dark, which would give it away. */
export function useMonsterPowers(tick: DungeonTick): void {
  const { world } = tick;
  for (const room of world.dungeon.awake) {
    const pack = monstersInSight(world, room);
    for (const monster of pack) {
      enrage(tick, monster);
      if (tick.now < monster.skillAt) continue;
      const blast = blastOf(world, monster);
      if (blast) markBlast(tick, monster, blast);
      else mend(tick, monster, pack);
    }
  }
}

function enrage(tick: DungeonTick, monster: Unit): void {
  const rage = rageOf(tick.world.rules, monster);
  const { enraged } = chamberOf(tick.world, monster.room);
  if (!rage || enraged.includes(monster.id)) return;
  enraged.push(monster.id);
  tick.events.push({ type: "rage", unit: monster.id });
  for (const kind of rage.summons) {
    const helper = addMonster(tick, { kind, room: monster.room, row: monster.row, col: monster.col });
    // Under house rules a monster may summon its own kind, and there would be no end to them.
    enraged.push(helper.id);
  }
}

function mend(tick: DungeonTick, healer: Unit, pack: readonly Unit[]): void {
  const mends = monsterOf(tick.world.rules, healer)?.mends;
  if (!mends) return;
  const [patient] = pack
    .filter((other) => other !== healer && other.hp < other.maxHp)
    .sort((a, b) => a.hp / a.maxHp - b.hp / b.maxHp);
  if (!patient) return;
  healer.skillAt = tick.now + mends.everyTicks;
  tick.events.push({
    type: "heal",
    unit: patient.id,
    by: healer.id,
    healed: gainHp(patient, healer.maxHp * mends.share),
  });
}

/** Holds the victim of a strike, if the attacker is a monster that does so. */
export function snare(tick: Tick, attacker: Unit, target: Unit): void {
  const ticks = monsterOf(tick.world.rules, attacker)?.snareTicks;
  if (!ticks || tick.now < target.immuneUntil || !isAlive(target)) return;
  holdFor(tick, target, ticks);
  tick.events.push({ type: "snare", attacker: attacker.id, target: target.id });
}
