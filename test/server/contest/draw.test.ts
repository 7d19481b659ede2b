import { expect, test } from "vitest";
import { drawFixtures } from "../../../server/contest/draw.ts";
import { HERO_CLASSES } from "../../../shared/index.ts";

const draw = (contestants, sides, matches, more = {}) =>
  drawFixtures({ seed: 1, contestants, sides, matches, heroesPerSide: 1, classes: HERO_CLASSES, ...more });

/** For each contestant, every map, seat and class that it was dealt. */
function luckOf(contestants, fixtures) {
  const luck = Array.from({ length: contestants }, () => []);
  for (const { seed, sides } of fixtures) {
    for (const [seat, { contestant, classes }] of sides.entries()) luck[contestant].push(`${seed} ${seat} ${classes}`);
  }
  return luck.map((deals) => deals.sort());
}

test.each([
  [2, 2, 1],
  [5, 5, 1],
  [7, 2, 3],
  [30, 6, 1],
])(
  "after whole rounds, %i bots in matches of %i have had the same maps, seats and classes",
  (bots, sides, heroesPerSide) => {
    const [first, ...others] = luckOf(bots, draw(bots, sides, 2 * bots, { heroesPerSide }));
    expect(new Set(first).size).toBe(2 * sides);
    for (const luck of others) expect(luck).toEqual(first);
  },
);

test.each([2, 3, 4, 6])("in 12 matches of %i, a bot plays each class three times", (bots) => {
  const classes = luckOf(bots, draw(bots, bots, 12))[0].map((deal) => deal.split(" ")[2]);
  expect(classes.sort()).toEqual(HERO_CLASSES.flatMap((name) => [name, name, name]));
});

test("with any number of matches nobody meets itself or takes a seat twice in a round, and all play as often, to one", () => {
  for (let bots = 2; bots <= 10; bots++) {
    for (let sides = 2; sides <= bots; sides++) {
      for (let matches = 1; matches <= bots + 1; matches++) {
        const fixtures = draw(bots, sides, matches);
        const luck = luckOf(bots, fixtures);
        const counts = luck.map(({ length }) => length);
        const met = fixtures.map((fixture) => new Set(fixture.sides.map(({ contestant }) => contestant)).size);
        expect(met).toEqual(Array(matches).fill(sides));
        expect(luck.map((deals) => new Set(deals).size)).toEqual(counts);
        expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
      }
    }
  }
});

test("in two rounds of thirty, a bot meets most of the others", () => {
  const own = draw(30, 6, 60).filter(({ sides }) => sides.some(({ contestant }) => contestant === 0));
  expect(new Set(own.flatMap(({ sides }) => sides.map(({ contestant }) => contestant))).size).toBeGreaterThan(20);
});

test("another seed makes another draw", () => {
  expect(draw(4, 4, 4, { seed: 2 })).not.toEqual(draw(4, 4, 4));
});

test("a long seed gives every round a long seed, and a short one leaves them short", () => {
  const seedsOf = (seed) => [...new Set(draw(4, 4, 40, { seed }).map((fixture) => fixture.seed))];
  expect(seedsOf(2 ** 50).filter((seed) => seed >= 2 ** 32)).toHaveLength(10);
  expect(seedsOf(1).filter((seed) => seed < 2 ** 32)).toHaveLength(10);
});
