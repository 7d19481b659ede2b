// Reads a view that somebody has sent. The rules trust a world, so it must be one that a match could have had.

import { z } from "zod";
import { SKILL_NAMES } from "../content/class-skills.ts";
import { MODIFIER_NAMES } from "../content/modifiers.ts";
import { TERRAIN_LETTERS, WALL } from "../content/terrain.ts";
import { viewKinds } from "../modes/declarations.ts";
import { MODES } from "../modes/index.ts";
import { listOf } from "../protocol/diff.ts";
import { NO_DUNGEON } from "../protocol/moment.ts";
import { MAX_LIVE_CHARACTERS, MAX_LIVE_XP } from "../rules/characters.ts";
import { MAX_SIDE, type Place } from "../rules/grid.ts";
import { HANDICAPS } from "../rules/handicaps.ts";
import { mapValues } from "../rules/kinds.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { SPECTATORS, sightingId } from "../rules/sighting-ids.ts";
import { TEAM_COUNTS } from "../rules/teams.ts";
import type { UnitView, View } from "../rules/view.ts";
import { FIRST_WORLD_ID, findById, MODE_NAMES, MONSTER_TEAM } from "../rules/world.ts";
import { schemaOfRow } from "./kind-schema.ts";
import { MAX_MAP_SIDE, parseMap } from "./map.ts";
import { textFault } from "./names.ts";
import { MAX_ADDED_SKILLS, MAX_CLASSES, MAX_RULESET_BYTES } from "./ruleset.ts";
import { checkNames, RULESET } from "./ruleset-schema.ts";
import { checkShape } from "./shape.ts";

/** A contest's bots may have longer names than players. */
export const MAX_SHOWN_NAME = 100;
/** The mode's own rules, and all that a house-rules file can add to them. */
const MAX_RULES_LENGTH = 2 * MAX_RULESET_BYTES;
/** Whoever has left keeps a place in the standings, and each has had an id. */
const MAX_LEAVERS = FIRST_WORLD_ID;
/** The most rows in a table that has no row for each tile, for each hero, or for each two of them. */
const MAX_ROWS = 1000;
const ROW_OF_TILES = new RegExp(`^[${Object.values(TERRAIN_LETTERS).join("")}${WALL}]+$`);

const HEAD = z.object({ match: z.object({ mode: z.enum(MODE_NAMES) }) });

/** A view of an arena or a classic match, without any unknown fields. It throws a `RangeError` that names the fault. */
export function checkedView(given: unknown, path: string): View {
  const must = (holds: unknown, where: string, what: string): void => {
    if (!holds) throw new RangeError(`${path}.${where}: ${what}`);
  };
  checkShape(path, HEAD, given);
  const { mode, rules } = (given as View).match;
  if (mode === "dungeon") throw new RangeError(NO_DUNGEON);
  checkShape(`${path}.match.rules`, RULESET, rules);
  checkNames(rules, `${path}.match.rules`);
  checkRules(rules, mode, must);
  const schema = schemaFor(rules);
  checkShape(path, schema, given);
  const view = schema.parse(given) as unknown as View;
  checkMatch(view, must);
  checkMap(view, must);
  checkTables(view, must);
  checkUnits(view, must);
  return view;
}

type Must = (holds: unknown, where: string, what: string) => void;

function schemaFor(rules: Ruleset): z.ZodType {
  const { match, tables } = viewKinds(rules);
  return z.object({
    tick: z.int32().min(0),
    match: schemaOfRow(match),
    ...mapValues(tables, (row) => z.array(schemaOfRow(row).extend({ id: z.int32().min(0) }))),
  });
}

function checkRules(rules: Ruleset, mode: string, must: Must): void {
  const [classes, skills] = [Object.keys(rules.classes), Object.keys(rules.skills ?? {})];
  must(JSON.stringify(rules).length <= MAX_RULES_LENGTH, "match.rules", "are longer than house rules can make them");
  must(classes.length <= MAX_CLASSES, "match.rules.classes", `there may be at most ${MAX_CLASSES}`);
  must(skills.length <= SKILL_NAMES.length + MAX_ADDED_SKILLS, "match.rules.skills", "there are too many");
  for (const name of [...classes, ...skills]) checkName(name, "match.rules", must);
  must(!rules.dungeon && (!rules.angels || mode === "classic"), "match.rules", "are those of another mode");
}

function checkName(name: string, where: string, must: Must): void {
  const fault = textFault(name, MAX_SHOWN_NAME);
  must(!fault, where, `a name ${fault}`);
}

function checkMatch({ match, tick, teams }: View, must: Must): void {
  const { mode, objective, modifiers, endsAt, over } = match;
  const { takes } = MODES[mode];
  must(takes.includes("objective") === (objective !== null), "match.objective", `does not suit the mode ${mode}`);
  const known: readonly string[] = takes.includes("modifiers") ? MODIFIER_NAMES : [];
  const areKnown = modifiers.length <= known.length && modifiers.every((name) => known.includes(name));
  must(areKnown, "match.modifiers", "one is unknown");
  must(over || endsAt === null || endsAt > tick, "match.endsAt", "must be after the view's tick");
  const areNumbered = TEAM_COUNTS.includes(teams.length) && teams.every(({ id }, index) => id === index + 1);
  must(areNumbered, "teams", "must be none, or 2 to 4 that count from 1");
}

function checkMap({ rooms, match }: View, must: Must): void {
  must(rooms.length === 1 && rooms[0]?.id === 0, "rooms", "must be one room, with the id 0");
  const tiles = rooms[0]?.tiles ?? [];
  const width = tiles[0]?.length ?? 0;
  const isWhole = width > 0 && tiles.every((line) => line.length === width && ROW_OF_TILES.test(line));
  must(isWhole, "rooms.0.tiles", "must be rows of tile letters, all of one length");
  const fits = tiles.length * width <= MAX_MAP_SIDE ** 2 && Math.max(tiles.length, width) <= MAX_SIDE;
  must(fits, "rooms.0.tiles", `there may be at most ${MAX_MAP_SIDE ** 2}`);
  const map = match.mode === "arena" ? parseMap(tiles.join("\n")) : null;
  if (map && !map.ok) must(false, "rooms.0.tiles", map.error.message);
}

function checkTables(view: View, must: Must): void {
  const tiles = view.rooms[0]?.tiles ?? [];
  const isOnMap = ({ room = 0, row = 0, col = 0 }: Partial<Place>): boolean => room === 0 && !!tiles[row]?.[col];
  const mostRows = Math.max(MAX_ROWS, tiles.join("").length, view.units.length ** 2);
  for (const name of Object.keys(view).filter((key) => key !== "tick" && key !== "match")) {
    const rows = listOf<{ id: number; name?: string } & Partial<Place>>(view, name);
    must(rows.length <= mostRows, name, "has too many rows");
    rows.forEach((row, index) => {
      const where = `${name}.${index}`;
      must(row.id > (rows[index - 1]?.id ?? -1), where, "the ids must rise");
      must(isOnMap(row), where, "is off the map");
      const isModest = Object.values(row).every((value) => typeof value !== "number" || Math.abs(value) <= MAX_LIVE_XP);
      must(isModest, where, "has a number that is too large");
      if (row.name !== undefined && name !== "rooms") checkName(row.name, where, must);
    });
  }
  view.casts.forEach((cast, index) => {
    must(
      cast.tiles.length <= MAX_ROWS && cast.tiles.every(([row, col]) => isOnMap({ row, col })),
      `casts.${index}`,
      "its tiles must be on the map",
    );
  });
  view.sightings.forEach(({ id, unit, team }, index) => {
    const isOfHidden = findById(view.units, unit)?.hidden && findById(view.sightings, sightingId(unit, SPECTATORS));
    must(isOfHidden && id === sightingId(unit, team), `sightings.${index}`, "must be of a hidden hero");
  });
}

function checkUnits({ units, leavers, teams, sightings, match }: View, must: Must): void {
  const heroes = units.filter((unit) => unit.class).length;
  const { maxSeats } = MODES[match.mode];
  must(heroes <= maxSeats, "units", `there may be at most ${maxSeats} heroes`);
  must(units.length - heroes <= MAX_LIVE_CHARACTERS, "units", `there may be at most ${MAX_LIVE_CHARACTERS} characters`);
  const haveLeft = leavers.length <= MAX_LEAVERS && leavers.every((one) => one.class && !findById(units, one.id));
  must(haveLeft, "leavers", "must be heroes who are not in the match");
  const isOwnTeam = ({ id, team }: UnitView): boolean => (teams.length > 0 ? !!findById(teams, team) : team === id);
  units.forEach((unit, index) => {
    const where = `units.${index}`;
    const isHero = unit.id > 0 && unit.id < FIRST_WORLD_ID;
    must(
      isHero === (unit.class !== null) && unit.id > 0 && !unit.monster,
      where,
      "must be a hero or an added character",
    );
    must(isHero ? isOwnTeam(unit) : unit.team === MONSTER_TEAM, `${where}.team`, "is not one that it can be on");
    must(
      Object.values(unit).every((value) => typeof value !== "number" || value >= 0) || match.mode === "classic",
      where,
      "has a number below 0",
    );
    must(unit.hp >= 0 && unit.maxHp > 0 && unit.level >= 0, where, "has HP or a level that no unit can have");
    must(
      HANDICAPS.some((handicap) => handicap === unit.handicap),
      `${where}.handicap`,
      `must be one of ${HANDICAPS.join(", ")}`,
    );
    must(unit.reach <= 2 * MAX_MAP_SIDE, `${where}.reach`, "is too far");
    for (const relics of [unit.relics, unit.offer])
      must(new Set(relics).size === relics.length, where, "has a relic twice");
    const isSighted = sightings.length === 0 || findById(sightings, sightingId(unit.id, SPECTATORS));
    must(!unit.hidden || (isHero && isSighted && match.rules.settings.thickets), `${where}.hidden`, "it cannot be");
    if (unit.weapon) checkName(unit.weapon, `${where}.weapon`, must);
  });
}
