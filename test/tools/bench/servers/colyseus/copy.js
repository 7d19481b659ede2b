// From the world straight into the schema, which notices for itself what has changed.

import { viewOf } from "../../../../../dist/shared/index.js";
import { teamScores } from "../../../../../dist/shared/rules/teams.js";
import { findById } from "../../../../../dist/shared/rules/world.js";
import { MAPS, RELICS, State, Team, UNIT_CHOICES, Unit, WEAPONS } from "./state.js";

export class Mirror {
  /** Each table, with its rows as they were last copied. */
  tables = Object.entries(MAPS).map(([name, map]) => ({ name, ...map, copied: [] }));

  constructor(world) {
    const { match, rooms } = viewOf(world);
    this.world = world;
    this.state = new State({ fixed: JSON.stringify({ match, rooms }), events: "" });
    for (const unit of world.units) {
      const { id, name, team, handicap } = unit;
      const [monster, botLevel] = ["monster", "botLevel"].map((field) => UNIT_CHOICES[field].indexOf(unit[field]));
      this.state.units.push(new Unit({ id, name, team, handicap, monster, botLevel }));
    }
    for (const team of world.teams) this.state.teams.push(new Team(team));
    this.update();
  }

  /** Nobody joins or leaves a measured match, so the two lists of units stay in step. */
  update() {
    const { world, state } = this;
    state.tick = world.tick;
    state.over = world.over;
    state.units.forEach((shown, index) => {
      copyUnit(world.units[index], shown);
    });
    for (const table of this.tables) copyRows(world[table.name], state[table.name], table);
    for (const { id, points } of teamScores(world)) state.teams[id - 1].points = points;
  }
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
  shown.secondSkillAt = unit.secondSkillAt;
  shown.slowedUntil = unit.slowedUntil;
  shown.burden = unit.burden;
  shown.relics = RELICS.pack(unit.relics);
  shown.offer = RELICS.pack(unit.offer);
  shown.offerUntil = unit.offerUntil;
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

/** The rules replace a row and never change one, so a table with the same rows costs only this comparison. */
function copyRows(rows, shown, table) {
  const { Row, coders, copied } = table;
  if (rows.length === copied.length && rows.every((row, index) => row === copied[index])) return;
  for (const { id } of copied) if (!findById(rows, id)) shown.delete(String(id));
  for (const row of rows) {
    if (findById(copied, row.id) === row) continue;
    const { id, ...fields } = row;
    for (const [field, { pack }] of coders) fields[field] = pack(fields[field]);
    shown.set(String(id), new Row(fields));
  }
  table.copied = rows.slice();
}
