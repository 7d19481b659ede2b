import { BOT_LEVELS } from "../content/bot-levels.ts";
import { DIFFICULTIES } from "../content/difficulties.ts";
import { ABILITY_NAMES } from "../content/heroes.ts";
import { LOOKS } from "../content/looks.ts";
import { MONSTER_KINDS } from "../content/monsters.ts";
import { SKILL_NAMES } from "../content/skills.ts";
import { TERRAINS } from "../content/terrain.ts";
import type { GameEvent } from "../rules/events.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { classNames } from "../rules/ruleset.ts";
import type { MatchView, Tables } from "../rules/view.ts";
import { ITEM_KINDS } from "../rules/world.ts";

/**
 * How one field is written. These kinds are fixed for `tilefray.v1`; the fields that use them are not.
 * The number beside "int" and "tick" is the order of the code: about the bits of a usual value or change.
 */
export type Kind =
  | readonly ["int", number]
  | readonly ["tick", number]
  | readonly ["choice", readonly (string | number | null)[]]
  | readonly ["factor"]
  | readonly ["flag"]
  | readonly ["text"]
  | readonly ["json"];

export type Fields = Readonly<Record<string, Kind>>;

/** It travels with every binary snapshot, so a decoder reads fields and events that are newer than itself. */
export interface Layout {
  match: Fields;
  tables: Readonly<Record<string, Fields>>;
  events: Readonly<Record<string, Fields>>;
}

/** The compiler checks that every field of the view and of the events has its kind. */
interface CompleteLayout {
  match: Record<keyof MatchView, Kind>;
  tables: { [T in keyof Tables]: Record<Exclude<keyof Tables[T][number], "id">, Kind> };
  events: { [E in GameEvent as E["type"]]: Record<Exclude<keyof E, "type">, Kind> };
}

const SMALL: Kind = ["int", 0];
const ID: Kind = ["int", 4];
const AMOUNT: Kind = ["int", 8];
const TIMER: Kind = ["tick", 5];
const FACTOR: Kind = ["factor"];
const FLAG: Kind = ["flag"];
const TEXT: Kind = ["text"];
const ANY_JSON: Kind = ["json"];
const ABILITY: Kind = ["choice", ABILITY_NAMES];
const SKILL: Kind = ["choice", SKILL_NAMES];
const ITEM_KIND: Kind = ["choice", ITEM_KINDS];
const PLACE = { row: SMALL, col: SMALL, room: SMALL };

/** Earlier fields and events have shorter codes, so the most frequent come first. */
export function layoutOf(rules: Ruleset): Layout {
  const victimFactors = Object.values(rules.abilities).flatMap((ability) => Object.values(ability.victimFactors));
  const angel: Kind = rules.angels ? ["choice", Object.keys(rules.angels.kinds)] : TEXT;
  const heroClass: Kind = ["choice", [null, ...classNames(rules)]];
  return {
    match: {
      mode: TEXT,
      endsAt: ANY_JSON,
      over: FLAG,
      rules: ANY_JSON,
      difficulty: ["choice", [null, ...DIFFICULTIES]],
      keys: ANY_JSON,
    },
    tables: {
      units: {
        row: SMALL,
        col: SMALL,
        seq: SMALL,
        hp: AMOUNT,
        battles: SMALL,
        effect: ["choice", [null, ...ABILITY_NAMES]],
        xp: ["int", 6],
        strikeAt: TIMER,
        claimUntil: TIMER,
        heldUntil: TIMER,
        skillAt: TIMER,
        points: SMALL,
        kills: SMALL,
        deaths: SMALL,
        respawnAt: TIMER,
        shieldedUntil: TIMER,
        level: SMALL,
        maxHp: AMOUNT,
        room: SMALL,
        weapon: TEXT,
        weaponDamage: AMOUNT,
        reach: SMALL,
        name: TEXT,
        class: heroClass,
        monster: ["choice", [null, ...MONSTER_KINDS]],
        team: ID,
        bot: FLAG,
        botLevel: ["choice", BOT_LEVELS],
        potions: SMALL,
        torch: FLAG,
        relics: ANY_JSON,
        offer: ANY_JSON,
      },
      casts: { ...PLACE, skill: SKILL, tiles: ANY_JSON, atHome: FLAG, landsAt: TIMER },
      patches: { ...PLACE, terrain: ["choice", TERRAINS], endsAt: TIMER },
      teams: { points: SMALL },
      items: { ...PLACE, kind: ITEM_KIND, name: TEXT },
      shrines: { ...PLACE, opensAt: TIMER, closesAt: TIMER },
      rooms: {
        tiles: ANY_JSON,
        exits: ANY_JSON,
        name: TEXT,
        description: TEXT,
        dark: FLAG,
        look: ["choice", [null, ...LOOKS]],
        locks: ANY_JSON,
        key: TEXT,
        camp: ANY_JSON,
      },
      marks: { name: TEXT, room: SMALL, tiles: ANY_JSON, damage: AMOUNT, markedAt: TIMER, landsAt: TIMER },
      leavers: {
        name: TEXT,
        class: heroClass,
        team: ID,
        bot: FLAG,
        points: SMALL,
        kills: SMALL,
        deaths: SMALL,
        level: SMALL,
        xp: ["int", 6],
      },
    },
    events: {
      hit: {
        attacker: ID,
        target: ID,
        ability: ABILITY,
        damage: AMOUNT,
        base: AMOUNT,
        terrainFactor: FACTOR,
        // A boost can make any factor of one in the table.
        victimFactor: rules.angels ? FACTOR : ["choice", [...new Set([1, ...victimFactors])]],
        homeBonus: FACTOR,
        special: ["choice", [null, "critical", "outright", "minimum"]],
      },
      strike: { attacker: ID, target: ID, damage: ["int", 7] },
      pulse: { attacker: ID, target: ID, ability: ABILITY, damage: ["int", 7] },
      skillLand: { unit: ID, skill: SKILL },
      skillHit: { attacker: ID, target: ID, skill: SKILL, damage: ["int", 10] },
      displace: { unit: ID, by: ID },
      death: { unit: ID, killer: ID },
      respawn: { unit: ID },
      levelUp: { unit: ID, level: SMALL },
      pickUp: { unit: ID, kind: ITEM_KIND, name: TEXT },
      enter: { unit: ID, room: ID, first: FLAG },
      look: { unit: ID, room: ID, trapsFound: SMALL },
      appear: { unit: ID },
      snare: { attacker: ID, target: ID },
      trap: { unit: ID, name: TEXT, damage: AMOUNT },
      drink: { unit: ID, healed: AMOUNT },
      revive: { unit: ID, by: ID },
      barred: { unit: ID, key: TEXT },
      escape: { unit: ID },
      drop: { unit: ID, kind: ITEM_KIND, name: TEXT },
      gameOver: { escaped: SMALL },
      strategy: { unit: ID, hp: AMOUNT, boost: AMOUNT },
      angel: { angel, row: ID, col: ID },
      touch: { angel, unit: ID, hp: AMOUNT, xp: AMOUNT, boost: AMOUNT },
      relicHit: { attacker: ID, target: ID, relic: TEXT, damage: AMOUNT },
      heal: { unit: ID, by: ID, healed: AMOUNT },
      mark: { unit: ID, name: TEXT },
      blast: { unit: ID, name: TEXT },
      blastHit: { attacker: ID, target: ID, name: TEXT, damage: AMOUNT },
      rage: { unit: ID },
      offer: { unit: ID },
      relic: { unit: ID, relic: TEXT },
      rest: { unit: ID, healed: AMOUNT },
      unlock: { unit: ID, key: TEXT },
      guarded: { unit: ID, key: TEXT },
    },
  } satisfies CompleteLayout;
}
