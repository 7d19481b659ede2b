import fc from "fast-check";
import { expect, test } from "vitest";
import { centreOf } from "../../../../client/browser/stage/brush.ts";
import { layOut } from "../../../../client/browser/stage/label-layout.ts";
import { fanOut } from "../../../../client/browser/stage/motion.ts";
import { moved, overlap } from "../../../../client/browser/stage/rect.ts";

const SCREEN = { left: -999, top: -999, right: 999, bottom: 999 };

function claimAt(point, halfWidth, lean = 0) {
  return {
    rect: moved({ left: -halfWidth, right: halfWidth, top: -88, bottom: -48 }, point),
    body: moved({ left: -24, right: 24, top: -48, bottom: 26 }, point),
    lean,
    slot: 0,
  };
}

test("a lone label stays over its unit's head", () => {
  expect(layOut([{ ...claimAt({ x: 0, y: 0 }, 50), slot: 7 }], SCREEN)).toEqual([{ slot: 0, shift: { x: 0, y: 0 } }]);
});

test("wherever four heroes stand on a shrine, even on one tile, no label covers another", () => {
  const hero = fc.record({ row: fc.nat(2), col: fc.nat(2), halfWidth: fc.integer({ min: 28, max: 110 }) });
  const together = Array(4).fill({ row: 1, col: 1, halfWidth: 110 });
  fc.assert(
    fc.property(fc.array(hero, { minLength: 4, maxLength: 4 }), (heroes) => {
      const spots = fanOut(heroes.map((place, id) => ({ ...place, id, room: 0, hp: 1 })));
      const requests = heroes.map((place, id) => {
        const [middle, spot] = [centreOf(place), spots.get(id) ?? { x: 0, y: 0 }];
        return claimAt({ x: middle.x + spot.x, y: middle.y + spot.y }, place.halfWidth, Math.sign(spot.x));
      });
      const rects = layOut(requests, SCREEN).map(({ shift }, index) => moved(requests[index].rect, shift));
      expect(rects.flatMap((rect, index) => rects.slice(0, index).map((other) => overlap(rect, other)))).toEqual(
        Array(6).fill(0),
      );
    }),
    { examples: [[together]], numRuns: 500 },
  );
});

test("a label at the edge of the screen moves on to it", () => {
  const claim = claimAt({ x: 0, y: -960 }, 50);
  const [{ shift }] = layOut([claim], SCREEN);
  expect(moved(claim.rect, shift).top).toBeGreaterThanOrEqual(SCREEN.top);
});
