import { describe, expect, test } from "vitest";
import { botCommands, createWorld, restoreWorld, SPECTATORS, sideView, step, viewOf } from "../../../shared/index.ts";
import { UNIT_FIELDS } from "../../../shared/modes/declarations.ts";
import { placeItem } from "../../../shared/rules/items.ts";
import { ownRows, withRows } from "../../../shared/rules/sightings.ts";
import { layMap, mapRowsOf } from "../../../shared/rules/thicket-map.ts";
import { botsOf, ground, only, play, stageSetup, tap, trace } from "../stage.ts";

const MAP = Array.from({ length: 5 }, () => "LLLLLLTTTTTTLLLL");
const BOW = { weapon: { name: "Bow", damage: 100, reach: 6, cooldownTicks: 5 } };

/** Heroes as `stage` takes them. Each has been seen where it starts, and has had a tick to hide. */
function among(setup, ...heroes) {
  const world = stageSetup({ mode: "arena", ...setup }, MAP, ...heroes);
  layMap(world, MAP);
  for (const unit of world.units) Object.assign(unit, { lastSeenRow: unit.row, lastSeenCol: unit.col });
  step(world);
  return world;
}

const shown = (world, team, id = 1) => viewOf(world, team).units.find((unit) => unit.id === id);
const walk = (world, unit, col, seq = 0) => play(world, 24, { type: "goto", unit, row: 2, col, seq });
const ticksShown = (world, ...commands) =>
  trace(world, 60, () => shown(world, SPECTATORS).hidden, ...commands).filter((hidden) => !hidden).length;

test("a view gives back the map as it was drawn, with its thickets", () => {
  expect(mapRowsOf(viewOf(among({}, ["R", 2, 4]), SPECTATORS))).toEqual(MAP);
});

describe("a hero in a thicket", () => {
  test("stays where it was last seen for enemies and spectators, and is at its true place for its own side", () => {
    const world = among({}, ["R", 2, 4], ["K", 2, 0]);
    walk(world, 1, 9, 7);
    for (const team of [2, SPECTATORS]) expect(shown(world, team)).toMatchObject({ col: 5, hidden: true, seq: 0 });
    for (const team of [1, undefined]) expect(shown(world, team)).toMatchObject({ col: 9, hidden: true, seq: 7 });
    for (const team of [1, 2, SPECTATORS]) expect(viewOf(world, team).sightings).toEqual([]);
    walk(world, 1, 12, 8);
    expect(shown(world, 2)).toMatchObject({ col: 12, hidden: false, seq: 8 });
  });

  test("shows its enemies only the default of each field that is declared as its side's", () => {
    const fields = Object.entries(UNIT_FIELDS).filter(([, { seenBy }]) => seenBy === "side");
    const world = among({}, ["R", 2, 6], ["K", 2, 0]);
    expect(fields.map(([name]) => name)).toContain("seq");
    for (const [name, field] of fields) {
      world.units[0][name] = "a secret";
      expect(shown(world, 2)[name], name).toEqual(field.default);
    }
  });

  test.each([
    [2, undefined, false],
    [3, undefined, true],
    [3, "settings: { thickets: { sightSteps: 3 } }", false],
    [6, "settings: { thickets: none }", false],
  ])("%i steps from an enemy, under the house rules %s, has hidden: %s", (steps, ruleset, hidden) => {
    expect(shown(among({ ruleset }, ["R", 2, 6], ["K", 2, 6 - steps]), 2).hidden).toBe(hidden);
  });

  test("is seen by the whole side of an enemy who sees in, and by nobody else", () => {
    const heroes = [
      ["R", 2, 6, { team: 1 }],
      ["K", 2, 4, { team: 2 }],
      ["K", 2, 1, { team: 2, ...BOW }],
      ["K", 2, 0, { team: 3, ...BOW }],
    ];
    const world = among({ teams: 3 }, ...heroes);
    expect([2, 3, SPECTATORS].map((team) => shown(world, team).hidden)).toEqual([false, true, true]);
    const events = step(
      world,
      [3, 4].map((unit) => ({ type: "strike", unit, target: 1 })),
    );
    expect(only("strike", events)).toMatchObject([{ attacker: 3 }]);
  });

  test("is not seen by a fallen enemy", () => {
    expect(shown(among({}, ["R", 2, 6], ["K", 2, 5, { hp: 0, respawnAt: 99 }]), 2).hidden).toBe(true);
  });

  test("is remembered by each side where that side saw it last", () => {
    const world = among({}, ["R", 2, 5], ["K", 0, 8], ["K", 2, 0]);
    walk(world, 1, 11);
    expect([2, 3].map((team) => shown(world, team))).toMatchObject([
      { col: 8, hidden: true },
      { col: 5, hidden: true },
    ]);
  });

  test("cannot be picked by a strike or by automatic aim, and the attempt costs nothing", () => {
    const world = among({}, ["R", 2, 6], ["P", 2, 3, BOW]);
    for (const order of [{ type: "strike", target: 1 }, { type: "strike" }, { type: "skill" }]) {
      expect(play(world, 15, { ...order, unit: 2 })).toEqual([]);
    }
    expect(world.units[1]).toMatchObject({ strikeAt: 0, skillAt: 0 });
  });

  test("is neither chased nor struck by an added character", () => {
    const world = among({}, ["R", 2, 6]);
    step(world, [{ type: "addCharacter", character: { name: "Orc", hp: 900, xp: 0, weapon: "Club", damage: 9 } }]);
    Object.assign(world.units[1], { row: 2, col: 5 });
    expect(play(world, 20)).toEqual([]);
    expect(world.units[1]).toMatchObject({ row: 2, col: 5 });
  });

  test("is shown to all when an enemy who sees in marks its tile, but not by a blind cast", () => {
    const marked = (col, order) => {
      const world = among({}, ["R", 2, 8], ["P", 2, col]);
      step(world, [{ type: "skill", unit: 2, ...order }]);
      expect(world.casts[0].tiles).toContainEqual([2, 8]);
      return shown(world, SPECTATORS).hidden;
    };
    expect([marked(10, {}), marked(5, { row: 2, col: 8 })]).toEqual([false, true]);
  });

  test("leaves its weapon, and comes back, where it was last seen", () => {
    const world = among({}, ["R", 2, 5, BOW], ["K", 2, 0]);
    walk(world, 1, 9);
    step(world, [{ type: "leave", unit: 1 }]);
    expect(world.items).toMatchObject([{ name: "Bow", col: 5 }]);
    step(world, [{ type: "join", hero: { id: 3, name: "Hero 1", class: "rogue" } }]);
    expect(shown(world, 3, 3)).toMatchObject({ row: 2, col: 5 });
  });

  test("is shown to all once the match is over", () => {
    const world = among({}, ["R", 2, 5], ["K", 2, 0]);
    world.endsAt = 20;
    walk(world, 1, 9);
    expect(shown(world, SPECTATORS)).toMatchObject({ col: 9, hidden: false });
    expect(viewOf(world).sightings).toEqual([]);
  });
});

describe("everybody sees a hidden hero for 2 s after it", () => {
  const hiding = (setup = {}) => among(setup, ["P", 2, 6, BOW], ["P", 2, 3]);

  test("strikes", () => {
    expect(ticksShown(hiding(), { type: "strike", unit: 1 })).toBe(20);
  });

  test("casts, even at nobody", () => {
    expect(ticksShown(hiding(), { type: "skill", unit: 1, row: 2, col: 10 })).toBe(20);
  });

  test("is hit by a skill that lands on its tile", () => {
    const world = hiding();
    expect(ticksShown(world, { type: "skill", unit: 2, row: 2, col: 6 })).toBe(20);
    expect(world.units[0].woundedBy).toBe(2);
  });

  test("scores, in whatever way", () => {
    const world = hiding();
    world.units[0].points += 0.25;
    expect(ticksShown(world)).toBe(20);
  });

  test("picks up a weapon", () => {
    const world = among({}, ["P", 2, 6], ["P", 2, 0]);
    placeItem(world, "weapon", "Axe", { room: 0, row: 2, col: 7 });
    expect(ticksShown(world, ...tap(1, "E"))).toBe(20);
  });

  test("stops an enemy who walks into it, even if neither can battle yet", () => {
    const world = among({}, ["P", 2, 6, { battleAt: 999 }], ["P", 2, 5, { battleAt: 999 }]);
    expect(ticksShown(world, ...tap(2, "E"))).toBe(20);
  });

  test("unless house rules change that, though never for less than its skill takes to land", () => {
    const ruleset = "settings: { thickets: { revealTicks: 3 } }";
    expect(ticksShown(hiding({ ruleset }), { type: "strike", unit: 1 })).toBe(3);
    expect(ticksShown(hiding({ ruleset }), { type: "skill", unit: 1, row: 2, col: 10 })).toBe(10);
  });
});

describe("in a match of bots among thickets", () => {
  const map = ground("LTTT", 12, 4);
  // One shrine brings the sides near enough to see in. Without skills, whose casts give heroes away, many stay hidden.
  const ruleset = { skills: null, settings: { shrine: { heroesForOne: 8 } } };
  const setup = (teams) => ({ mode: "arena", seed: 5, map, teams, ruleset, durationTicks: 150, heroes: botsOf(8) });
  const advance = (world) => step(world, botCommands(viewOf(world)));

  test.each([0, 3])("with %i teams, a side's view is the spectators' with its own rows", (teams) => {
    const world = createWorld(setup(teams));
    let seenInto = 0;
    for (; !world.over; advance(world)) {
      const whole = viewOf(world);
      const own = ownRows(whole);
      for (const team of new Set(world.units.map((unit) => unit.team))) {
        const units = withRows(sideView(whole, SPECTATORS), own.get(team) ?? []);
        expect(JSON.stringify(units)).toBe(JSON.stringify(viewOf(world, team).units));
      }
      seenInto += whole.sightings.filter((sighting) => sighting.inSight).length;
    }
    expect(seenInto).toBeGreaterThan(10);
  });

  test("a stored world keeps who is hidden and what each side saw", () => {
    const world = createWorld(setup(0));
    while (!world.over && !world.sightings.some((sighting) => sighting.inSight)) advance(world);
    expect(world.over).toBe(false);
    const restored = restoreWorld(JSON.parse(JSON.stringify(world)));
    for (let tick = 0; tick < 30; tick++) {
      expect(viewOf(restored)).toEqual(viewOf(world));
      expect(advance(restored)).toEqual(advance(world));
    }
  });
});
