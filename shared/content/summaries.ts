import type { Ability, AbilityName, Growth } from "./heroes.ts";
import type { Relic, RelicName } from "./relics.ts";
import type { ByGround, Skill, SkillName } from "./skills.ts";
import type { Terrain } from "./terrain.ts";
import { listed } from "./words.ts";

// The sentence that says what an ability, a skill or a relic does is written from its numbers, which house rules change.
// The built-in tables hold their sentences ready-made, so that the page need not load this. A test keeps them the same.

type Skills = Readonly<Record<SkillName, Skill>>;
type Holds = { ticks: Partial<Record<AbilityName, ByGround<number>>> } | null;
type Clause = string | false | 0 | undefined;

/** What summaries read of a ruleset. */
export interface Tables {
  settings: { holds: Holds };
  abilities: Readonly<Record<AbilityName, Ability>>;
  skills: Skills | null;
  dungeon?: { relics: Readonly<Record<RelicName, Relic>> };
}

/** The rules with every summary written anew, except those that `isKept`. */
export function withSummaries<Rules extends Tables>(rules: Rules, isKept = (_summary: string) => false): Rules {
  const { settings, abilities, skills, dungeon } = rules;
  const renewed = <Name extends string, Entry extends { summary: string }>(
    table: Readonly<Record<Name, Entry>>,
    write: (entry: Entry, name: Name) => string,
  ): Record<Name, Entry> => {
    const entries = { ...table } as Record<Name, Entry>;
    for (const [name, entry] of Object.entries(table) as [Name, Entry][]) {
      if (!isKept(entry.summary)) entries[name] = { ...entry, summary: write(entry, name) };
    }
    return entries;
  };
  return {
    ...rules,
    abilities: renewed(abilities, (ability, name) => abilitySummary(ability, name, settings.holds)),
    skills: skills && renewed(skills, skillSummary),
    ...(dungeon && { dungeon: { ...dungeon, relics: renewed(dungeon.relics, (one) => relicSummary(one, skills)) } }),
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

/** What a skill does, and what is added if it holds. A skill that is not here keeps the summary that it was given. */
const SKILL_CLAUSES: Readonly<Partial<Record<SkillName, readonly [does: string, holds?: string]>>> = {
  charge: ["Runs down a line and throws enemies back", "One thrown against rock is held"],
  meteor: ["Falls where you aim"],
  hook: ["Catches the first enemy in a line, and pulls it onto your tile", "It is held there"],
  swap: ["Strikes where you aim, and changes places with the enemy nearest that tile"],
};

function skillSummary({ summary, holdTicks, leaves }: Skill, name: SkillName): string {
  const [does, holds] = SKILL_CLAUSES[name] ?? [];
  if (!does) return summary;
  return sentences(leaves ? `${does}, and ${leavesClause(leaves.terrain)}` : does, holdTicks && holds);
}

function relicSummary(relic: Relic, skills: Skills | null): string {
  const { forSkill, skill, burns, leech, thorns, fury, weapon, wards } = relic;
  const own = forSkill && skills?.[forSkill];
  const toSkill = own && said(skillClauses(relic, own));
  const toWeapon =
    weapon &&
    said([
      weapon.reach && `reaches ${steps(weapon.reach)} further`,
      weapon.factor !== 1 && `deals ${percent(weapon.factor)} of its damage`,
    ]);
  const effects = sentences(
    toSkill && `Your ${own.title} ${toSkill}`,
    burns && isSome(burns) && skill?.leaves && `${titleOf(skill.leaves.terrain)} ground burns the monsters on it`,
    relic.homeFollows && "Wherever you stand, you fight as if on home ground",
    leech && `You regain ${percent(leech)} of the damage that your blows deal`,
    thorns && `A monster that strikes you takes ${percent(thorns)} of that damage, however far off it stands`,
    relic.hastenTicks && "Each strike of your weapon brings your skill nearer",
    fury?.below && fury.bonus && `Below ${percent(fury.below)} HP your blows deal ${percent(fury.bonus)} more`,
    toWeapon && `Any weapon of yours ${toWeapon}`,
    relic.sharesPotions && "A potion that you drink also heals every friend in the room",
    relic.lures && "Monsters go for you first",
    wards && `${percent(wards)} of each strike on you heals at once`,
  );
  return effects || NO_EFFECT;
}

/** How a relic changes its skill. */
function skillClauses({ skill = {}, forSkill, stunTicks, gathers, blesses }: Relic, own: Skill): Clause[] {
  const { splash = own.splash, cooldownTicks = own.cooldownTicks, shape, reach, leaves } = skill;
  const lingers = leaves && leaves.terrain === own.leaves?.terrain && leaves.ticks > own.leaves.ticks;
  return [
    splash !== own.splash && `deals ${percent(splash)} of its damage to each enemy after the first`,
    shape && `hits a ${shape.away} of tiles${shape.atHome === shape.away ? "" : ` (a ${shape.atHome} at home)`}`,
    reach && `reaches ${steps(reach.away)}${reach.atHome === reach.away ? "" : ` (${reach.atHome} at home)`}`,
    cooldownTicks !== own.cooldownTicks && `is ready ${cooldownTicks < own.cooldownTicks ? "sooner" : "later"}`,
    skill.pierces && forSkill === "hook" && "hits its whole line",
    leaves && leavesClause(leaves.terrain) + (lingers ? " for longer" : ""),
    stunTicks && "stuns, which breaks off a marked blast",
    gathers && "draws all that it hits onto your tile",
    blesses && `heals every hero in the room by ${percent(blesses)} when it hits`,
  ];
}

const NO_EFFECT = "It does nothing under these rules.";

const isSome = ({ base, perLevel, max }: Growth): boolean => base + perLevel > 0 && max !== 0;
const percent = (share: number): string => `${Math.round(share * 100)}%`;
const steps = (count: number): string => `${count} ${count === 1 ? "step" : "steps"}`;
const titleOf = (terrain: Terrain): string => terrain.charAt(0).toUpperCase() + terrain.slice(1);
const leavesClause = (terrain: Terrain): string => `leaves ${titleOf(terrain)} ground`;
const said = (clauses: readonly Clause[]): string => listed(clauses.filter((clause) => typeof clause === "string"));

function sentences(...clauses: readonly Clause[]): string {
  return clauses.flatMap((clause) => (clause ? `${clause}.` : [])).join(" ");
}
