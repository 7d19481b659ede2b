import { atLevel } from "../../content/heroes.ts";
import type { Relic, RelicName } from "../../content/relics.ts";
import type { GameEvent } from "../../rules/events.ts";
import { groundAt } from "../../rules/ground.ts";
import { displace } from "../../rules/movement.ts";
import { weaponNamed } from "../../rules/ruleset.ts";
import { findById, isAlive, type Unit } from "../../rules/world.ts";
import { gainHp, wound } from "../../rules/wounds.ts";
import { dropMark } from "./blasts.ts";
import { isInSight } from "./sight.ts";
import { type DungeonTick, monstersInSight, standingHeroes } from "./state.ts";
import { healFriends } from "./wear.ts";

// The powers that answer what has happened in a tick. rules/relics.ts has those that change how it happens.

/** A relic in a hero's hands, and the blows of the tick so far. */
interface Use {
  tick: DungeonTick;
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
}

type Powers = { [Field in keyof Relic]?: (use: Use, value: NonNullable<Relic[Field]>) => void };

const POWERS: Powers = {
  stunTicks(use, ticks) {
    const until = use.tick.now + 1 + ticks;
    for (const { target } of dealt(use, "skillHit")) {
      if (!isAlive(target)) continue;
      for (const wait of ["heldUntil", "strikeAt", "skillAt"] as const) target[wait] = Math.max(target[wait], until);
      dropMark(use.tick.world, target.id);
    }
  },

  gathers(use) {
    for (const { target } of dealt(use, "skillHit")) displace(use.tick, target, use.hero, use.hero);
  },

  blesses(use, share) {
    if (dealt(use, "skillHit").length > 0) healFriends(use.tick, use.hero, share, { includesSelf: true });
  },

  burns(use, damage) {
    const { tick, hero, relic } = use;
    if (tick.now % tick.world.rules.settings.roundTicks !== 0) return;
    for (const monster of monstersInSight(tick.world, hero.room)) {
      if (groundAt(tick.world, monster) === relic.skill?.leaves?.terrain)
        hurt(use, monster, atLevel(damage, hero.level));
    }
  },

  leech(use, share) {
    for (const { damage } of dealt(use)) gainHp(use.hero, damage * share);
  },

  thorns(use, factor) {
    for (const { attacker, damage } of strikesTaken(use)) hurt(use, attacker, damage * factor);
  },

  hastenTicks(use, ticks) {
    const { tick, hero } = use;
    if (dealt(use, "strike").length === 0 || hero.skillAt <= tick.now) return;
    // A hero has one cast at a time.
    const earliest = (findById(tick.world.casts, hero.id)?.landsAt ?? tick.now) + 1;
    hero.skillAt = Math.max(earliest, hero.skillAt - ticks);
  },

  fury(use, { below, bonus }) {
    if (use.hero.hp >= use.hero.maxHp * below) return;
    const blows = dealt(use);
    for (const victim of new Set(blows.map(({ target }) => target))) {
      hurt(use, victim, bonus * blows.reduce((sum, { target, damage }) => sum + (target === victim ? damage : 0), 0));
    }
  },

  weapon({ tick, hero }, { reach, factor }) {
    const { rules } = tick.world;
    const plain = weaponNamed(rules, hero.weapon?.name ?? "") ?? rules.settings.startingWeapon;
    if (plain) hero.weapon = { ...plain, reach: plain.reach + reach, damage: Math.round(plain.damage * factor) };
  },

  wards(use, share) {
    for (const { damage } of strikesTaken(use)) gainHp(use.hero, damage * share);
  },
};

export function useRelics(tick: DungeonTick): void {
  const bearers = standingHeroes(tick.world).filter(({ relics }) => relics.length > 0);
  if (bearers.length === 0) return;
  const blows = blowsOf(tick);
  for (const hero of bearers) {
    for (const name of hero.relics) {
      const relic = tick.world.rules.dungeon.relics[name];
      for (const [field, value] of Object.entries(relic)) {
        const power = POWERS[field as keyof Relic] as ((use: Use, value: unknown) => void) | undefined;
        if (value) power?.({ tick, hero, name, relic, blows }, value);
      }
    }
  }
}

/** Lasting damage is left out: it may fall where nobody sees. */
function blowsOf({ world, events }: DungeonTick): Blow[] {
  return events.flatMap((event) => {
    if (event.type !== "hit" && event.type !== "strike" && event.type !== "skillHit") return [];
    const [attacker, target] = [findById(world.units, event.attacker), findById(world.units, event.target)];
    return attacker && target ? [{ type: event.type, attacker, target, damage: event.damage }] : [];
  });
}

function dealt({ hero, blows }: Use, type?: Blow["type"]): Blow[] {
  return blows.filter((blow) => blow.attacker === hero && (!type || blow.type === type));
}

function strikesTaken({ hero, blows }: Use): Blow[] {
  return blows.filter(({ type, target }) => type === "strike" && target === hero);
}

function hurt({ tick, hero, name }: Use, victim: Unit, amount: number): void {
  if (!isAlive(victim) || !isInSight(tick.world, victim)) return;
  const damage = Math.round(amount);
  wound(tick, victim, { attacker: hero.id, damage, earns: true });
  tick.events.push({ type: "relicHit", attacker: hero.id, target: victim.id, relic: name, damage });
}
