import { expect, test } from "vitest";
import { viewAfter } from "../../../shared/match/next-view.ts";
import { viewOf } from "../../../shared/match/view.ts";
import { stage } from "../stage.ts";

const world = stage("arena", ["LLL"], ["K", 0, 0], ["P", 0, 2]);
const view = viewOf(world);

test.each(Object.keys(view.units[0]))(
  "a unit whose %s has changed is shown anew, and its neighbour is kept",
  (field) => {
    const before = { ...view, units: [{ ...view.units[0], [field]: "stale" }, view.units[1]] };
    const after = viewAfter(before, world);
    expect(after).toEqual(view);
    expect(after.units[1]).toBe(before.units[1]);
  },
);

test("units that have come or gone do not confuse the rest", () => {
  for (const units of [[], view.units.slice(1), [view.units[1], ...view.units]]) {
    expect(viewAfter({ ...view, units }, world)).toEqual(view);
  }
});
