import { describe, expect, test } from "vitest";
import {
  botCommands,
  createWorld,
  MODIFIER_NAMES,
  OBJECTIVE_NAMES,
  restoreWorld,
  type Setup,
  step,
  viewOf,
  type World,
  worldFrom,
} from "../../../shared/index.ts";
import { THICKET_MAP } from "../../support/thicket-map.ts";
import { botsOf, sameAfterTenTicks } from "../../tools/moments/fidelity.ts";

function playedTo(setup: Omit<Setup, "seed">, isThere: (world: World) => boolean): World {
  const world = createWorld({ seed: 3, heroes: botsOf(8), ...setup });
  while (!isThere(world) && !world.over) step(world, botCommands(viewOf(world)));
  return world;
}

const asJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

describe("from a whole view and the same commands, ten ticks have the same places and HP in 90% of tries", () => {
  test.each(OBJECTIVE_NAMES)("%s", (objective) => {
    const { same, tries } = sameAfterTenTicks({ mode: "arena", map: "random", objective, seed: 1, durationTicks: 600 });
    expect(same / tries).toBeGreaterThanOrEqual(0.9);
  });

  test("classic", () => {
    const { same, tries } = sameAfterTenTicks({ mode: "classic", seed: 1 }, 1);
    expect(same / tries).toBeGreaterThanOrEqual(0.9);
  });
});

test.each([
  ...OBJECTIVE_NAMES.map((objective) => ({ objective, teams: 2 })),
  { modifiers: MODIFIER_NAMES, heroes: botsOf(4).map((hero) => ({ ...hero, handicap: 125 })) },
] as Partial<Setup>[])("the world shows the view that it was made from, and leaves that as it is: %#", (setup) => {
  const real = playedTo({ mode: "arena", map: "random", durationTicks: 200, ...setup }, ({ tick }) => tick === 120);
  Object.assign(real.units[0] as object, { bot: false, points: 4 });
  step(real, [{ type: "leave", unit: 1 }]);
  const view = asJson(viewOf(real));
  const world = restoreWorld(asJson(worldFrom(view, 1)));
  expect(viewOf(world)).toEqual(view);
  expect(worldFrom(view, 1)).toEqual(world);
  const played = worldFrom(view, 2);
  while (!played.over) step(played, botCommands(viewOf(played)));
  expect(view).toEqual(viewOf(real));
});

test("a hero who is hidden from a side is put into a thicket, and stays hidden from it", () => {
  const isVeiled = (world: World): boolean => viewOf(world, 1).units.some(({ hidden, team }) => hidden && team !== 1);
  const view = viewOf(playedTo({ mode: "arena", map: THICKET_MAP }, isVeiled), 1);
  const world = worldFrom(view, 1);
  const hidden = world.units.filter((unit) => unit.hidden);
  expect(hidden.length).toBeGreaterThan(0);
  for (const { row, col } of hidden) expect(world.thickets).toContainEqual(expect.objectContaining({ row, col }));
  const whatIsSeen = ({ units }: typeof view) => units.map(({ id, row, col, hidden }) => ({ id, row, col, hidden }));
  expect(whatIsSeen(viewOf(world, 1))).toEqual(whatIsSeen(view));
});

test("of a player's walk, a view shows only the next step", () => {
  const world = createWorld({ mode: "arena", seed: 1, heroes: [{ id: 1, name: "Ana", class: "rogue" }] });
  Object.assign(world.units[0] as object, { row: 0, col: 0 });
  step(world, [{ type: "goto", unit: 1, row: 0, col: 9 }]);
  expect(viewOf(world).units[0]).toMatchObject({ col: 1, nextSteps: "E", stepAt: 4 });
});

test("a dungeon's view is refused, with the reason", () => {
  const view = viewOf(createWorld({ mode: "dungeon", seed: 1, heroes: botsOf(1) }));
  expect(() => worldFrom(view, 1)).toThrow(/dungeon.*leaves out the rooms/);
});
