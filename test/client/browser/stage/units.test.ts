import { expect, test } from "vitest";
import { centreOf } from "../../../../client/browser/stage/brush.ts";
import { FEET, heightOf, heroAt } from "../../../../client/browser/stage/units.ts";

const HEIGHT = heightOf({ class: "knight" });
const poseOf = (id, row, col) => ({ unit: { id, class: "knight" }, point: centreOf({ row, col }), height: HEIGHT });

test("a tap on a hero's head, middle or side picks that hero and no neighbour, and one far from all picks nobody", () => {
  const crowd = [poseOf(1, 4, 5), poseOf(2, 5, 4), poseOf(3, 5, 5), poseOf(4, 5, 6), poseOf(5, 6, 5)];
  for (const { unit, point } of crowd) {
    const up = (share) => point.y + FEET - share * heightOf(unit);
    for (const y of [up(0.15), up(0.5), up(0.85)]) {
      for (const x of [point.x - 20, point.x, point.x + 20]) expect(heroAt(crowd, { x, y })).toBe(unit.id);
    }
  }
  expect(heroAt(crowd, centreOf({ row: 5, col: 9 }))).toBeNull();
});
