import type { GameEvent, HitEvent } from "../../../shared/rules/events.ts";
import type { Ruleset } from "../../../shared/rules/ruleset.ts";
import { classOf } from "../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { findById } from "../../../shared/rules/world.ts";
import type { IconName } from "../art/icon-sources.ts";
import { weaponIcon } from "../art/item-icons.ts";
import { capitalised } from "../words.ts";
import type { Scene } from "./feed.ts";

export type Blow = Extract<GameEvent, { type: "hit" | "strike" | "pulse" | "trap" }>;

/** Identical blows, counted. */
export interface RecapRow {
  blow: Blow;
  count: number;
}

/** What has hurt a hero since it was last at full health, the most damage first. */
export function extendRecap(rows: readonly RecapRow[], { view, events, before }: Scene, you: number): RecapRow[] {
  const isWhole = view.units.some(({ id, hp, maxHp }) => id === you && hp === maxHp);
  if (!before || isWhole) return [];
  const extended = rows.map((row) => ({ ...row }));
  for (const blow of events) {
    if (!("damage" in blow) || blow.type === "skillHit" || (blow.type === "trap" ? blow.unit : blow.target) !== you)
      continue;
    const alike = extended.find((row) => JSON.stringify(row.blow) === JSON.stringify(blow));
    if (alike) alike.count++;
    else extended.push({ blow, count: 1 });
  }
  return extended.sort((a, b) => b.count * b.blow.damage - a.count * a.blow.damage);
}

/** A blow in words. */
export function describeBlow(
  blow: Blow,
  view: View,
  victim: UnitView,
): { icon: IconName; title: string; detail: string } {
  if (blow.type === "trap") return { icon: "trap", title: capitalised(blow.name), detail: "A trap" };
  const attacker = findById(view.units, blow.attacker);
  const { rules } = view.match;
  const whose = attacker ? `${attacker.name}'s ` : "";
  if (blow.type === "strike") {
    const weapon = attacker?.weapon || "Weapon";
    return { icon: weaponIcon(weapon), title: whose + weapon, detail: `${blow.damage} a strike` };
  }
  const detail = blow.type === "hit" ? formulaOf(blow, victim, rules) : `${blow.damage} a round, as it lasted`;
  return { icon: blow.ability, title: whose + rules.abilities[blow.ability].title, detail };
}

/** Ability × terrain × class. */
function formulaOf(hit: HitEvent, victim: UnitView, rules: Ruleset): string {
  if (hit.special === "outright") return "Killed outright, being badly wounded";
  if (hit.special === "minimum") return "The least that a battle deals";
  const home = Object.values(rules.classes).find(({ abilities }) => abilities.includes(hit.ability))?.home ?? "";
  const terrainFactor = Number((hit.terrainFactor * hit.homeBonus).toFixed(2));
  return [
    `${hit.base}${hit.special === "critical" ? " critical" : ""}`,
    terrainFactor === 1 ? "1 away from home" : `${terrainFactor} on ${capitalised(home)}`,
    `${Number(hit.victimFactor.toFixed(2))} against ${victim.class ? `${classOf(rules, victim.class).title}s` : "monsters"}`,
  ].join(" × ");
}
