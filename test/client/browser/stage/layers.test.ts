import { expect, test } from "vitest";
import { shrineLayer } from "../../../../client/browser/modes/arena/objectives/shrine/layer.ts";
import { looksAlike, stackOf } from "../../../../client/browser/stage/layers.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { arenaWith } from "../support.ts";

test("with no diff, the stage looks different only at the ticks at which a hold, a slow, a shield or a shrine's wait ends", () => {
  const shrines = [{ id: 1, room: 0, row: 5, col: 5, opensAt: 12, closesAt: 99 }];
  const view = { ...viewOf(arenaWith([{ heldUntil: 5, slowedUntil: 6, shieldedUntil: 8 }])), shrines };
  const stack = stackOf([shrineLayer()]);
  const ticks = Array.from({ length: 20 }, (_, index) => index + 1);
  expect(ticks.filter((tick) => !looksAlike(stack, { ...view, tick: tick - 1 }, { ...view, tick }))).toEqual([
    4, 6, 8, 12,
  ]);
});
