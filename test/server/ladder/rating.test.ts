import fc from "fast-check";
import { expect, test } from "vitest";
import { estimatesAfter, ratingOf } from "../../../server/ladder/rating.ts";

/** Each side is its points, and then its players. */
function ratingsAfter(scores, before = {}) {
  const sides = scores.map(([points, ...keyHashes]) => ({
    place: 1 + scores.filter(([other]) => other > points).length,
    keyHashes,
  }));
  const after = estimatesAfter(sides, new Map(Object.entries(before)));
  return Object.fromEntries([...after].map(([name, estimate]) => [name, ratingOf(estimate)]));
}

test("newcomers who tie for first gain more than the third", () => {
  const scores = [8, 8, 3, 0].map((points, index) => [points, "abcd"[index]]);
  expect(ratingsAfter(scores)).toEqual({ a: 1096, b: 1096, c: 997, d: 932 });
});

// The figures are those of openskill 5.0.1, by which earlier releases rated.
test("two sides are rated as they always were, so stored ratings keep their meaning", () => {
  const before = { a: { mu: 31, sigma: 4 }, b: { mu: 22, sigma: 6 }, c: { mu: 27, sigma: 2 } };
  const duel = (first, second) => ratingsAfter([first, second], before);
  expect(duel([1, "x"], [0, "y"])).toEqual({ x: 1086, y: 954 });
  expect(duel([1, "b"], [0, "a"])).toEqual({ b: 1182, a: 1446 });
  expect(duel([1, "b"], [1, "a"])).toEqual({ b: 1134, a: 1468 });
  expect(duel([1, "a", "b"], [0, "c"])).toEqual({ a: 1492, b: 1141, c: 1521 });
});

test("among any opponents, nobody gains more than an equal who finished ahead, and a tie gains alike", () => {
  const estimate = fc.record({
    mu: fc.double({ min: 0, max: 60, noNaN: true }),
    sigma: fc.double({ min: 0.5, max: 25 / 3, noNaN: true }),
  });
  const points = fc.nat(5);
  const others = fc.array(fc.tuple(points, estimate), { maxLength: 30 });
  fc.assert(
    fc.property(estimate, points, points, others, (equal, ofAna, ofBo, rest) => {
      const scores = [[ofAna, "ana"], [ofBo, "bo"], ...rest.map(([score], index) => [score, String(index)])];
      const { ana, bo } = ratingsAfter(scores, { ...rest.map(([, one]) => one), ana: equal, bo: equal });
      if (ofAna === ofBo) expect(ana).toBe(bo);
      else expect((ana - bo) * (ofAna - ofBo)).toBeGreaterThanOrEqual(0);
    }),
  );
});

test("winning among 200 is worth less than two duels", () => {
  const ratings = ratingsAfter(Array.from({ length: 200 }, (_, index) => [index, String(index)]));
  expect([ratings[199], ratings[0]]).toEqual([1172, 910]);
});
