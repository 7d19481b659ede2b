// Every field of the view, each in the smallest type that holds it through a run. An overflow would fail the check.
// A `number` takes one byte up to 127.

import { schema, t } from "@colyseus/schema";
import { BOT_LEVELS } from "../../../../../dist/shared/content/bot-levels.js";
import { SKILL_NAMES } from "../../../../../dist/shared/content/class-skills.js";
import { ABILITY_NAMES, HERO_CLASSES } from "../../../../../dist/shared/content/heroes.js";
import { MONSTER_KINDS } from "../../../../../dist/shared/content/monsters.js";
import { RELIC_NAMES } from "../../../../../dist/shared/content/relics.js";
import { TERRAINS } from "../../../../../dist/shared/content/terrain.js";
import { DAGGER, WEAPON_NAMES } from "../../../../../dist/shared/content/weapons.js";
import { TABLE_NAMES } from "../../../../../dist/shared/modes/declarations.js";
import { DIRECTIONS, placeKey } from "../../../../../dist/shared/rules/grid.js";
import { ITEM_KINDS } from "../../../../../dist/shared/rules/world.js";

export const WEAPONS = ["", DAGGER.name, ...WEAPON_NAMES];

/** Fields that travel as an index into a list that both ends know. */
export const UNIT_CHOICES = {
  class: [null, ...HERO_CLASSES],
  monster: [null, ...MONSTER_KINDS],
  effect: [null, ...ABILITY_NAMES],
  weapon: WEAPONS,
  botLevel: BOT_LEVELS,
  heading: [null, ...DIRECTIONS],
  // A player's hero shows one step at most.
  nextSteps: ["", ...DIRECTIONS],
};

const bytes = (...names) => Object.fromEntries(names.map((name) => [name, t.uint8()]));
const ticks = (...names) => Object.fromEntries(names.map((name) => [name, t.uint16()]));

export const Unit = schema(
  {
    ...bytes("room", "row", "col"),
    id: t.uint8(),
    name: t.string(),
    class: t.uint8(),
    monster: t.uint8(),
    team: t.uint8(),
    bot: t.boolean(),
    botLevel: t.uint8(),
    handicap: t.uint8(),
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
    secondSkillAt: t.uint16(),
    slowedUntil: t.uint16(),
    burden: t.uint8(),
    relics: t.string(),
    offer: t.string(),
    offerUntil: t.uint16(),
    claimUntil: t.uint16(),
    heldUntil: t.uint16(),
    shieldedUntil: t.uint16(),
    respawnAt: t.uint16(),
    points: t.number(),
    kills: t.number(),
    deaths: t.number(),
    seq: t.uint16(),
    hidden: t.boolean(),
    ...bytes("heading", "nextSteps", "boost"),
    ...ticks("stepAt", "battleAt", "healAt", "lastPulseAt"),
    pulseDamage: t.number(),
  },
  "Unit",
);

/** A hidden hero as one side knows it. */
export const Sighting = schema(
  { ...bytes("unit", "row", "col", "heading", "nextSteps"), seq: t.uint16(), ...ticks("stepAt"), hidden: t.boolean() },
  "Sighting",
);

export const Team = schema({ id: t.uint8(), points: t.uint16() }, "Team");

const indexIn = (list) => ({ pack: (value) => list.indexOf(value), unpack: (index) => list[index] });

/** A cast's tiles travel as a string, with one character for each row and each column. */
const TILES = {
  pack: (tiles) => String.fromCharCode(...tiles.flat()),
  unpack: (text) =>
    Array.from({ length: text.length / 2 }, (_, at) => [text.charCodeAt(2 * at), text.charCodeAt(2 * at + 1)]),
};

/** So does a list of relics, with one character for each. */
export const RELICS = {
  pack: (names) => (names.length === 0 ? "" : String.fromCharCode(...names.map((name) => RELIC_NAMES.indexOf(name)))),
  unpack: (text) => [...text].map((character) => RELIC_NAMES[character.charCodeAt(0)]),
};

/** Turf has hundreds of rows, so it travels as a grid of numbers: a tile's hero and its worth, or 0. */
export const TURF = {
  pack: ({ hero, worth }) => 2 * hero + worth - 1,
  unpack: (code) => ({ hero: code >> 1, worth: 1 + (code & 1) }),
};

/** An arena has one room, so a row's place is sent without it. */
function mapOf(name, fields, coders = {}) {
  return {
    Row: schema({ ...bytes("row", "col"), ...fields }, name),
    coders: Object.entries(coders),
    room: { room: 0 },
  };
}

const ending = () => ticks("endsAt");

/** The tables whose rows come and go. The keys of their maps are the rows' ids. */
export const MAPS = {
  items: mapOf("Item", { kind: t.uint8(), name: t.uint8() }, { kind: indexIn(ITEM_KINDS), name: indexIn(WEAPONS) }),
  shrines: mapOf("Shrine", { opensAt: t.uint16(), closesAt: t.uint16() }),
  casts: mapOf(
    "Cast",
    { skill: t.uint8(), tiles: t.string(), atHome: t.boolean(), landsAt: t.uint16() },
    { skill: indexIn(SKILL_NAMES), tiles: TILES },
  ),
  patches: mapOf("Patch", { terrain: t.uint8(), ...ending() }, { terrain: indexIn(TERRAINS) }),
  hazards: mapOf("Hazard", { team: t.uint8(), by: t.uint8(), burns: t.number(), slows: t.boolean(), ...ending() }),
  rocks: mapOf("Rock", ending()),
  rubble: mapOf("Rubble", ending()),
  thickets: mapOf("Thicket", {}),
  changedThickets: mapOf("ChangedThicket", { isOnMap: t.boolean(), ...ending() }),
  banners: mapOf("Banner", { ...bytes("homeRow", "homeCol", "carrier"), ...ticks("returnsAt", "readyAt") }),
  rounds: mapOf("Round", {
    ...ticks("startsAt", "endsAt", "nextAt", "closesAt"),
    ...bytes("top", "bottom", "left", "right", "nextTop", "nextBottom", "nextLeft", "nextRight"),
  }),
  wins: { Row: schema(bytes("count"), "Wins"), coders: [] },
};

export const State = schema(
  {
    tick: t.uint16(),
    over: t.boolean(),
    units: t.array(Unit),
    ...Object.fromEntries(Object.entries(MAPS).map(([name, { Row }]) => [name, t.map(Row)])),
    teams: t.array(Team),
    turf: t.array("number"),
    sightings: t.map(Sighting).view(),
    /** As JSON: the rules and the map of these matches never change, so they are sent only on joining. */
    fixed: t.string(),
    events: t.string(),
  },
  "State",
);

/** What a client knows, in the form of Tilefray's view. Colyseus is spared the lists that these matches leave empty. */
export function viewOfState(state) {
  const { tick, over, fixed, units = [], teams = [], turf = [], sightings = {}, ...maps } = state.toJSON();
  const { match, rooms } = JSON.parse(fixed);
  const rowsOf = (name) =>
    Object.entries(maps[name] ?? {}).map(([id, row]) => {
      const unpacked = MAPS[name].coders.map(([field, { unpack }]) => [field, unpack(row[field])]);
      return { ...row, ...MAPS[name].room, ...Object.fromEntries(unpacked), id: Number(id) };
    });
  const known = new Map(Object.values(sightings).map(({ unit, ...fields }) => [unit, fields]));
  return {
    ...Object.fromEntries(TABLE_NAMES.map((name) => [name, rowsOf(name)])),
    tick,
    match: { ...match, over },
    units: units.map((unit) => ({
      ...spelledOut({ ...unit, ...known.get(unit.id) }, UNIT_CHOICES),
      relics: RELICS.unpack(unit.relics),
      offer: RELICS.unpack(unit.offer),
    })),
    rooms,
    teams,
    turf: turfRows(turf, rooms[0].tiles[0].length, units),
  };
}

function turfRows(grid, width, units) {
  return grid.flatMap((code, index) => {
    if (code === 0) return [];
    const [row, col] = [Math.floor(index / width), index % width];
    const { hero, worth } = TURF.unpack(code);
    return [{ id: placeKey(0, row, col), row, col, team: units[hero - 1].team, hero, worth }];
  });
}

function spelledOut(row, choices) {
  return { ...row, ...Object.fromEntries(Object.entries(choices).map(([field, list]) => [field, list[row[field]]])) };
}
