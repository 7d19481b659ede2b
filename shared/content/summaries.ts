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
import { ENGLISH, type Wording } from "./words.ts";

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
export function withSummaries<Rules extends Tables>(
  rules: Rules,
  isKept = (_summary: string) => false,
  wording = ENGLISH,
): Rules {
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
  const retold = (table: Relics): Relics => renewed(table, (relic: Relic) => relicSummary(relic, skills, wording));
  return {
    ...rules,
    abilities: renewed(abilities, (ability: Ability, name) => abilitySummary(ability, name, settings.holds, wording)),
    skills: skills && renewed(skills, (skill: Skill) => skillSummary(skill, wording)),
    ...(relics && { relics: retold(relics) }),
    ...(dungeon && { dungeon: { ...dungeon, relics: retold(dungeon.relics) } }),
  };
}

function abilitySummary(ability: Ability, name: AbilityName, holds: Holds, wording: Wording): string {
  const { say } = wording;
  const { deals, power, killsBelow, critical, lasting } = ability;
  const hurts = isSome(power);
  const threshold = killsBelow && Math.min(killsBelow.base, killsBelow.max ?? 100, 100);
  const cycle = hurts && critical && critical.factor > 1 && critical.cycle;
  // Without `holds`, a hold lasts as long as its effect.
  const hold = holds ? holds.ticks[name] : lasting?.holds && { away: lasting.rounds, atHome: lasting.roundsAtHome };
  const effects = sentences(
    hurts && deals === "shareOfHp" && say("Takes a share of the victim's health."),
    hurts && deals === "shareOfRaw" && say("Throws the enemy's own attack back."),
    threshold && say("Finishes off a victim below {percent}% HP.", { percent: threshold }),
    cycle &&
      (cycle > 1 ? say("One in {cycle} is critical on home ground.", { cycle }) : say("Critical on home ground.")),
    hold && holdSentence(hold, wording),
    lasting && isSome(lasting.damage) && say("Goes on hurting after the hit."),
  );
  return effects || (hurts ? say("A plain hit.") : noEffect(wording));
}

function holdSentence({ away, atHome }: ByGround<number>, { say }: Wording): Clause {
  if (!atHome) return away && say("Holds the victim, but not on home ground.");
  if (!away) return say("Holds the victim on home ground.");
  return atHome > away ? say("Holds the victim, longer on home ground.") : say("Holds the victim.");
}

function shapeWords(shape: Shape, { say }: Wording): string {
  const line = say("a line");
  return {
    run: line,
    line,
    cross: say("a cross of tiles"),
    square: say("a square of tiles"),
    diamond: say("a wide diamond of tiles"),
    wall: say("a row of three tiles"),
  }[shape];
}

/** No skill reaches further, so a pull of this many steps always brings its victim all the way. */
const WHOLE_PULL = 12;

/** How a clause speaks of the victims. Each way has a whole clause, since other languages move and bend these words. */
type Victims = "enemies" | "them" | "first" | "it";
type ByVictims = Readonly<Record<Victims, string>>;

/** What each effect does. */
const CLAUSES: Readonly<Record<EffectName, (effect: Effect, wording: Wording, skill: Skill) => Clause | ByVictims>> = {
  damage: ({ damage = 0 }, { say }) =>
    isSome(damage) && {
      enemies: say("hurts enemies"),
      them: say("hurts them"),
      first: say("hurts the first enemy"),
      it: say("hurts it"),
    },
  heal: ({ heal = 0 }, { say }) => isSome(heal) && say("heals you and any friend that it reaches"),
  shield: ({ shield }, { say }) => shield && say("shields you and any friend that it reaches"),
  hold: ({ hold }, { say }) =>
    hold && {
      enemies: say("holds enemies"),
      them: say("holds them"),
      first: say("holds the first enemy"),
      it: say("holds it"),
    },
  slow: ({ slow }, { say }) =>
    slow && {
      enemies: say("slows enemies"),
      them: say("slows them"),
      first: say("slows the first enemy"),
      it: say("slows it"),
    },
  push: ({ push: count }, { say }) =>
    count && {
      enemies: say("throws enemies {count, plural, one {back} other {# tiles back}}", { count }),
      them: say("throws them {count, plural, one {back} other {# tiles back}}", { count }),
      first: say("throws the first enemy {count, plural, one {back} other {# tiles back}}", { count }),
      it: say("throws it {count, plural, one {back} other {# tiles back}}", { count }),
    },
  pull({ pull = 0, most }, wording, { pierces }) {
    const clauses = pullClauses(pull, wording);
    return pull && (most === 1 && pierces !== false ? clauses.first : clauses);
  },
  swap: ({ swap }, { say }) => swap && say("makes you change places with one"),
  dash: ({ dash }, { say }, { shape }) =>
    dash &&
    (shape.away === "run" || shape.away === "line" ? say("carries you to its end") : say("carries you to its middle")),
  ground(effect, wording) {
    const { say } = wording;
    const laid = laidClause(effect, wording);
    const does = said([harmClause(effect, wording), effect.clears && say("clears thickets")], wording);
    return does ? say("{laid} that {does}", { laid, does }) : laid;
  },
};

function pullClauses(count: number, { say }: Wording): ByVictims {
  if (count >= WHOLE_PULL) {
    return {
      enemies: say("pulls enemies onto your tile"),
      them: say("pulls them onto your tile"),
      first: say("pulls the first enemy onto your tile"),
      it: say("pulls it onto your tile"),
    };
  }
  return {
    enemies: say("pulls enemies {count, plural, one {# step} other {# steps}} toward you", { count }),
    them: say("pulls them {count, plural, one {# step} other {# steps}} toward you", { count }),
    first: say("pulls the first enemy {count, plural, one {# step} other {# steps}} toward you", { count }),
    it: say("pulls it {count, plural, one {# step} other {# steps}} toward you", { count }),
  };
}

function laidClause({ ground = "land", behind }: Effect, { say, known }: Wording): string {
  if (ground === "rock") return behind ? say("raises rock on your side") : say("raises rock");
  if (ground === "thicket") return behind ? say("grows a thicket on your side") : say("grows a thicket");
  const terrain = known(titleOf(ground));
  return behind
    ? say("leaves {terrain} ground on your side", { terrain })
    : say("leaves {terrain} ground", { terrain });
}

function harmClause({ ground, burns = 0, slows }: Effect, { say }: Wording): Clause {
  if (!isSome(burns)) return slows && say("slows enemies");
  if (ground === "thicket") return slows ? say("pricks and slows enemies") : say("pricks enemies");
  return slows ? say("burns and slows enemies") : say("burns enemies");
}

/** The first clause that speaks of the victims names them. */
function effectClauses(effects: readonly Effect[], skill: Skill, wording: Wording): Clause[] {
  const [named, again]: [Victims, Victims] = skill.pierces === false ? ["first", "it"] : ["enemies", "them"];
  let isNamed = false;
  return effects.map((effect) => {
    const clause = CLAUSES[nameOfEffect(effect)](effect, wording, skill);
    if (typeof clause !== "object") {
      isNamed ||= named === "enemies" && effect.ground !== undefined && Boolean(harmClause(effect, wording));
      return clause;
    }
    const victims = isNamed ? again : named;
    isNamed = true;
    return clause[victims];
  });
}

function holdSentences(effects: readonly Effect[], { say }: Wording): Clause[] {
  return effects.map(
    ({ push, holdTicks }) => holdTicks && (push ? say("One thrown against rock is held.") : say("It is held there.")),
  );
}

function skillSummary(skill: Skill, wording: Wording): string {
  const does = said(effectClauses(skill.effects, skill, wording), wording);
  if (!does) return noEffect(wording);
  const shape = titleOf(shapeWords(skill.shape.away, wording));
  return sentences(wording.say("{shape} that {does}.", { shape, does }), ...holdSentences(skill.effects, wording));
}

function relicSummary(relic: Relic, skills: Tables["skills"], wording: Wording): string {
  const { say, known } = wording;
  const { forSkill, skill, burns, leech, thorns, fury, weapon, wards, reaps } = relic;
  const own = forSkill && skills?.[forSkill];
  const toSkill = own && said(skillClauses(relic, own, wording), wording);
  const toWeapon =
    weapon &&
    said(
      [
        weapon.reach && say("reaches {count, plural, one {# step} other {# steps}} further", { count: weapon.reach }),
        weapon.factor !== 1 && say("deals {percent}% of its damage", share(weapon.factor)),
      ],
      wording,
    );
  const terrain = skill?.leaves?.terrain;
  const effects = sentences(
    toSkill && say("Your {skill} {does}.", { skill: known(own.title), does: toSkill }),
    ...holdSentences(skill?.adds ?? [], wording),
    burns &&
      isSome(burns) &&
      terrain &&
      say("{terrain} ground burns the monsters on it.", { terrain: known(titleOf(terrain)) }),
    relic.homeFollows && say("Wherever you stand, you fight as if on home ground."),
    leech && say("You regain {percent}% of the damage that your blows deal.", share(leech)),
    thorns &&
      say("An enemy that strikes you takes {percent}% of that damage, however far off it stands.", share(thorns)),
    relic.hastenTicks && say("Each strike of your weapon brings your skill nearer."),
    fury?.below &&
      fury.bonus &&
      say("Below {percent}% HP your blows deal {bonus}% more.", {
        ...share(fury.below),
        bonus: share(fury.bonus).percent,
      }),
    toWeapon && say("Any weapon of yours {does}.", { does: toWeapon }),
    relic.sharesPotions && say("A potion that you drink also heals every friend in the room."),
    relic.lures && say("Monsters go for you first."),
    wards && say("{percent}% of each strike on you heals at once.", share(wards)),
    relic.swiftTicks && say("You run faster over home ground."),
    reaps && say("A kill makes both of your skills ready, and heals {percent}% of your HP.", share(reaps)),
  );
  return effects || noEffect(wording);
}

/** How a relic changes its skill. */
function skillClauses(
  { skill: changes = {}, stunTicks, gathers, blesses }: Relic,
  own: Skill,
  wording: Wording,
): Clause[] {
  const { say, known } = wording;
  const skill = skillOf(changes, own);
  const { splash, cooldownTicks, shape, reach, leaves } = skill;
  const lingers = leaves && leaves.terrain === own.leaves?.terrain && leaves.ticks > own.leaves.ticks;
  const terrain = changes.leaves && leaves && known(titleOf(leaves.terrain));
  const differ = (one: Shape, other: Shape): boolean => shapeWords(one, ENGLISH) !== shapeWords(other, ENGLISH);
  const isReshaped = differ(shape.away, own.shape.away) || differ(shape.atHome, own.shape.atHome);
  const shapes = {
    shape: shapeWords(shape.away, wording),
    homeShape: wording.isEnglish ? `a ${shape.atHome}` : shapeWords(shape.atHome, wording),
  };
  const steps = { count: reach.away, atHome: reach.atHome };
  const dropped: Partial<Record<EffectName, string>> = {
    swap: say("no longer moves you"),
    pull: say("no longer pulls"),
  };
  return [
    splash !== own.splash && say("deals {percent}% of its damage to each enemy after the first", share(splash)),
    isReshaped &&
      (differ(shape.away, shape.atHome)
        ? say("hits {shape} ({homeShape} at home)", shapes)
        : say("hits {shape}", shapes)),
    changes.reach !== undefined &&
      (reach.atHome === reach.away
        ? say("reaches {count, plural, one {# step} other {# steps}}", steps)
        : say("reaches {count, plural, one {# step} other {# steps}} ({atHome} at home)", steps)),
    cooldownTicks < own.cooldownTicks && say("is ready sooner"),
    cooldownTicks > own.cooldownTicks && say("is ready later"),
    changes.pierces && own.pierces === false && !isReshaped && say("hits its whole line"),
    terrain &&
      (lingers ? say("leaves {terrain} ground for longer", { terrain }) : say("leaves {terrain} ground", { terrain })),
    ...(changes.drops ?? []).map((name) => dropped[name]),
    ...effectClauses(changes.adds ?? [], skill, wording),
    stunTicks && say("stuns, which breaks off a marked blast"),
    gathers && say("draws all that it hits onto your tile"),
    blesses && say("heals every hero in the room by {percent}% when it hits", share(blesses)),
  ];
}

function isSome(amount: Amount): boolean {
  const { base, perLevel, max }: Growth = growthOf(amount);
  return base + perLevel > 0 && max !== 0;
}

const noEffect = ({ say }: Wording): string => say("It does nothing under these rules.");
const share = (part: number): { percent: number } => ({ percent: Math.round(part * 100) });
const titleOf = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const said = (clauses: readonly Clause[], { list }: Wording): string =>
  list(clauses.filter((clause): clause is string => Boolean(clause)));

function sentences(...all: readonly Clause[]): string {
  return all.filter(Boolean).join(" ");
}
