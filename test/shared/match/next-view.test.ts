import { expect, test } from "vitest";
import { nextView, viewOf } from "../../../shared/match/view.ts";
import { stage } from "../stage.ts";

const world = stage("arena", ["LLL"], ["K", 0, 0], ["P", 0, 2]);
const view = viewOf(world);

test.each(Object.keys(view.units[0]))(
  "a unit whose %s has changed is shown anew, and its neighbour is kept",
  (field) => {
    const before = { ...view, units: [{ ...view.units[0], [field]: "stale" }, view.units[1]] };
    const next = nextView(before, world);
    expect(next).toEqual(view);
    expect(next.units[1]).toBe(before.units[1]);
  },
);

test("units that have come or gone do not confuse the rest", () => {
  for (const units of [[], view.units.slice(1), [view.units[1], ...view.units], [...view.units, { id: 9 }]]) {
    const before = { ...view, units };
    expect(nextView(before, world)).toEqual(view);
  }
});

test.each(Object.keys(view).filter((name) => Array.isArray(view[name])))("a stale row of %s is not kept", (table) => {
  expect(nextView({ ...view, [table]: [{ id: 9 }] }, world)).toEqual(view);
});
