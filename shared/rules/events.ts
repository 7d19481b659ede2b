// What can happen in a tick by the rules that every mode shares. Events carry no prose: each client words them for its
// own player. Earlier ones have shorter codes in a frame, so the most frequent come first.

import { ABILITY, ITEM_KIND, RELIC, SKILL } from "./fields.ts";
import { AMOUNT, choice, type Events, FACTOR, int, SMALL, TEXT, UNIT_ID } from "./kinds.ts";

export const BLOW = { attacker: UNIT_ID, target: UNIT_ID };

export const EVENTS = {
  /** An ability landed. Rounding aside, `damage` is `base × terrainFactor × victimFactor × homeBonus`. */
  hit: {
    ...BLOW,
    ability: ABILITY,
    base: AMOUNT,
    terrainFactor: FACTOR,
    victimFactor: FACTOR,
    homeBonus: FACTOR,
    /** A critical hit is already in `base`. "outright" and "minimum" set the damage in place of the product. */
    special: choice([null, "critical", "outright", "minimum"]),
    // It comes last, so that a frame need only say how it differs from the product.
    damage: int(1),
  },
  strike: { ...BLOW, damage: int(7) },
  pulse: { ...BLOW, ability: ABILITY, damage: int(7) },
  /** A cast has landed, on somebody or not. The view before this tick has its tiles. */
  skillLand: { unit: UNIT_ID, skill: SKILL },
  skillHit: { ...BLOW, skill: SKILL, damage: int(10) },
  /** Ground that a skill left has hurt an enemy. */
  burn: { ...BLOW, damage: int(7) },
  /** A skill moved a unit, which may be its own caster. With `by` 0, it was thrown out of a crowd. */
  displace: { unit: UNIT_ID, by: UNIT_ID },
  death: { unit: UNIT_ID, killer: UNIT_ID },
  respawn: { unit: UNIT_ID },
  levelUp: { unit: UNIT_ID, level: SMALL },
  pickUp: { unit: UNIT_ID, kind: ITEM_KIND, name: TEXT },
  relicHit: { ...BLOW, relic: RELIC, damage: AMOUNT },
  /** By a skill, a relic or a monster that mends. */
  heal: { unit: UNIT_ID, by: UNIT_ID, healed: AMOUNT },
  /** A hero has relics to choose from. They are its `offer`. */
  offer: { unit: UNIT_ID },
  relic: { unit: UNIT_ID, relic: RELIC },
};

/** modes/declarations.ts adds those of the modes and the objectives. */
export interface EventsByType extends Events<typeof EVENTS> {}

/** What happened in a tick. Units are named by id, and 0 is nobody. */
export type GameEvent = EventsByType[keyof EventsByType];
export type HitEvent = EventsByType["hit"];
