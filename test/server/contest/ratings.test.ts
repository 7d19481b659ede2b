import { expect, test } from "vitest";
import { drawFixtures } from "../../../server/contest/draw.ts";
import { ratingsOf } from "../../../server/contest/ratings.ts";
import { diceFromSeed, roll } from "../../../shared/rules/random.ts";

const duels = (count, ranks) => Array(count).fill(ranks.map((rank, contestant) => ({ contestant, rank })));

test("ten wins to one are 400 points, and more matches make that surer", () => {
  const [few, many] = [1, 100].map((scale) => ratingsOf(2, [...duels(10 * scale, [1, 2]), ...duels(scale, [2, 1])]));
  expect(many.map(({ rating }) => rating)).toEqual([1200, 800]);
  expect(many[0].uncertainty).toBeLessThan(few[0].uncertainty / 5);
});

test("a bot that never lost has a finite rating, and those that always tie have the same", () => {
  const [best, second, third] = ratingsOf(3, duels(12, [1, 2, 2]));
  expect(best.rating).toBeGreaterThan(1300);
  expect(best.rating).toBeLessThan(2000);
  expect(second).toEqual(third);
});

test("about 95 in 100 intervals hold the true rating", () => {
  const dice = diceFromSeed(1);
  const truths = Array.from({ length: 30 }, (_, index) => 1000 + 15 * (index - 14.5));
  // With Gumbel noise on the log-odds, each pair finishes in the order that the model expects.
  const form = (contestant) => (truths[contestant] * Math.LN10) / 400 - Math.log(-Math.log(roll(dice)));
  const hits = Array.from({ length: 10 }, (_, seed) => {
    const format = { seed, contestants: 30, matches: 60, sides: 6, heroesPerSide: 1, classes: ["knight"] };
    const matches = drawFixtures(format).map(({ sides }) =>
      sides.map(({ contestant }) => ({ contestant, rank: -form(contestant) })),
    );
    return ratingsOf(30, matches).map(({ rating, uncertainty }, bot) => Math.abs(rating - truths[bot]) <= uncertainty);
  }).flat();
  const share = hits.filter(Boolean).length / hits.length;
  expect(share).toBeGreaterThan(0.9);
  expect(share).toBeLessThan(0.99);
});
