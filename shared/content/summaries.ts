import type { Ability, AbilityName, Growth } from "./heroes.ts";
import type { Relic, Relics } from "./relics.ts";
import {
  type Amount,
  type ByGround,
  type Effect,
  type EffectName,
  growthOf,
  nameOfEffect,
  type Shape,
  type Skill,
  skillOf,
} from "./skills.ts";
import { listed } from "./words.ts";

// The sentence that says what an ability, a skill or a relic does is written from its numbers, which house rules change.
// The tables that the page loads hold their sentences ready-made, so that it need not load this. A test keeps them the same.

type Holds = { ticks: Partial<Record<AbilityName, ByGround<number>>> } | null;
type Clause = string | false | 0 | undefined;

/** What summaries read of a ruleset. */
export interface Tables {
  settings: { holds: Holds };
  abilities: Readonly<Record<AbilityName, Ability>>;
  skills: Readonly<Record<string, Skill>> | null;
  relics?: Relics;
  dungeon?: { relics: Relics };
}

/** The rules with every summary written anew, except those that `isKept`. */
export function withSummaries<Rules extends Tables>(rules: Rules, isKept = (_summary: string) => false): Rules {
  const { settings, abilities, skills, relics, dungeon } = rules;
  const renewed = <Name extends string, Entry extends { summary: string }>(
    table: Readonly<Partial<Record<Name, Entry>>>,
    write: (entry: Entry, name: Name) => string,
  ): Record<Name, Entry> => {
    const entries = { ...table } as Record<Name, Entry>;
    for (const [name, entry] of Object.entries(table) as [Name, Entry][]) {
      if (!entry.summary || !isKept(entry.summary)) entries[name] = { ...entry, summary: write(entry, name) };
    }
    return entries;
  };
  const retold = (table: Relics): Relics => renewed(table, (relic: Relic) => relicSummary(relic, skills));
  return {
    ...rules,
    abilities: renewed(abilities, (ability: Ability, name) => abilitySummary(ability, name, settings.holds)),
    skills: skills && renewed(skills, skillSummary),
    ...(relics && { relics: retold(relics) }),
    ...(dungeon && { dungeon: { ...dungeon, relics: retold(dungeon.relics) } }),
  };
}

function abilitySummary(ability: Ability, name: AbilityName, holds: Holds): string {
  const { deals, power, killsBelow, critical, lasting } = ability;
  const hurts = isSome(power);
  const threshold = killsBelow && Math.min(killsBelow.base, killsBelow.max ?? 100, 100);
  // Without `holds`, a hold lasts as long as its effect.
  const hold = holds ? holds.ticks[name] : lasting?.holds && { away: lasting.rounds, atHome: lasting.roundsAtHome };
  const effects = sentences(
    hurts && deals === "shareOfHp" && "Takes a share of the victim's health",
    hurts && deals === "shareOfRaw" && "Throws the enemy's own attack back",
    threshold && `Finishes off a victim below ${threshold}% HP`,
    hurts &&
      critical &&
      critical.factor > 1 &&
      `${critical.cycle > 1 ? `One in ${critical.cycle} is critical` : "Critical"} on home ground`,
    hold && holdClause(hold),
    lasting && isSome(lasting.damage) && "Goes on hurting after the hit",
  );
  return effects || (hurts ? "A plain hit." : NO_EFFECT);
}

function holdClause({ away, atHome }: ByGround<number>): Clause {
  if (!atHome) return away && "Holds the victim, but not on home ground";
  return `Holds the victim${away ? (atHome > away ? ", longer on home ground" : "") : " on home ground"}`;
}

const SHAPE_WORDS: Readonly<Record<Shape, string>> = {
  run: "a line",
  line: "a line",
  cross: "a cross of tiles",
  square: "a square of tiles",
  diamond: "a wide diamond of tiles",
  wall: "a row of three tiles",
};

/** No skill reaches further, so a pull of this many steps always brings its victim all the way. */
const WHOLE_PULL = 12;

/** What each effect does to `them`, its victims. */
const CLAUSES: Readonly<Record<EffectName, (effect: Effect, them: string, skill: Skill) => Clause>> = {
  damage: ({ damage = 0 }, them) => isSome(damage) && `hurts ${them}`,
  heal: ({ heal = 0 }) => isSome(heal) && "heals you and any friend that it reaches",
  shield: ({ shield }) => shield && "shields you and any friend that it reaches",
  hold: ({ hold }, them) => hold && `holds ${them}`,
  slow: ({ slow }, them) => slow && `slows ${them}`,
  push: ({ push }, them) => push && `throws ${them} ${push > 1 ? `${push} tiles ` : ""}back`,
  pull({ pull = 0, most }, them, { pierces }) {
    const whom = most === 1 && pierces !== false ? "the first enemy" : them;
    return pull && `pulls ${whom} ${pull < WHOLE_PULL ? `${steps(pull)} toward you` : "onto your tile"}`;
  },
  swap: ({ swap }) => swap && "makes you change places with one",
  dash: ({ dash }, _them, { shape }) =>
    dash && `carries you to its ${shape.away === "run" || shape.away === "line" ? "end" : "middle"}`,
  ground({ ground = "land", burns = 0, slows, clears, behind }) {
    const laid =
      { rock: "raises rock", thicket: "grows a thicket" }[ground as string] ?? `leaves ${titleOf(ground)} ground`;
    const harms = said([isSome(burns) && (ground === "thicket" ? "pricks" : "burns"), slows && "slows"]);
    const does = said([harms && `${harms} enemies`, clears && "clears thickets"]);
    return `${laid}${behind ? " on your side" : ""}${does && ` that ${does}`}`;
  },
};

/** The first clause that speaks of the victims names them. */
function effectClauses(effects: readonly Effect[], skill: Skill): Clause[] {
  const [named, again] = skill.pierces === false ? ["the first enemy", "it"] : ["enemies", "them"];
  let isNamed = false;
  return effects.map((effect) => {
    const clause = CLAUSES[nameOfEffect(effect)](effect, isNamed ? again : named, skill);
    isNamed ||= typeof clause === "string" && clause.includes(named);
    return clause;
  });
}

function holdSentences(effects: readonly Effect[]): Clause[] {
  return effects.map(
    ({ push, holdTicks }) => holdTicks && (push ? "One thrown against rock is held" : "It is held there"),
  );
}

function skillSummary(skill: Skill): string {
  const does = said(effectClauses(skill.effects, skill));
  return does
    ? sentences(`${titleOf(SHAPE_WORDS[skill.shape.away])} that ${does}`, ...holdSentences(skill.effects))
    : NO_EFFECT;
}

function relicSummary(relic: Relic, skills: Tables["skills"]): string {
  const { forSkill, skill, burns, leech, thorns, fury, weapon, wards, reaps } = relic;
  const own = forSkill && skills?.[forSkill];
  const toSkill = own && said(skillClauses(relic, own));
  const toWeapon =
    weapon &&
    said([
      weapon.reach && `reaches ${steps(weapon.reach)} further`,
      weapon.factor !== 1 && `deals ${percent(weapon.factor)} of its damage`,
    ]);
  const terrain = skill?.leaves?.terrain;
  const effects = sentences(
    toSkill && `Your ${own.title} ${toSkill}`,
    ...holdSentences(skill?.adds ?? []),
    burns && isSome(burns) && terrain && `${titleOf(terrain)} ground burns the monsters on it`,
    relic.homeFollows && "Wherever you stand, you fight as if on home ground",
    leech && `You regain ${percent(leech)} of the damage that your blows deal`,
    thorns && `An enemy that strikes you takes ${percent(thorns)} of that damage, however far off it stands`,
    relic.hastenTicks && "Each strike of your weapon brings your skill nearer",
    fury?.below && fury.bonus && `Below ${percent(fury.below)} HP your blows deal ${percent(fury.bonus)} more`,
    toWeapon && `Any weapon of yours ${toWeapon}`,
    relic.sharesPotions && "A potion that you drink also heals every friend in the room",
    relic.lures && "Monsters go for you first",
    wards && `${percent(wards)} of each strike on you heals at once`,
    relic.swiftTicks && "You run faster over home ground",
    reaps && `A kill makes both of your skills ready, and heals ${percent(reaps)} of your HP`,
  );
  return effects || NO_EFFECT;
}

const DROPPED: Readonly<Partial<Record<EffectName, string>>> = { swap: "no longer moves you", pull: "no longer pulls" };

/** How a relic changes its skill. */
function skillClauses({ skill: changes = {}, stunTicks, gathers, blesses }: Relic, own: Skill): Clause[] {
  const skill = skillOf(changes, own);
  const { splash, cooldownTicks, shape, reach, leaves } = skill;
  const lingers = leaves && leaves.terrain === own.leaves?.terrain && leaves.ticks > own.leaves.ticks;
  const [away, atHome] = [SHAPE_WORDS[shape.away], SHAPE_WORDS[shape.atHome]];
  const isReshaped = away !== SHAPE_WORDS[own.shape.away] || atHome !== SHAPE_WORDS[own.shape.atHome];
  return [
    splash !== own.splash && `deals ${percent(splash)} of its damage to each enemy after the first`,
    isReshaped && `hits ${away}${atHome === away ? "" : ` (a ${shape.atHome} at home)`}`,
    changes.reach !== undefined &&
      `reaches ${steps(reach.away)}${reach.atHome === reach.away ? "" : ` (${reach.atHome} at home)`}`,
    cooldownTicks !== own.cooldownTicks && `is ready ${cooldownTicks < own.cooldownTicks ? "sooner" : "later"}`,
    changes.pierces && own.pierces === false && !isReshaped && "hits its whole line",
    changes.leaves && leaves && `leaves ${titleOf(leaves.terrain)} ground${lingers ? " for longer" : ""}`,
    ...(changes.drops ?? []).map((name) => DROPPED[name]),
    ...effectClauses(changes.adds ?? [], skill),
    stunTicks && "stuns, which breaks off a marked blast",
    gathers && "draws all that it hits onto your tile",
    blesses && `heals every hero in the room by ${percent(blesses)} when it hits`,
  ];
}

const NO_EFFECT = "It does nothing under these rules.";

function isSome(amount: Amount): boolean {
  const { base, perLevel, max }: Growth = growthOf(amount);
  return base + perLevel > 0 && max !== 0;
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const steps = (count: number): string => `${count} ${count === 1 ? "step" : "steps"}`;
const titleOf = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const said = (clauses: readonly Clause[]): string =>
  listed(clauses.filter((clause): clause is string => Boolean(clause)));

function sentences(...clauses: readonly Clause[]): string {
  return clauses.flatMap((clause) => (clause ? `${clause}.` : [])).join(" ");
}
