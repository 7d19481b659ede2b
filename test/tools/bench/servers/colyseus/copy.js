// From the world straight into the schema, which notices for itself what has changed.

import { viewOf } from "../../../../../dist/shared/index.js";
import { teamScores } from "../../../../../dist/shared/rules/teams.js";
import { MAPS, RELICS, State, Team, TURF, UNIT_CHOICES, Unit, WEAPONS } from "./state.js";

export class Mirror {
  constructor(world) {
    const { match, rooms } = viewOf(world);
    this.world = world;
    this.state = new State({ fixed: JSON.stringify({ match, rooms }), events: "" });
    for (const unit of world.units) {
      const { id, name, team, handicap, boost } = unit;
      const [monster, botLevel] = ["monster", "botLevel"].map((field) => UNIT_CHOICES[field].indexOf(unit[field]));
      this.state.units.push(new Unit({ id, name, team, handicap, boost, monster, botLevel }));
    }
    for (const team of world.teams) this.state.teams.push(new Team(team));
    const maps = Object.entries(MAPS).map(([name, map]) => ({ name, ...mapWriter(this.state[name], map) }));
    const grids = world.objective === "turf" ? [{ name: "turf", ...turfWriter(this.state.turf, rooms[0].tiles) }] : [];
    /** Each table, with its rows as they were last copied. */
    this.tables = [...maps, ...grids].map((table) => ({ ...table, copied: [] }));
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
    for (const table of this.tables) copyRows(world[table.name], table);
    for (const { id, points } of teamScores(world)) state.teams[id - 1].points = points;
  }
}

/** As everybody knows it: a hidden hero stays where it was last seen. */
function copyUnit(unit, shown) {
  shown.class = UNIT_CHOICES.class.indexOf(unit.class);
  shown.bot = unit.bot;
  shown.room = unit.room;
  shown.row = unit.hidden ? unit.lastSeenRow : unit.row;
  shown.col = unit.hidden ? unit.lastSeenCol : unit.col;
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
  shown.battleAt = unit.battleAt;
  shown.healAt = unit.healAt;
  shown.pulseDamage = unit.pulseDamage;
  shown.lastPulseAt = unit.lastPulseAt;
  shown.hidden = unit.hidden;
  copySteps(unit, shown, !unit.hidden);
}

/** The fields that would betray a hidden hero's steps. They have their defaults unless it `isSeen`. */
export function copySteps(unit, shown, isSeen) {
  shown.seq = isSeen ? unit.seq : 0;
  shown.stepAt = isSeen ? unit.stepAt : 0;
  shown.heading = isSeen && unit.heading ? UNIT_CHOICES.heading.indexOf(unit.heading) : 0;
  shown.nextSteps = isSeen && unit.route.length > 0 ? UNIT_CHOICES.nextSteps.indexOf(unit.route[0]) : 0;
}

/** The rules replace a row and never change one, so a table with the same rows costs only one pass over it. */
function copyRows(rows, table) {
  const { copied, put, remove } = table;
  let old = 0;
  let isChanged = rows.length !== copied.length;
  for (const row of rows) {
    if (row === copied[old]) {
      old++;
      continue;
    }
    while (old < copied.length && copied[old].id < row.id) remove(copied[old++]);
    const before = copied[old]?.id === row.id ? copied[old++] : null;
    if (before !== row) put(row);
    isChanged = true;
  }
  while (old < copied.length) remove(copied[old++]);
  if (isChanged) table.copied = rows.slice();
}

function mapWriter(shown, { Row, coders }) {
  return {
    put({ id, room, ...fields }) {
      for (const [field, { pack }] of coders) fields[field] = pack(fields[field]);
      const known = shown.get(String(id));
      // A row that is kept sends only the fields that differ.
      if (known) known.assign(fields);
      else shown.set(String(id), new Row(fields));
    },
    remove: ({ id }) => shown.delete(String(id)),
  };
}

function turfWriter(grid, tiles) {
  const width = tiles[0].length;
  for (let tile = 0; tile < tiles.length * width; tile++) grid.push(0);
  return {
    put(tile) {
      grid[tile.row * width + tile.col] = TURF.pack(tile);
    },
    remove(tile) {
      grid[tile.row * width + tile.col] = 0;
    },
  };
}
