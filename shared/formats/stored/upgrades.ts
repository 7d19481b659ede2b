// Opens the worlds and replays that earlier releases stored. A field that has a default needs no step here.

import { lookOfName } from "../../content/looks.ts";
import { TABLE_NAMES, UNIT_DEFAULTS, UNIT_FIELDS, WORLD_FIELDS, worldDefaults } from "../../modes/declarations.ts";
import { BARE_ROOM } from "../../modes/dungeon/bare-room.ts";
import type { Chamber, DungeonWorld, Lurker } from "../../modes/dungeon/state.ts";
import { defaultsOf, type Fields, mapValues } from "../../rules/kinds.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import type { RoomView, View } from "../../rules/view.ts";
import { RULES_VERSION, type Unit, type World } from "../../rules/world.ts";
import { RULES_V1 } from "./rules-v1.ts";
import { upgradeRules } from "./rules-v2.ts";

type ByClass = Readonly<Record<string, number>>;

/** All that a world of version 1 held of its rules. Version 2 kept a copy, which nothing was played by. */
interface OldWorld extends World {
  settings?: { mode?: string; hpScale?: ByClass; homeBonus?: ByClass };
}

/** Step n takes a world of version n to n + 1, in place. It must then play on exactly as it would have. */
const STEPS: Readonly<Record<number, (world: OldWorld) => void>> = {
  1(world) {
    world.rules = rulesOfFirstRelease(world);
    if ("dungeon" in world) upgradeDungeon(world as DungeonWorld);
  },
  2(world) {
    world.rules &&= upgradeRules(world.rules);
  },
};

/** Brings a world that an earlier release made up to `RULES_VERSION`. Worlds of version 1 did not name theirs. */
export function upgradeWorld(world: OldWorld): void {
  world.version ??= 1;
  world.firstVersion ??= world.version;
  for (; world.version < RULES_VERSION; world.version++) STEPS[world.version]?.(world);
  delete world.settings;
  fillIn(world, { ...worldDefaults(), ...soleObjective(world.mode) });
  for (const unit of allUnits(world)) fillIn(unit, UNIT_DEFAULTS);
}

/** Before a match named its objective, there was only one. */
function soleObjective(mode: string): Pick<World, "objective"> {
  return { objective: mode === "arena" ? "shrine" : null };
}

function fillIn(stored: object, defaults: Readonly<Record<string, unknown>>): void {
  for (const [name, value] of Object.entries(defaults)) {
    if (!(name in stored)) Object.assign(stored, { [name]: JSON.parse(JSON.stringify(value)) });
  }
}

/** The world is not checked yet. What is damaged is passed over here, so that the check can name it. */
function allUnits({ units, departures, dungeon }: World & Partial<Pick<DungeonWorld, "dungeon">>): Unit[] {
  const listed = <T>(list: T[] | undefined): T[] =>
    (Array.isArray(list) ? list : []).filter((entry) => entry && typeof entry === "object");
  return listed([
    ...listed(units),
    ...listed(departures).map(({ hero }) => hero),
    ...listed(dungeon?.chambers).flatMap(({ asleep }) => listed(asleep?.monsters)),
  ]);
}

function rulesOfFirstRelease(world: OldWorld): Ruleset {
  const { mode: _mode, hpScale, homeBonus, ...settings } = world.settings ?? {};
  const rules = RULES_V1[world.mode] as Ruleset;
  const classes = mapValues(rules.classes, (own) => {
    const scale = hpScale?.[own.looksLike];
    const { base, perLevel } = RULES_V1.classic?.classes[own.looksLike]?.hp ?? own.hp;
    // 900 × 3.8 must be 3420, whatever floats say.
    const scaled = (hp: number): number => Number((hp * (scale ?? 1)).toFixed(6));
    const hp = scale === undefined ? own.hp : { base: scaled(base), perLevel: scaled(perLevel) };
    return { ...own, hp, homeBonus: homeBonus?.[own.looksLike] ?? own.homeBonus };
  });
  return { ...rules, settings: { ...rules.settings, ...settings }, classes };
}

function upgradeDungeon(world: DungeonWorld): void {
  Object.assign(world.dungeon, { difficulty: "normal", keys: [], marks: [], xp: 0, relicsWon: 0 });
  world.rooms = world.rooms.map(upgradeRoom);
  for (const chamber of world.dungeon.chambers as (Chamber & { lurker?: Lurker | null })[]) {
    Object.assign(chamber, { lurkers: chamber.lurker ? [chamber.lurker] : [], enraged: [], isWon: false });
    delete chamber.lurker;
  }
}

/** A room without a name is an open map. */
function upgradeRoom(room: RoomView): RoomView {
  const { locks, key, camp } = BARE_ROOM;
  return { ...room, look: room.name ? lookOfName(room.name) : null, locks, key, camp };
}

function shownDefaults(fields: Fields): Record<string, unknown> {
  return defaultsOf(Object.fromEntries(Object.entries(fields).filter(([, field]) => field.seenBy !== "nobody")));
}

const UNIT_ROW = { ...shownDefaults(UNIT_FIELDS), nextSteps: "" };
const MATCH = shownDefaults(WORLD_FIELDS);
const EMPTY_TABLES = Object.fromEntries(TABLE_NAMES.map((name) => [name, []]));

function lacksAny(stored: object, defaults: object): boolean {
  return Object.keys(defaults).some((name) => !(name in stored));
}

/** A view from an earlier release's replay, with the parts that views have gained since. */
export function upgradeView(stored: View): View {
  const view = stored.match.rules ? stored : upgradeFirstView(stored);
  const [unit] = view.units;
  const hasOldUnits = unit !== undefined && lacksAny(unit, UNIT_ROW);
  if (!hasOldUnits && !lacksAny(view, EMPTY_TABLES) && !lacksAny(view.match, MATCH)) return view;
  return {
    ...EMPTY_TABLES,
    ...view,
    match: { ...MATCH, ...soleObjective(view.match.mode), ...view.match },
    units: hasOldUnits ? view.units.map((row) => ({ ...UNIT_ROW, ...row })) : view.units,
  };
}

/** A snapshot's view with its rules in today's form. The diffs after it never change them. */
export function upgradeSnapshot(view: View): View {
  return view.match.rules ? { ...view, match: { ...view.match, rules: upgradeRules(view.match.rules) } } : view;
}

const FIRST_RULES = mapValues(RULES_V1, (rules) => upgradeRules(rules as Ruleset));

function upgradeFirstView(view: View): View {
  const match = { ...view.match, rules: FIRST_RULES[view.match.mode] as Ruleset, difficulty: null, keys: [] };
  return { ...view, match, rooms: view.rooms.map(upgradeRoom) };
}
