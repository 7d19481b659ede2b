import { expect, test } from "vitest";
import { differingRows, mapThicketsOf } from "../../../../client/browser/stage/ground.ts";
import { rowAt } from "../../../../shared/rules/ground-changes.ts";
import { arenaWith, nextScene } from "../support.ts";

test("the map's picture keeps its own thickets while skills grow and clear them, so it is not painted again", () => {
  const world = arenaWith([
    { row: 5, col: 5, class: "pyromancer" },
    { row: 20, col: 20, class: "rogue" },
  ]);
  const own = rowAt({ room: 0, row: 5, col: 7 });
  world.thickets = [own];
  const orders = [
    { type: "skill", unit: 1, slot: 2, row: 5, col: 7 },
    { type: "skill", unit: 2, slot: 2, row: 20, col: 22 },
  ];
  let { view } = nextScene(world, orders);
  while (view.casts.length > 0) ({ view } = nextScene(world));
  expect(view.thickets).not.toContainEqual(own);
  expect(view.thickets).not.toEqual([]);
  expect(mapThicketsOf(view)).toMatchObject([own]);
});

test("a row that has come or gone differs, and one that was replaced differs as it was and as it is", () => {
  const [gone, kept, old, renewed, come] = [1, 2, 3, 3, 4].map((id, endsAt) => ({ id, endsAt }));
  expect(differingRows([gone, kept, old], [kept, renewed, come])).toEqual([gone, renewed, old, come]);
});
