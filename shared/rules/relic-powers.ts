// The powers of relics that answer what has happened in a tick. A mode may add some of its own.

import type { SkillName } from "../content/class-skills.ts";
import type { Relic, RelicName } from "../content/relics.ts";
import type { GameEvent } from "./events.ts";
import { relicNamed } from "./relics.ts";
import { startingWeaponOf, weaponNamed } from "./ruleset.ts";
import { isUnseen, type Tick } from "./tick.ts";
import { findById, isAlive, type Unit } from "./world.ts";
import { gainHp, heal, wound } from "./wounds.ts";

/** A relic in a hero's hands, and the blows that the hero has dealt or taken in the tick so far. */
export interface Use<T extends Tick = Tick> {
  tick: T;
  hero: Unit;
  name: RelicName;
  relic: Relic;
  blows: readonly Blow[];
}

interface Blow {
  type: GameEvent["type"];
  attacker: Unit;
  target: Unit;
  damage: number;
  skill?: SkillName;
}

export type Powers<T extends Tick = Tick> = {
  [Field in keyof Relic]?: (use: Use<T>, value: NonNullable<Relic[Field]>) => void;
};

export const POWERS: Powers = {
  leech(use, share) {
    for (const { damage } of dealt(use)) gainHp(use.hero, damage * share);
  },

  thorns(use, factor) {
    for (const { attacker, damage } of strikesTaken(use)) hurtByRelic(use, attacker, damage * factor);
  },

  hastenTicks(use, ticks) {
    const { tick, hero } = use;
    if (dealt(use, "strike").length > 0 && hero.skillAt > tick.now)
      hero.skillAt = Math.max(nextCastAt(use), hero.skillAt - ticks);
  },

  fury(use, { below, bonus }) {
    if (use.hero.hp >= use.hero.maxHp * below) return;
    const blows = dealt(use);
    for (const victim of new Set(blows.map(({ target }) => target))) {
      const damage = blows.reduce((sum, blow) => sum + (blow.target === victim ? blow.damage : 0), 0);
      hurtByRelic(use, victim, bonus * damage);
    }
  },

  weapon({ tick, hero }, { reach, factor }) {
    const { rules } = tick.world;
    const plain = weaponNamed(rules, hero.weapon?.name ?? "") ?? startingWeaponOf(rules);
    if (plain) hero.weapon = { ...plain, reach: plain.reach + reach, damage: Math.round(plain.damage * factor) };
  },

  wards(use, share) {
    for (const { damage } of strikesTaken(use)) gainHp(use.hero, damage * share);
  },

  reaps(use, share) {
    const { tick, hero } = use;
    if (!isAlive(hero) || dealt(use).every(({ target }) => isAlive(target))) return;
    hero.skillAt = Math.min(hero.skillAt, nextCastAt(use));
    hero.secondSkillAt = Math.min(hero.secondSkillAt, nextCastAt(use));
    heal(tick, hero, hero, hero.maxHp * share);
  },
};

const NO_BLOWS: readonly Blow[] = [];

export function useRelics<T extends Tick>(tick: T, powers: Powers<T>): void {
  const { world, mode } = tick;
  const bearers = world.units.filter((unit) => unit.relics.length > 0 && isAlive(unit) && !mode.hasFinished?.(unit));
  if (bearers.length === 0) return;
  const blowsByUnit = blowsOf(tick);
  for (const hero of bearers) {
    const blows = blowsByUnit.get(hero) ?? NO_BLOWS;
    for (const name of hero.relics) {
      const relic = relicNamed(world.rules, name);
      if (blows === NO_BLOWS && relic && !worksWithoutBlows(relic)) continue;
      for (const field in relic) {
        const power = powers[field as keyof Relic] as ((use: Use<T>, value: unknown) => void) | undefined;
        const value = relic[field as keyof Relic];
        if (power && value) power({ tick, hero, name, relic, blows }, value);
      }
    }
  }
}

/** Every other power answers a blow, and in most ticks a hero neither deals nor takes one. */
function worksWithoutBlows({ weapon, burns }: Relic): boolean {
  return weapon !== undefined || burns !== undefined;
}

/** Lasting damage is left out: it may fall where nobody sees. */
function blowsOf({ world, events }: Tick): Map<Unit, Blow[]> {
  const blows = new Map<Unit, Blow[]>();
  for (const event of events) {
    if (event.type !== "hit" && event.type !== "strike" && event.type !== "skillHit") continue;
    const [attacker, target] = [findById(world.units, event.attacker), findById(world.units, event.target)];
    if (!attacker || !target) continue;
    const skill = event.type === "skillHit" ? event.skill : undefined;
    const blow = { type: event.type, attacker, target, damage: event.damage, skill };
    for (const unit of [attacker, target]) blows.set(unit, [...(blows.get(unit) ?? []), blow]);
  }
  return blows;
}

function dealt({ hero, blows }: Use, type?: Blow["type"]): Blow[] {
  return blows.filter((blow) => blow.attacker === hero && (!type || blow.type === type));
}

/** The hits of the skill that the relic is for, and not those of the hero's other skill. */
export function skillHits(use: Use): Blow[] {
  return dealt(use, "skillHit").filter(({ skill }) => skill === use.relic.forSkill);
}

function strikesTaken({ hero, blows }: Use): Blow[] {
  return blows.filter(({ type, target }) => type === "strike" && target === hero);
}

/** A hero has one cast at a time. */
function nextCastAt({ tick, hero }: Use): number {
  return (findById(tick.world.casts, hero.id)?.landsAt ?? tick.now) + 1;
}

export function hurtByRelic({ tick, hero, name }: Use, victim: Unit, amount: number): void {
  if (!isAlive(victim) || isUnseen(tick, victim)) return;
  const damage = Math.round(amount);
  wound(tick, victim, { attacker: hero.id, damage, earns: true });
  tick.events.push({ type: "relicHit", attacker: hero.id, target: victim.id, relic: name, damage });
}
