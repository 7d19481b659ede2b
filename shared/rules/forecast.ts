import type { Terrain } from "../content/terrain.ts";
import { attackOf, type Fighter, totalDamage } from "./abilities.ts";
import { earnedLevel, maxHpAt, xpForKill } from "./progression.ts";
import { type Bearer, relicsOf } from "./relics.ts";
import type { Ruleset } from "./ruleset.ts";

export type Forecast = "win" | "trade" | "lose";

/** A unit, from a world or from a view. */
export type Duellist = Omit<Fighter, "weapon"> & Bearer & { xp?: number; weaponDamage?: number; handicap?: number };

/** Two classic Wizards can drain each other for ever, and that counts as a trade. */
const MAX_ROUNDS = 100;

/**
 * How a duel on a tile of this terrain would end for `me`, if both stood their ground and nobody else came.
 * Heroes use only their abilities, and a character without a class strikes once a round.
 * A winner who then dies of the loser's last lasting effect has traded.
 */
export function forecastDuel(me: Duellist, enemy: Duellist, tile: Terrain | null, rules: Ruleset): Forecast {
  const mine = sideOf(me);
  const theirs = sideOf(enemy);
  for (let round = 0; round < MAX_ROUNDS && mine.hp > 0 && theirs.hp > 0; round++) {
    const myBlow = blowOf(mine, theirs, tile, rules);
    const theirBlow = blowOf(theirs, mine, tile, rules);
    theirs.hp -= myBlow.damage;
    mine.hp -= theirBlow.damage;
    useRelics(mine, theirs, myBlow.damage, theirBlow.damage, rules);
    if (theirs.hp <= 0) rewardKill(mine, theirs, rules);
    if (mine.hp <= 0) rewardKill(theirs, mine, rules);
    endRound(theirs, myBlow);
    endRound(mine, theirBlow);
  }
  const iLive = mine.hp > mine.damageToCome;
  const theyLive = theirs.hp > theirs.damageToCome;
  if (iLive === theyLive) return "trade";
  return iLive ? "win" : "lose";
}

interface Side extends Fighter, Bearer {
  xp: number;
  handicap: number | undefined;
  damageToCome: number;
}

interface Blow {
  damage: number;
  lasting: { damage: number; rounds: number } | null;
}

function sideOf(unit: Duellist): Side {
  const { id, class: heroClass, level, hp, maxHp, battles, xp = 0, weaponDamage = 0, relics, handicap } = unit;
  return {
    id,
    class: heroClass,
    level,
    hp,
    maxHp,
    battles,
    xp,
    relics,
    handicap,
    weapon: { damage: weaponDamage },
    damageToCome: 0,
  };
}

function blowOf(attacker: Side, victim: Side, tile: Terrain | null, rules: Ruleset): Blow {
  if (!attacker.class) return { damage: attacker.weapon?.damage ?? 0, lasting: null };
  const attack = attackOf(attacker, victim, tile, rules);
  return { damage: totalDamage(attack), lasting: attack.lasting };
}

/** As `useRelics` does in a dungeon, for the powers that answer the blows of a duel. */
function useRelics(hero: Side, monster: Side, dealt: number, taken: number, rules: Ruleset): void {
  if (hero.hp <= 0) return;
  for (const { fury, thorns = 0, leech = 0, wards = 0 } of relicsOf(rules, hero)) {
    const bonus = fury && hero.hp < hero.maxHp * fury.below ? fury.bonus : 0;
    monster.hp -= Math.round(bonus * dealt + thorns * taken);
    hero.hp = Math.min(hero.maxHp, hero.hp + Math.round(leech * dealt + wards * taken));
  }
}

/** A level restores full HP, which can save a winner from the loser's last lasting effect. */
function rewardKill(killer: Side, victim: Side, rules: Ruleset): void {
  if (!killer.class || killer.hp <= 0) return;
  const xp = killer.xp + xpForKill(rules.settings, killer.level, victim.level);
  const level = earnedLevel(rules.settings, { level: killer.level, xp });
  if (level > killer.level) killer.hp = maxHpAt(rules, killer.class, level, killer.handicap);
}

/** The effect just cast falls once before the next battle replaces it. */
function endRound(side: Side, { lasting }: Blow): void {
  side.hp -= lasting?.damage ?? 0;
  side.damageToCome = lasting ? lasting.damage * (lasting.rounds - 1) : 0;
  side.battles++;
}
