import type { AngelName } from "../content/angels.ts";
import type { AbilityName } from "../content/heroes.ts";
import type { RelicName } from "../content/relics.ts";
import type { SkillName } from "../content/skills.ts";
import type { ItemKind } from "./world.ts";

/** An ability landed. Rounding aside, `damage` is `base × terrainFactor × victimFactor × homeBonus`. */
export interface HitEvent {
  type: "hit";
  attacker: number;
  target: number;
  ability: AbilityName;
  damage: number;
  base: number;
  terrainFactor: number;
  victimFactor: number;
  homeBonus: number;
  /** A critical hit is already in `base`. "outright" and "minimum" set the damage in place of the product. */
  special: "critical" | "outright" | "minimum" | null;
}

/** Only a dungeon has these. They carry no prose: each client words them for its own player. */
export type DungeonEvent =
  | { type: "enter"; unit: number; room: number; first: boolean }
  | { type: "look"; unit: number; room: number; trapsFound: number }
  /** A monster is seen for the first time. */
  | { type: "appear"; unit: number }
  | { type: "snare"; attacker: number; target: number }
  | { type: "trap"; unit: number; name: string; damage: number }
  | { type: "drink"; unit: number; healed: number }
  | { type: "drop"; unit: number; kind: ItemKind; name: string }
  | { type: "revive"; unit: number; by: number }
  /** A hero was turned back from a door: for want of this key, or, if that is empty, by the guardian. */
  | { type: "barred"; unit: number; key: string }
  | { type: "unlock"; unit: number; key: string }
  /** A hero stepped on a key that it cannot take while a monster is in sight. */
  | { type: "guarded"; unit: number; key: string }
  | { type: "rest"; unit: number; healed: number }
  /** By a shaman, or by a friend's relic. */
  | { type: "heal"; unit: number; by: number; healed: number }
  /** A hero has relics to choose from. They are its `offer`. */
  | { type: "offer"; unit: number }
  | { type: "relic"; unit: number; relic: RelicName }
  | { type: "relicHit"; attacker: number; target: number; relic: RelicName; damage: number }
  /** A monster has marked tiles. They are in the view's `marks`. */
  | { type: "mark"; unit: number; name: string }
  /** A mark has landed, on somebody or not. The view before this tick has its tiles. */
  | { type: "blast"; unit: number; name: string }
  | { type: "blastHit"; attacker: number; target: number; name: string; damage: number }
  /** A monster has changed its ways. */
  | { type: "rage"; unit: number }
  | { type: "escape"; unit: number }
  | { type: "gameOver"; escaped: number };

/** Only a scenario with angels has these. `hp` and `xp` are what a hero gained, and `boost` is a percentage. */
export type AngelEvent =
  | { type: "strategy"; unit: number; hp: number; boost: number }
  | { type: "angel"; angel: AngelName; row: number; col: number }
  /** The angel that came last acts on a hero. */
  | { type: "touch"; angel: AngelName; unit: number; hp: number; xp: number; boost: number };

/** What happened in a tick. Units are named by id, and 0 is nobody. */
export type GameEvent =
  | HitEvent
  | DungeonEvent
  | AngelEvent
  | { type: "strike"; attacker: number; target: number; damage: number }
  /** A cast has landed, on somebody or not. The view before this tick has its tiles. */
  | { type: "skillLand"; unit: number; skill: SkillName }
  | { type: "skillHit"; attacker: number; target: number; skill: SkillName; damage: number }
  /** A skill moved a unit, which may be its own caster. */
  | { type: "displace"; unit: number; by: number }
  | { type: "pulse"; attacker: number; target: number; ability: AbilityName; damage: number }
  | { type: "death"; unit: number; killer: number }
  | { type: "respawn"; unit: number }
  | { type: "levelUp"; unit: number; level: number }
  | { type: "pickUp"; unit: number; kind: ItemKind; name: string };
