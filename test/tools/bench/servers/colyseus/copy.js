// From the world straight into the schema, which notices for itself what has changed.

import { viewOf } from "../../../../../dist/shared/index.js";
import { teamScores } from "../../../../../dist/shared/rules/teams.js";
import { findById } from "../../../../../dist/shared/rules/world.js";
import {
  CAST_CHOICES,
  Cast,
  ITEM_CHOICES,
  Item,
  PATCH_CHOICES,
  Patch,
  packTiles,
  Shrine,
  State,
  Team,
  UNIT_CHOICES,
  Unit,
  WEAPONS,
} from "./state.js";

export function stateOf(world) {
  const { match, rooms, thickets } = viewOf(world);
  const state = new State({ fixed: JSON.stringify({ match, rooms, thickets }), events: "" });
  for (const unit of world.units) {
    const { id, name, team } = unit;
    const [monster, botLevel] = ["monster", "botLevel"].map((field) => UNIT_CHOICES[field].indexOf(unit[field]));
    state.units.push(new Unit({ id, name, team, monster, botLevel }));
  }
  for (const team of world.teams) state.teams.push(new Team(team));
  copyWorld(world, state);
  return state;
}

/** Nobody joins or leaves a measured match, so the two lists of units stay in step. */
export function copyWorld(world, state) {
  state.tick = world.tick;
  state.over = world.over;
  state.units.forEach((shown, index) => {
    copyUnit(world.units[index], shown);
  });
  copyRows(world.items, state.items, itemOf);
  copyRows(world.shrines, state.shrines, shrineOf);
  copyTimedRows(world.casts, state.casts, "landsAt", castOf);
  copyTimedRows(world.patches, state.patches, "endsAt", patchOf);
  for (const { id, points } of teamScores(world)) state.teams[id - 1].points = points;
}

function copyUnit(unit, shown) {
  shown.class = UNIT_CHOICES.class.indexOf(unit.class);
  shown.bot = unit.bot;
  shown.room = unit.room;
  shown.row = unit.row;
  shown.col = unit.col;
  shown.hp = unit.hp;
  shown.maxHp = unit.maxHp;
  shown.xp = unit.xp;
  shown.level = unit.level;
  shown.battles = unit.battles;
  shown.weapon = WEAPONS.indexOf(unit.weapon?.name ?? "");
  shown.weaponDamage = unit.weapon?.damage ?? 0;
  shown.reach = unit.weapon?.reach ?? 0;
  shown.effect = UNIT_CHOICES.effect.indexOf(unit.effect?.ability ?? null);
  shown.potions = unit.potions;
  shown.torch = unit.torch;
  shown.strikeAt = unit.strikeAt;
  shown.skillAt = unit.skillAt;
  shown.claimUntil = unit.claimUntil;
  shown.heldUntil = unit.heldUntil;
  shown.shieldedUntil = unit.shieldedUntil;
  shown.respawnAt = unit.respawnAt;
  shown.points = Math.floor(unit.points + 1e-6);
  shown.kills = unit.kills;
  shown.deaths = unit.deaths;
  shown.seq = unit.seq;
  shown.hidden = unit.hidden;
}

/** Items and shrines come and go, but never change. A new one has the highest id, and so is the last. */
function copyRows(rows, shown, make) {
  if (rows.length === shown.size && (rows.length === 0 || shown.has(String(rows.at(-1).id)))) return;
  dropMissing(rows, shown);
  for (const row of rows) if (!shown.has(String(row.id))) shown.set(String(row.id), make(row));
}

/** A cast or a patch may be replaced by another with the same id, which then has a later `time`. */
function copyTimedRows(rows, shown, time, make) {
  if (shown.size > 0) dropMissing(rows, shown);
  for (const row of rows) if (shown.get(String(row.id))?.[time] !== row[time]) shown.set(String(row.id), make(row));
}

function dropMissing(rows, shown) {
  for (const key of [...shown.keys()]) if (!findById(rows, Number(key))) shown.delete(key);
}

function castOf({ room, row, col, skill, tiles, atHome, landsAt }) {
  return new Cast({
    room,
    row,
    col,
    skill: CAST_CHOICES.skill.indexOf(skill),
    tiles: packTiles(tiles),
    atHome,
    landsAt,
  });
}

function patchOf({ room, row, col, terrain, endsAt }) {
  return new Patch({ room, row, col, terrain: PATCH_CHOICES.terrain.indexOf(terrain), endsAt });
}

function itemOf({ room, row, col, kind, name }) {
  return new Item({ room, row, col, kind: ITEM_CHOICES.kind.indexOf(kind), name: ITEM_CHOICES.name.indexOf(name) });
}

function shrineOf({ room, row, col, opensAt, closesAt }) {
  return new Shrine({ room, row, col, opensAt, closesAt });
}
