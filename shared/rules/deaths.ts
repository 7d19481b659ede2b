import { isAddedCharacter } from "./characters.ts";
import { dropWeapon } from "./items.ts";
import { openDice, withOpenDice } from "./open-dice.ts";
import { dropLevel, restoreHp, xpForKill } from "./progression.ts";
import { pick } from "./random.ts";
import { classNames } from "./ruleset.ts";
import { payFor, relocate, type Tick, type Wound } from "./tick.ts";
import { halt } from "./units.ts";
import { findById, isAlive, playsByRules2, type Unit } from "./world.ts";

/** All rewards are paid before any level is lost, so two who kill each other both earn by their old levels. */
export function settleDeaths(tick: Tick): void {
  if (tick.wounds.size === 0) return;
  const fallen = [...tick.wounds].filter(([unit]) => !isAlive(unit));
  for (const [victim, wounds] of fallen) rewardKillers(tick, victim, wounds);
  for (const [victim] of fallen) payAssists(tick, victim);
  for (const [victim] of fallen) layDown(tick, victim);
}

/**
 * A hero who leaves in a fight falls to its attacker. That pays in full once half of its HP is gone, and less before,
 * or a friend could feed kills at a scratch each.
 */
export function surrender(tick: Tick, hero: Unit, attacker: Unit): void {
  const worth = Math.min(1, 2 * (1 - hero.hp / hero.maxHp));
  hero.hp = 0;
  rewardKillers(tick, hero, [{ attacker: attacker.id, damage: 0, earns: true }], worth);
  payAssists(tick, hero, worth);
  layDown(tick, hero);
}

/** Those who hit the victim in this tick share its XP and points by damage. The kill itself goes to the hardest hit. */
function rewardKillers(tick: Tick, victim: Unit, wounds: readonly Wound[], worth = 1): void {
  const { settings } = tick.world.rules;
  const hits = wounds.filter((wound) => wound.earns);
  const shares = damageByAttacker(hits.length > 0 ? hits : wounds);
  const total = shares.reduce((sum, [, damage]) => sum + damage, 0);
  tick.events.push({ type: "death", unit: victim.id, killer: shares[0]?.[0] ?? 0 });
  if (hits.length === 0) return;
  shares.forEach(([id, damage], place) => {
    const killer = findById(tick.world.units, id);
    if (!killer) return;
    const share = worth * (total > 0 ? damage / total : 1 / shares.length);
    killer.xp += Math.round(xpForKill(settings, killer.level, victim.level) * share);
    payFor(tick, "kills", killer, settings.killPoints * (1 - settings.assistShare) * share);
    if (place === 0 && countsAsKill(tick, victim)) killer.kills++;
  });
}

/** In a party a hero's kills are the monsters that it has slain. */
function countsAsKill({ world, mode }: Tick, victim: Unit): boolean {
  return !mode.isParty || !isAddedCharacter(victim) || playsByRules2(world);
}

function payAssists(tick: Tick, { hurtBy }: Unit, worth = 1): void {
  const { world } = tick;
  const { killPoints, assistShare } = world.rules.settings;
  const total = hurtBy.reduce((sum, [, damage]) => sum + damage, 0);
  for (const [id, damage] of hurtBy) {
    const attacker = findById(world.units, id);
    if (attacker && damage > 0) payFor(tick, "assists", attacker, (worth * killPoints * assistShare * damage) / total);
  }
}

/** The most damage first, then the lowest id. */
function damageByAttacker(wounds: readonly Wound[]): [attacker: number, damage: number][] {
  const sums = new Map<number, number>();
  for (const { attacker, damage } of wounds) sums.set(attacker, (sums.get(attacker) ?? 0) + damage);
  return [...sums].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
}

export function layDown(tick: Tick, unit: Unit): void {
  const { settings } = tick.world.rules;
  unit.deaths++;
  unit.effect = null;
  unit.heldUntil = 0;
  unit.immuneUntil = 0;
  unit.slowedUntil = 0;
  halt(unit);
  if (!settings.respawn || !unit.class) return;
  unit.respawnAt = tick.now + (tick.mode.respawnTicks?.(tick, unit) ?? settings.respawn.afterTicks);
  dropLevel(settings, unit);
  dropWeapon(tick, unit);
}

export function respawnHeroes(tick: Tick): void {
  const { rules, units } = tick.world;
  if (!rules.settings.respawn) return;
  for (const hero of units) if (!isAlive(hero) && hero.class && tick.now >= hero.respawnAt) respawnHero(tick, hero);
}

export function respawnHero(tick: Tick, hero: Unit): void {
  const { world } = tick;
  const { respawn, onlyClass } = world.rules.settings;
  const place = withOpenDice(tick, hero, () => tick.mode.spawnPlace(tick, hero));
  relocate(tick, hero, place);
  const imposed = onlyClass ?? (respawn?.randomClass ? pick(openDice(tick, hero), classNames(world.rules)) : null);
  if (respawn?.switchCostsLevels && !imposed && hero.nextClass && hero.nextClass !== hero.class)
    Object.assign(hero, { level: 0, xp: 0 });
  hero.class = imposed ?? hero.nextClass ?? hero.class;
  hero.nextClass = null;
  hero.battles = 0;
  hero.shieldedUntil = tick.now + (respawn?.shieldTicks ?? 0);
  restoreHp(world.rules, hero);
  tick.events.push({ type: "respawn", unit: hero.id });
}
