// Every field of the view, each in the smallest type that holds it through a run. An overflow would fail the check.
// A `number` takes one byte up to 127.

import { schema, t } from "@colyseus/schema";
import { BOT_LEVELS } from "../../../../../dist/shared/content/bot-levels.js";
import { ABILITY_NAMES, HERO_CLASSES } from "../../../../../dist/shared/content/heroes.js";
import { MONSTER_KINDS } from "../../../../../dist/shared/content/monsters.js";
import { SKILL_NAMES } from "../../../../../dist/shared/content/skills.js";
import { TERRAINS } from "../../../../../dist/shared/content/terrain.js";
import { DAGGER, WEAPON_NAMES } from "../../../../../dist/shared/content/weapons.js";
import { TABLE_NAMES } from "../../../../../dist/shared/modes/declarations.js";
import { ITEM_KINDS } from "../../../../../dist/shared/rules/world.js";

export const WEAPONS = ["", DAGGER.name, ...WEAPON_NAMES];

/** Fields that travel as an index into a list that both ends know. */
export const UNIT_CHOICES = {
  class: [null, ...HERO_CLASSES],
  monster: [null, ...MONSTER_KINDS],
  effect: [null, ...ABILITY_NAMES],
  weapon: WEAPONS,
  botLevel: BOT_LEVELS,
};
export const ITEM_CHOICES = { kind: ITEM_KINDS, name: WEAPONS };
export const CAST_CHOICES = { skill: SKILL_NAMES };
export const PATCH_CHOICES = { terrain: TERRAINS };

const place = () => ({ room: t.uint8(), row: t.uint8(), col: t.uint8() });

export const Unit = schema(
  {
    ...place(),
    id: t.uint8(),
    name: t.string(),
    class: t.uint8(),
    monster: t.uint8(),
    team: t.uint8(),
    bot: t.boolean(),
    botLevel: t.uint8(),
    hp: t.uint16(),
    maxHp: t.uint16(),
    xp: t.number(),
    level: t.uint8(),
    battles: t.number(),
    weapon: t.uint8(),
    weaponDamage: t.uint16(),
    reach: t.uint8(),
    effect: t.uint8(),
    potions: t.uint8(),
    torch: t.boolean(),
    strikeAt: t.uint16(),
    skillAt: t.uint16(),
    claimUntil: t.uint16(),
    heldUntil: t.uint16(),
    shieldedUntil: t.uint16(),
    respawnAt: t.uint16(),
    points: t.number(),
    kills: t.number(),
    deaths: t.number(),
    seq: t.uint16(),
    hidden: t.boolean(),
  },
  "Unit",
);

// The keys of their maps are the ids of these rows.
export const Item = schema({ ...place(), kind: t.uint8(), name: t.uint8() }, "Item");
export const Shrine = schema({ ...place(), opensAt: t.uint16(), closesAt: t.uint16() }, "Shrine");
export const Cast = schema(
  { ...place(), skill: t.uint8(), tiles: t.string(), atHome: t.boolean(), landsAt: t.uint16() },
  "Cast",
);
export const Patch = schema({ ...place(), terrain: t.uint8(), endsAt: t.uint16() }, "Patch");
export const Team = schema({ id: t.uint8(), points: t.uint16() }, "Team");

/** A cast's tiles travel as a string, with one character for each row and each column. */
export function packTiles(tiles) {
  return String.fromCharCode(...tiles.flat());
}

function unpackTiles(text) {
  return Array.from({ length: text.length / 2 }, (_, at) => [text.charCodeAt(2 * at), text.charCodeAt(2 * at + 1)]);
}

export const State = schema(
  {
    tick: t.uint16(),
    over: t.boolean(),
    units: t.array(Unit),
    items: t.map(Item),
    shrines: t.map(Shrine),
    casts: t.map(Cast),
    patches: t.map(Patch),
    teams: t.array(Team),
    /** As JSON: an arena's rules, map and thickets never change, so they are sent only on joining. */
    fixed: t.string(),
    events: t.string(),
  },
  "State",
);

/** What a client knows, in the form of Tilefray's view. Colyseus is spared the lists that these matches leave empty. */
export function viewOfState(state) {
  const { tick, over, fixed, ...tables } = state.toJSON();
  const { match, rooms, thickets } = JSON.parse(fixed);
  const { units = [], items = {}, shrines = {}, casts = {}, patches = {}, teams = [] } = tables;
  const withIds = (rows) => Object.entries(rows).map(([id, row]) => ({ ...row, id: Number(id) }));
  return {
    ...Object.fromEntries(TABLE_NAMES.map((name) => [name, []])),
    tick,
    match: { ...match, over },
    units: units.map((unit) => ({ ...spelledOut(unit, UNIT_CHOICES), relics: [], offer: [] })),
    items: withIds(items).map((item) => spelledOut(item, ITEM_CHOICES)),
    shrines: withIds(shrines),
    rooms,
    thickets,
    casts: withIds(casts).map((cast) => ({ ...spelledOut(cast, CAST_CHOICES), tiles: unpackTiles(cast.tiles) })),
    patches: withIds(patches).map((patch) => spelledOut(patch, PATCH_CHOICES)),
    teams,
  };
}

function spelledOut(row, choices) {
  return { ...row, ...Object.fromEntries(Object.entries(choices).map(([field, list]) => [field, list[row[field]]])) };
}
