import { type Ability, type AbilityName, atLevel, type HeroClass } from "../content/heroes.ts";
import type { Terrain } from "../content/terrain.ts";
import type { HitEvent } from "./events.ts";
import type { ClassRules, Ruleset } from "./ruleset.ts";
import { classOf } from "./ruleset.ts";

// The reference games were computed in 32-bit floats: 350 × 1.05 must round to 367.
const f = Math.fround;

/** Drain reads no more of the victim's HP than this share of the maximum. */
const DRAIN_CAP = 0.3;

/** All that the formulas read of a unit. */
export interface Fighter {
  id: number;
  class: HeroClass | null;
  level: number;
  hp: number;
  maxHp: number;
  battles: number;
  weapon: { damage: number } | null;
}

/** One side of a battle. */
export interface Attack {
  hits: HitEvent[];
  lasting: { ability: AbilityName; damage: number; rounds: number; holds: boolean; atHome: boolean } | null;
}

/** Where a hero stands, as the formulas see it. */
interface Footing {
  terrain: Terrain | null;
  atHome: boolean;
  terrainFactor: number;
  homeBonus: number;
}

/** What both abilities of `hero` would do to `victim`. It changes neither. */
export function attackOf(hero: Fighter, victim: Fighter, terrain: Terrain | null, rules: Ruleset): Attack {
  return raisedToMinimum(plainAttackOf(hero, victim, terrain, rules), victim, rules);
}

/** The same by the formulas alone. `ownFactors` take the place of the abilities' victim factors. */
export function plainAttackOf(
  hero: Fighter,
  victim: Fighter,
  terrain: Terrain | null,
  rules: Ruleset,
  ownFactors?: Partial<Record<AbilityName, Ability["victimFactors"]>>,
): Attack {
  const attack: Attack = { hits: [], lasting: null };
  if (!hero.class) return attack;
  const heroClass = classOf(rules, hero.class);
  const footing = footingOf(heroClass, terrain);
  for (const name of heroClass.abilities) {
    const { victimFactors, lasting } = rules.abilities[name];
    // Only the table's 0 makes a victim immune. A Slam whose own factor has come to 0 still holds.
    if (victim.class && victimFactors[victim.class] === 0) continue;
    const victimFactor = victim.class ? ((ownFactors?.[name] ?? victimFactors)[victim.class] ?? 1) : 1;
    attack.hits.push(hitOf(rules, name, hero, victim, footing, victimFactor));
    if (!lasting) continue;
    const damage = flatDamage(atLevel(lasting.damage, hero.level), footing.terrainFactor, victimFactor);
    attack.lasting = {
      ability: name,
      damage: Math.round(damage * footing.homeBonus),
      rounds: footing.atHome ? lasting.roundsAtHome : lasting.rounds,
      holds: lasting.holds,
      atHome: footing.atHome,
    };
  }
  return attack;
}

export function totalDamage(attack: Attack): number {
  return attack.hits.reduce((sum, hit) => sum + hit.damage, 0);
}

function footingOf({ home, homeFactor, homeBonus }: ClassRules, terrain: Terrain | null): Footing {
  return terrain === home
    ? { terrain, atHome: true, terrainFactor: homeFactor, homeBonus }
    : { terrain, atHome: false, terrainFactor: 1, homeBonus: 1 };
}

function hitOf(
  rules: Ruleset,
  name: AbilityName,
  hero: Fighter,
  victim: Fighter,
  { terrain, atHome, terrainFactor, homeBonus }: Footing,
  victimFactor: number,
): HitEvent {
  const ability = rules.abilities[name];
  const critical = criticalFactor(ability, hero, atHome);
  const power = atLevel(ability.power, hero.level) * critical;
  const share = f(power / 100);
  let base = power;
  let damage: number;
  // Float multiplication is not associative, so each formula keeps the reference's own order.
  if (ability.deals === "shareOfHp") {
    const hpBase = f(Math.min(f(DRAIN_CAP) * victim.maxHp, victim.hp));
    base = share * hpBase;
    damage = Math.round(times(times(times(share, terrainFactor), victimFactor), hpBase));
  } else if (ability.deals === "shareOfRaw") {
    base = times(share, rawDamage(rules, victim, terrain));
    damage = Math.round(times(times(base, terrainFactor), victimFactor));
  } else {
    damage = flatDamage(power, terrainFactor, victimFactor);
  }
  const outright = ability.killsBelow && victim.hp * 100 < atLevel(ability.killsBelow, hero.level) * victim.maxHp;
  return {
    type: "hit",
    attacker: hero.id,
    target: victim.id,
    ability: name,
    damage: outright ? victim.hp : Math.round(damage * homeBonus),
    base: Math.round(base),
    terrainFactor,
    victimFactor,
    homeBonus,
    special: outright ? "outright" : critical > 1 ? "critical" : null,
  };
}

function criticalFactor({ critical }: Ability, hero: Fighter, atHome: boolean): number {
  return critical && atHome && hero.battles % critical.cycle === 0 ? critical.factor : 1;
}

/** What Deflect answers: the opponent's damage before victim factors and the home bonus. */
function rawDamage(rules: Ruleset, opponent: Fighter, terrain: Terrain | null): number {
  if (!opponent.class) return opponent.weapon?.damage ?? 0;
  const heroClass = classOf(rules, opponent.class);
  const { atHome, terrainFactor } = footingOf(heroClass, terrain);
  let raw = 0;
  for (const name of heroClass.abilities) {
    const ability = rules.abilities[name];
    const power = atLevel(ability.power, opponent.level) * criticalFactor(ability, opponent, atHome);
    raw += flatDamage(power, terrainFactor, 1);
  }
  return raw;
}

function flatDamage(base: number, terrainFactor: number, victimFactor: number): number {
  return Math.round(times(Math.round(times(base, terrainFactor)), victimFactor));
}

function times(a: number, b: number): number {
  return f(f(a) * f(b));
}

/** Drain only ever takes a share, so without a minimum two Wizards would duel for ever. */
export function raisedToMinimum(attack: Attack, victim: Fighter, rules: Ruleset): Attack {
  const minimum = Math.ceil(victim.maxHp * rules.settings.minBattleShare);
  const [first] = attack.hits;
  const missing = minimum - totalDamage(attack);
  if (!first || first.special === "outright" || minimum === 0 || missing <= 0) return attack;
  first.damage += missing;
  first.special = "minimum";
  return attack;
}
