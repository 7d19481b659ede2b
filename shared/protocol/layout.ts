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
 * How one field is written. These kinds are fixed for `tilefray.v2`; the fields that use them are not.
 * The number beside "int" and "tick" is the order of the code: about the bits of a usual value or change.
 */
export type Kind =
  | readonly ["int", number]
  | readonly ["tick", number]
  | readonly ["choice", readonly (string | number | null)[]]
  /** The id of a unit. */
  | readonly ["unit"]
  | readonly ["list", Kind]
  /** A list of [row, col], each near the one before. */
  | readonly ["tiles"]
  | readonly ["factor"]
  | readonly ["flag"]
  | readonly ["text"]
  | readonly ["json"];

export type Fields = Readonly<Record<string, Kind>>;

/** What a field of an event most likely holds. It may use only the fields before it. */
export type Guess =
  /** The same as in the event before. */
  | readonly ["last"]
  | readonly ["of", unit: string, field: string]
  /** Rounded to a whole number. */
  | readonly ["product", fields: readonly string[]];

/** What an event most likely does to a field of the unit that it names. */
export type Effect =
  /** The field falls or rises by one of the event's own, but not below 0. */
  | readonly [unit: string, field: string, "less" | "more", amount: string]
  /** It is one more than before the tick. */
  | readonly [unit: string, field: string, "next"]
  | readonly [unit: string, field: string, "in", ticks: number];

/** It travels with every binary snapshot, so a decoder reads fields and events that are newer than itself. */
export interface Layout {
  version: 2;
  match: Fields;
  tables: Readonly<Record<string, Fields>>;
  events: Readonly<Record<string, Fields>>;
  /** By the type of event. Guesses and effects only make frames shorter, so a new field or event needs neither. */
  guesses: Readonly<Record<string, Readonly<Record<string, Guess>>>>;
  effects: Readonly<Record<string, readonly Effect[]>>;
}

/** The compiler checks that every field of the view and of the events has its kind. */
interface CompleteLayout {
  match: Record<keyof MatchView, Kind>;
  tables: { [T in keyof Tables]: Record<Exclude<keyof Tables[T][number], "id">, Kind> };
  events: { [E in GameEvent as E["type"]]: Record<Exclude<keyof E, "type">, Kind> };
}

const SMALL: Kind = ["int", 0];
const ID: Kind = ["int", 4];
const UNIT: Kind = ["unit"];
const TILES: Kind = ["tiles"];
const TEXTS: Kind = ["list", ["text"]];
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
function kindsOf(rules: Ruleset): CompleteLayout {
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
      keys: TEXTS,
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
        relics: TEXTS,
        offer: TEXTS,
      },
      casts: { ...PLACE, skill: SKILL, tiles: TILES, atHome: FLAG, landsAt: TIMER },
      patches: { ...PLACE, terrain: ["choice", TERRAINS], endsAt: TIMER },
      teams: { points: SMALL },
      items: { ...PLACE, kind: ITEM_KIND, name: TEXT },
      shrines: { ...PLACE, opensAt: TIMER, closesAt: TIMER },
      rooms: {
        tiles: TEXTS,
        exits: ANY_JSON,
        name: TEXT,
        description: TEXT,
        dark: FLAG,
        look: ["choice", [null, ...LOOKS]],
        locks: ANY_JSON,
        key: TEXT,
        camp: ANY_JSON,
      },
      marks: { name: TEXT, room: SMALL, tiles: TILES, damage: AMOUNT, markedAt: TIMER, landsAt: TIMER },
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
        attacker: UNIT,
        target: UNIT,
        ability: ABILITY,
        base: AMOUNT,
        terrainFactor: FACTOR,
        // A boost can make any factor of one in the table.
        victimFactor: rules.angels ? FACTOR : ["choice", [...new Set([1, ...victimFactors])]],
        homeBonus: FACTOR,
        special: ["choice", [null, "critical", "outright", "minimum"]],
        damage: ["int", 1],
      },
      strike: { attacker: UNIT, target: UNIT, damage: ["int", 7] },
      pulse: { attacker: UNIT, target: UNIT, ability: ABILITY, damage: ["int", 7] },
      skillLand: { unit: UNIT, skill: SKILL },
      skillHit: { attacker: UNIT, target: UNIT, skill: SKILL, damage: ["int", 10] },
      displace: { unit: UNIT, by: UNIT },
      death: { unit: UNIT, killer: UNIT },
      respawn: { unit: UNIT },
      levelUp: { unit: UNIT, level: SMALL },
      pickUp: { unit: UNIT, kind: ITEM_KIND, name: TEXT },
      enter: { unit: UNIT, room: ID, first: FLAG },
      look: { unit: UNIT, room: ID, trapsFound: SMALL },
      appear: { unit: UNIT },
      snare: { attacker: UNIT, target: UNIT },
      trap: { unit: UNIT, name: TEXT, damage: AMOUNT },
      drink: { unit: UNIT, healed: AMOUNT },
      revive: { unit: UNIT, by: UNIT },
      barred: { unit: UNIT, key: TEXT },
      escape: { unit: UNIT },
      drop: { unit: UNIT, kind: ITEM_KIND, name: TEXT },
      gameOver: { escaped: SMALL },
      strategy: { unit: UNIT, hp: AMOUNT, boost: AMOUNT },
      angel: { angel, row: ID, col: ID },
      touch: { angel, unit: UNIT, hp: AMOUNT, xp: AMOUNT, boost: AMOUNT },
      relicHit: { attacker: UNIT, target: UNIT, relic: TEXT, damage: AMOUNT },
      heal: { unit: UNIT, by: UNIT, healed: AMOUNT },
      mark: { unit: UNIT, name: TEXT },
      blast: { unit: UNIT, name: TEXT },
      blastHit: { attacker: UNIT, target: UNIT, name: TEXT, damage: AMOUNT },
      rage: { unit: UNIT },
      offer: { unit: UNIT },
      relic: { unit: UNIT, relic: TEXT },
      rest: { unit: UNIT, healed: AMOUNT },
      unlock: { unit: UNIT, key: TEXT },
      guarded: { unit: UNIT, key: TEXT },
    },
  };
}

const LAST: Guess = ["last"];

const GUESSES: Layout["guesses"] = {
  // A round of battle has a hit for each of the hero's abilities.
  hit: {
    attacker: LAST,
    target: LAST,
    terrainFactor: LAST,
    homeBonus: LAST,
    damage: ["product", ["base", "terrainFactor", "victimFactor", "homeBonus"]],
  },
  strike: { damage: ["of", "attacker", "weaponDamage"] },
  pulse: { ability: ["of", "target", "effect"] },
  skillHit: { attacker: LAST, skill: LAST, damage: LAST },
};

function effectsOf({ settings }: Ruleset): Layout["effects"] {
  const hurts: Effect = ["target", "hp", "less", "damage"];
  const claimTicks = settings.shrine?.claimTicks;
  const claims: Effect[] = claimTicks ? [["attacker", "claimUntil", "in", claimTicks]] : [];
  return {
    hit: [hurts, ["attacker", "battles", "next"]],
    strike: [hurts, ["attacker", "xp", "more", "damage"], ...claims],
    pulse: [hurts],
    skillHit: [hurts, ...claims],
  };
}

export function layoutOf(rules: Ruleset): Layout {
  return { version: 2, ...kindsOf(rules), guesses: GUESSES, effects: effectsOf(rules) };
}
