import type { Effect } from "../../../shared/content/skills.ts";
import { listed } from "../../../shared/content/words.ts";
import { wordsFor } from "../../../shared/modes/dungeon/wording.ts";
import type { GameEvent } from "../../../shared/rules/events.ts";
import { relicNamed } from "../../../shared/rules/relics.ts";
import { skillNamed } from "../../../shared/rules/ruleset.ts";
import type { View } from "../../../shared/rules/view.ts";
import { findById } from "../../../shared/rules/world.ts";

/** An event, with the views from before and after its tick. */
export interface Moment {
  event: GameEvent;
  before: View;
  after: View;
}

interface Blow {
  byHero: boolean;
  monster: string;
  /** The ability, skill, relic or weapon. */
  means: string;
  damage: number;
}

/** Events as prose. Blows that follow one another are summed up in one line, so that a fight does not fill the screen. */
export function narrate(moments: readonly Moment[], heroId: number): string[] {
  const lines: string[] = [];
  let blows: Blow[] = [];
  const asides = new Set<string>();
  const tellExchange = (): void => {
    if (blows.length + asides.size > 0) lines.push([...exchangeOf(blows), ...asides].join(" "));
    blows = [];
    asides.clear();
  };
  for (const moment of moments) {
    const { event, after } = moment;
    const blow = blowOf(moment, heroId);
    const aside = asideOf(moment, moments, heroId);
    // An offer is told with its relics' powers, once the command is over.
    const words = blow || aside || event.type === "offer" ? [] : wordsFor(event, after, heroId);
    if (blow) blows.push(blow);
    if (aside) asides.add(aside);
    if (words.length > 0 && event.type !== "pickUp") tellExchange();
    lines.push(...words);
  }
  tellExchange();
  return lines;
}

function nameOf({ before, after }: Moment, id: number): string {
  return (findById(before.units, id) ?? findById(after.units, id))?.name.toLowerCase() ?? "thing in the dark";
}

function blowOf(moment: Moment, heroId: number): Blow | null {
  const { event, before, after } = moment;
  if (!("attacker" in event && "damage" in event) || event.type === "blastHit") return null;
  const { rules } = after.match;
  const byHero = event.attacker === heroId;
  const weapon = (findById(before.units, event.attacker) ?? findById(after.units, event.attacker))?.weapon ?? "weapon";
  const title =
    ("ability" in event && rules.abilities[event.ability].title) ||
    ("skill" in event && skillNamed(rules, event.skill)?.title) ||
    ("relic" in event && `the ${relicNamed(rules, event.relic)?.title}`) ||
    (event.type === "burn" && "the burning ground");
  return {
    byHero,
    monster: nameOf(moment, byHero ? event.target : event.attacker),
    means: title || `${byHero ? "your" : "its"} ${weapon.toLowerCase()}`,
    damage: event.damage,
  };
}

/** What is worth a sentence in the middle of a fight, once however often it happens. */
function asideOf(moment: Moment, moments: readonly Moment[], heroId: number): string | undefined {
  const { event, after } = moment;
  if (event.type === "snare") return wordsFor(event, after, heroId).join(" ");
  if (event.type === "skillLand") return groundLine(moment, event.skill, heroId);
  if (event.type === "heal" && event.by !== heroId)
    return `The ${nameOf(moment, event.by)} heals the ${nameOf(moment, event.unit)}.`;
  if (event.type === "blastHit") return `The ${event.name} catches you, for ${event.damage}.`;
  if (event.type !== "blast") return undefined;
  const hits = moments.some(
    (other) => other.after === after && other.event.type === "blastHit" && other.event.attacker === event.unit,
  );
  return hits ? undefined : `The ${event.name} misses you.`;
}

/** A second skill may hit nobody, so what it does to the ground is told. */
function groundLine({ after }: Moment, name: string, heroId: number): string | undefined {
  const { rules } = after.match;
  const isSecond = rules.classes[findById(after.units, heroId)?.class ?? ""]?.secondSkill === name;
  const skill = skillNamed(rules, name);
  const effect = skill?.effects.find(({ ground }) => ground);
  return isSecond && effect ? `Your ${skill?.title} ${doesToGround(effect)}.` : undefined;
}

function doesToGround({ ground, burns, slows }: Effect): string {
  if (ground === "rock") return "raises a wall of rock";
  if (ground === "thicket") return "grows a thicket, which hides you until you strike";
  if (burns) return "sets the ground on fire";
  return slows ? "turns the ground to sand that slows monsters" : "changes the ground";
}

/** One sentence for the blows at each monster, and one for those of each, in the order in which they began. */
function exchangeOf(blows: readonly Blow[]): string[] {
  const sides = new Map<string, Blow[]>();
  for (const blow of blows) {
    const side = `${blow.byHero} ${blow.monster}`;
    sides.set(side, [...(sides.get(side) ?? []), blow]);
  }
  return [...sides.values()].map((theirs) => {
    const { byHero, monster } = theirs[0] as Blow;
    const means = listed([...new Set(theirs.map((blow) => blow.means))].sort());
    const damage = theirs.reduce((sum, blow) => sum + blow.damage, 0);
    if (byHero) return `You hit the ${monster} with ${means}, for ${damage} damage.`;
    const often = ["once", "twice", "three times"][theirs.length - 1] ?? "again and again";
    return `The ${monster} hits you ${often} with ${means}, for ${damage}.`;
  });
}
