import { expect, test, vi } from "vitest";
import {
  applyFrame,
  botCommands,
  createWorld,
  encodeSnapshot,
  FrameDecoder,
  OBJECTIVE_NAMES,
  restoreWorld,
  step,
  viewOf,
} from "../../../shared/index.ts";
import { generated, looped, projectionOf } from "../../../shared/match/projection.ts";
import { UNIT_FIELDS, UNIT_VIEW_FIELDS, viewKinds } from "../../../shared/modes/declarations.ts";
import { botsOf } from "../stage.ts";

const worldOf = (mode, more = {}) => createWorld({ mode, seed: 3, heroes: botsOf(4), ...more });
const saved = (world) => JSON.parse(JSON.stringify(world));
const play = (world) => step(world, botCommands(viewOf(world)));
const namesOf = (row) => Object.keys(row).sort();

test.each(["arena", "classic", "dungeon"])("a view of %s has every declared field and table, and no other", (mode) => {
  const { tick: _tick, match, ...tables } = viewOf(worldOf(mode));
  const kinds = viewKinds(match.rules);
  expect(namesOf(match)).toEqual(namesOf(kinds.match));
  expect(namesOf(tables)).toEqual(namesOf(kinds.tables));
  for (const [name, rows] of Object.entries(tables)) {
    for (const row of rows) expect(namesOf(row)).toEqual(namesOf({ id: 0, ...kinds.tables[name] }));
  }
});

test("the generated code finds the rows and changes that a loop over the fields finds", () => {
  const [fast, plain] = [generated(UNIT_VIEW_FIELDS), looped(UNIT_VIEW_FIELDS)];
  const world = worldOf("arena");
  const answers = new Set();
  while (world.tick < 200) {
    const rows = world.units.map(fast.rowOf);
    expect(rows).toEqual(world.units.map(plain.rowOf));
    play(world);
    const kept = world.units.map((unit, index) => fast.isRowOf(rows[index], unit));
    expect(kept).toEqual(world.units.map((unit, index) => plain.isRowOf(rows[index], unit)));
    for (const answer of kept) answers.add(answer);
  }
  expect(answers).toEqual(new Set([true, false]));
});

test("a unit has its row where a page's policy forbids making code", () => {
  const world = worldOf("arena");
  vi.stubGlobal("Function", function refuse() {
    throw new EvalError("Refused by the content security policy.");
  });
  let projection;
  try {
    projection = projectionOf(UNIT_VIEW_FIELDS);
  } finally {
    vi.unstubAllGlobals();
  }
  expect(world.units.map(projection.rowOf)).toEqual(viewOf(world).units);
});

test("a world stored before a field or a table existed opens with its default", () => {
  const world = worldOf("arena");
  const stored = saved(world);
  delete stored.patches;
  for (const unit of stored.units) delete unit.hurtBy;
  const restored = restoreWorld(stored);
  expect(restored).toEqual(world);
  expect(new Set([UNIT_FIELDS.hurtBy.default, ...restored.units.map(({ hurtBy }) => hurtBy)]).size).toBe(5);
});

test("an arena is played for the shrine unless it says otherwise, and no other mode has an objective", () => {
  const objectiveIn = (mode) => viewOf(worldOf(mode)).match.objective;
  expect(["arena", "classic", "dungeon"].map(objectiveIn)).toEqual(["shrine", null, null]);
  expect(() => worldOf("arena", { objective: "chess" })).toThrow(/Unknown objective "chess"/);
  expect(() => worldOf("classic", { objective: "shrine" })).toThrow(/has no objective/);
});

test.each(OBJECTIVE_NAMES)("bots score in a match for the %s, which can be sent and stored", (objective) => {
  // With no points for kills, all that are earned come from the objective.
  const world = worldOf("arena", { objective, durationTicks: 300, ruleset: { settings: { killPoints: 0 } } });
  while (!world.over) play(world);
  const view = viewOf(world);
  expect(Math.max(...view.units.map(({ points }) => points))).toBeGreaterThan(0);
  expect(applyFrame(null, new FrameDecoder().decode(encodeSnapshot(view)))).toEqual(view);
  expect(restoreWorld(saved(world))).toEqual(world);
});
