// Which numbers a tick's blows become. A round of battle is four blows or more, which nobody could read one by one.

import type { GameEvent } from "../../../shared/rules/events.ts";
import type { Ruleset } from "../../../shared/rules/ruleset.ts";
import { ABILITY_COLOURS, BLOOD, CREAM } from "../art/palette.ts";
import { skillColour } from "../art/skill-looks.ts";

/** All that one unit lost in a tick. */
export interface Wound {
  damage: number;
  /** Of the last blow, or 0 for nobody. */
  attacker: number;
  colour: string;
  /** An aimed blow or a critical one is written larger. */
  isHeavy: boolean;
}

/**
 * By the unit that was hurt. With a hero in `focus`, others' wounds count only if that hero or a skill dealt them, and
 * its own are red.
 */
export function woundsOf(events: readonly GameEvent[], rules: Ruleset, focus: number | null): Map<number, Wound> {
  const wounds = new Map<number, Wound>();
  for (const event of events) {
    if (!("damage" in event)) continue;
    const isBlow = "target" in event;
    // What has no attacker but a name, as a trap has, is announced by its own layer.
    if (!isBlow && "name" in event) continue;
    const [target, attacker] = isBlow ? [event.target, event.attacker] : [event.unit, 0];
    if (focus !== null && event.type !== "skillHit" && focus !== target && focus !== attacker) continue;
    const earlier = wounds.get(target);
    const isCritical = "special" in event && (event.special === "critical" || event.special === "outright");
    wounds.set(target, {
      damage: (earlier?.damage ?? 0) + event.damage,
      attacker,
      colour: target === focus ? BLOOD : (earlier?.colour ?? colourOf(event, rules)),
      isHeavy: earlier?.isHeavy || isCritical || event.type === "skillHit" || event.type === "blastHit",
    });
  }
  return wounds;
}

function colourOf(event: GameEvent, rules: Ruleset): string {
  if (event.type === "skillHit") return skillColour(rules, event.skill);
  // Abilities' own colours are not used, since poison's green would be read as healing.
  return event.type === "burn" || "unit" in event ? ABILITY_COLOURS.ignite : CREAM;
}
