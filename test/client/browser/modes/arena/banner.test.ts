import { expect, test } from "vitest";
import { errandOf } from "../../../../../client/browser/modes/arena/objectives/banner/errand.ts";
import { LOOKS } from "../../../../../client/browser/modes/arena/objectives/banner/looks.ts";
import { viewOf } from "../../../../../shared/match/view.ts";
import { arenaWith } from "../../support.ts";

const AWAY = { row: 30, col: 30 };

/** Heroes 1 and 3 are Orange, and hero 2 is Violet. */
function viewWith(orange, violet) {
  const view = viewOf(arenaWith([{}, {}, {}], "L", { objective: "banner", teams: 2 }));
  const homes = [1, 2].map((id) => ({ row: id, col: 0, homeRow: id, homeCol: 0 }));
  return {
    ...view,
    banners: view.banners.map((one, index) => ({ ...one, ...homes[index], ...[orange, violet][index] })),
  };
}

test.each([
  ["both are at home", {}, {}, "take", 2],
  ["it carries theirs", {}, { carrier: 1, ...AWAY }, "bring", 1],
  ["both are carried", { carrier: 2, ...AWAY }, { carrier: 1 }, "wait", 1],
  ["it carries theirs, and its own is dropped", { returnsAt: 50, ...AWAY }, { carrier: 1 }, "wait", 30],
  ["its own is carried", { carrier: 2, ...AWAY }, {}, "chase", 30],
  ["its own is dropped", { returnsAt: 50, ...AWAY }, {}, "return", 30],
  ["a friend carries theirs", {}, { carrier: 3, ...AWAY }, "escort", 30],
])("a hero is shown where to go when %s", (_, orange, violet, task, row) => {
  const view = viewWith(orange, violet);
  expect(errandOf(view, view.units[0])).toMatchObject({ task, places: [{ row }] });
});

test("a theft is good news to the thief's team, and a callout to the robbed", () => {
  const view = viewWith({}, { carrier: 1 });
  const told = [1, 3, 2, null].flatMap((you) =>
    LOOKS.newsOfEvent({ type: "bannerTaken", unit: 1, team: 2 }, view, you),
  );
  expect(told.map(({ text, tone, isCallout }) => [text, tone, isCallout])).toEqual([
    ["You took the Violet banner.", "good", false],
    ["Hero 1 took the Violet banner.", "good", false],
    ["Hero 1 took your banner.", "bad", true],
    ["Hero 1 took the Violet banner.", "notable", false],
  ]);
});
