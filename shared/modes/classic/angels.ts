import type { Angel, AngelName } from "../../content/angels.ts";
import { layDown } from "../../rules/deaths.ts";
import { raiseLevel, xpForLevel } from "../../rules/progression.ts";
import { crowdAt } from "../../rules/tick.ts";
import { isAlive, type Unit } from "../../rules/world.ts";
import { boostHero } from "./boosts.ts";
import { type ClassicTick, isHero, type ScenarioHero } from "./state.ts";

/** Call this before deaths are settled, which ends the lasting effects of the dead. */
export function keepEffectsOfFallen(tick: ClassicTick): void {
  for (const unit of tick.wounds.keys()) if (!isAlive(unit)) keepEffect(tick, unit);
}

/** The end of a round in a scenario with angels. */
export function sendAngels(tick: ClassicTick): void {
  const { rules, visits } = tick.world;
  if (!rules.angels) return;
  // Here a hero who died as it killed still rises.
  for (const unit of tick.wounds.keys()) raiseLevel(tick, unit);
  for (const { angel: name, row, col } of visits?.[tick.now - 1] ?? []) {
    const angel = rules.angels.kinds[name];
    tick.events.push({ type: "angel", angel: name, row, col });
    const present = crowdAt(tick, { room: 0, row, col }).filter(isHero);
    for (const hero of present.sort((a, b) => a.id - b.id)) {
      if (isAlive(hero) !== (angel.fate === "revives")) touch(tick, name, angel, hero);
    }
  }
}

function touch(tick: ClassicTick, name: AngelName, angel: Angel, hero: ScenarioHero): void {
  const { rules } = tick.world;
  const { fate } = angel;
  const boost = angel.boost?.[hero.class] ?? 0;
  const offered = fate === "kills" ? -hero.hp : (angel.hp?.[hero.class] ?? 0);
  const hp = Math.max(0, Math.min(hero.maxHp, hero.hp + offered)) - hero.hp;
  const wanting = Math.max(0, xpForLevel(rules.settings, hero.level + 1) - hero.xp);
  const xp = fate === "promotes" ? wanting : (angel.xp?.[hero.class] ?? 0);
  hero.hp += hp;
  hero.xp += xp;
  if (boost !== 0) boostHero(rules, hero, boost);
  tick.events.push({ type: "touch", angel: name, unit: hero.id, hp, xp, boost });
  if (fate === "revives") revive(tick, hero);
  else if (isAlive(hero)) raiseLevel(tick, hero);
  else slay(tick, hero);
}

function slay(tick: ClassicTick, hero: Unit): void {
  keepEffect(tick, hero);
  layDown(tick, hero);
  tick.events.push({ type: "death", unit: hero.id, killer: 0 });
}

function keepEffect({ world }: ClassicTick, { id, effect }: Unit): void {
  if (world.keptEffects) world.keptEffects[id] = effect;
}

/** The lasting effect goes on from where it stopped, and so does its hold. */
function revive({ world: { rules, keptEffects }, now, events }: ClassicTick, hero: Unit): void {
  events.push({ type: "respawn", unit: hero.id });
  const effect = keptEffects?.[hero.id];
  if (!effect) return;
  const { roundTicks } = rules.settings;
  hero.effect = { ...effect, pulseAt: now + roundTicks };
  if (rules.abilities[effect.ability].lasting?.holds) hero.heldUntil = now + 1 + effect.pulsesLeft * roundTicks;
}
