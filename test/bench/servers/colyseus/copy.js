// From the world straight into the schema, which notices for itself what has changed.

import { viewOf } from "../../../../dist/shared/index.js";
import { findById } from "../../../../dist/shared/rules/world.js";
import { ITEM_CHOICES, Item, Shrine, State, UNIT_CHOICES, Unit, WEAPONS } from "./state.js";

export function stateOf(world) {
  const { mode, endsAt } = world;
  const state = new State({ mode, endsAt, rooms: JSON.stringify(viewOf(world).rooms), events: "" });
  for (const { id, name, team, monster } of world.units) {
    state.units.push(new Unit({ id, name, team, monster: UNIT_CHOICES.monster.indexOf(monster) }));
  }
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
  shown.heldUntil = unit.heldUntil;
  shown.shieldedUntil = unit.shieldedUntil;
  shown.respawnAt = unit.respawnAt;
  shown.points = Math.floor(unit.points + 1e-6);
  shown.kills = unit.kills;
  shown.deaths = unit.deaths;
  shown.seq = unit.seq;
}

/** Items and shrines come and go, but never change. A new one has the highest id, and so is the last. */
function copyRows(rows, shown, make) {
  if (rows.length === shown.size && (rows.length === 0 || shown.has(String(rows.at(-1).id)))) return;
  for (const key of [...shown.keys()]) if (!findById(rows, Number(key))) shown.delete(key);
  for (const row of rows) if (!shown.has(String(row.id))) shown.set(String(row.id), make(row));
}

function itemOf({ room, row, col, kind, name }) {
  return new Item({ room, row, col, kind: ITEM_CHOICES.kind.indexOf(kind), name: ITEM_CHOICES.name.indexOf(name) });
}

function shrineOf({ room, row, col, opensAt, closesAt }) {
  return new Shrine({ room, row, col, opensAt, closesAt });
}
