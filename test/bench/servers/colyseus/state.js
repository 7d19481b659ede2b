// Every field of the view, each in the smallest type that holds it through a run. An overflow would fail the check.

import { schema, t } from "@colyseus/schema";
import { ABILITY_NAMES, HERO_CLASSES } from "../../../../dist/shared/content/heroes.js";
import { MONSTER_KINDS } from "../../../../dist/shared/content/monsters.js";
import { DAGGER, WEAPON_NAMES } from "../../../../dist/shared/content/weapons.js";
import { ITEM_KINDS } from "../../../../dist/shared/rules/world.js";

export const WEAPONS = ["", DAGGER.name, ...WEAPON_NAMES];

/** Fields that travel as an index into a list that both ends know. */
export const UNIT_CHOICES = {
  class: [null, ...HERO_CLASSES],
  monster: [null, ...MONSTER_KINDS],
  effect: [null, ...ABILITY_NAMES],
  weapon: WEAPONS,
};
export const ITEM_CHOICES = { kind: ITEM_KINDS, name: WEAPONS };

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
    hp: t.uint16(),
    maxHp: t.uint16(),
    xp: t.uint16(),
    level: t.uint8(),
    battles: t.uint8(),
    weapon: t.uint8(),
    weaponDamage: t.uint8(),
    reach: t.uint8(),
    effect: t.uint8(),
    potions: t.uint8(),
    torch: t.boolean(),
    strikeAt: t.uint16(),
    heldUntil: t.uint16(),
    shieldedUntil: t.uint16(),
    respawnAt: t.uint16(),
    points: t.uint8(),
    kills: t.uint8(),
    deaths: t.uint8(),
    seq: t.uint16(),
  },
  "Unit",
);

// The keys of their maps are the ids of items and shrines.
export const Item = schema({ ...place(), kind: t.uint8(), name: t.uint8() }, "Item");
export const Shrine = schema({ ...place(), opensAt: t.uint16(), closesAt: t.uint16() }, "Shrine");

export const State = schema(
  {
    tick: t.uint16(),
    mode: t.string(),
    endsAt: t.uint16(),
    over: t.boolean(),
    units: t.array(Unit),
    items: t.map(Item),
    shrines: t.map(Shrine),
    /** As JSON: an arena's map never changes, so it is sent only on joining. */
    rooms: t.string(),
    events: t.string(),
  },
  "State",
);

/** What a client knows, in the form of Tilefray's view. */
export function viewOfState(state) {
  const { tick, mode, endsAt, over, units = [], items = {}, shrines = {}, rooms } = state.toJSON();
  const withIds = (rows) => Object.entries(rows).map(([id, row]) => ({ ...row, id: Number(id) }));
  return {
    tick,
    match: { mode, endsAt, over },
    units: units.map((unit) => spelledOut(unit, UNIT_CHOICES)),
    items: withIds(items).map((item) => spelledOut(item, ITEM_CHOICES)),
    shrines: withIds(shrines),
    rooms: JSON.parse(rooms),
  };
}

function spelledOut(row, choices) {
  return { ...row, ...Object.fromEntries(Object.entries(choices).map(([field, list]) => [field, list[row[field]]])) };
}
