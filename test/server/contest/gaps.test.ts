import { expect, test } from "vitest";
import { drawFixtures } from "../../../server/contest/draw.ts";
import { realGaps } from "../../../server/contest/gaps.ts";
import { diceFromSeed, roll } from "../../../shared/rules/random.ts";

/** Each match is ranked by `form`, the highest first. */
function played(seed, contestants, sides, matches, form) {
  const dice = diceFromSeed(seed + 1000);
  return drawFixtures({ seed, contestants, matches, sides, heroesPerSide: 1, classes: ["knight"] }).map((fixture) =>
    fixture.sides.map(({ contestant }) => ({ contestant, rank: -form(contestant, roll(dice)) })),
  );
}

const seeds = (length) => Array.from({ length }, (_, seed) => seed);

test.each([
  ["steady", (_, luck) => luck],
  ["now first and now last", (bot, luck) => (bot < 2 ? Math.sign(luck - 0.5) * 9 : luck)],
])("equal bots that are %s are told apart in at most one contest in 20, however often it is looked at", (_, form) => {
  const misled = seeds(100).filter((seed) => {
    const matches = played(seed, 6, 6, 48, form);
    return [12, 24, 48].some((look) => realGaps(6, matches.slice(0, look)).flat().length > 0);
  });
  expect(misled.length).toBeLessThanOrEqual(5);
});

test.each(seeds(3))(
  "15 copies of a strong bot are told from 15 of a weak one, and not from each other (%i)",
  (seed) => {
    const gaps = realGaps(
      30,
      played(seed, 30, 6, 120, (bot, luck) => luck + (bot < 15 ? 0 : 5)),
    );
    expect(gaps).toEqual([...Array(15).fill([]), ...Array(15).fill(seeds(15))]);
  },
);

test("four bots that always finish in one order are told apart after 12 matches, and not after 4", () => {
  const matches = played(1, 4, 4, 12, (bot) => bot);
  expect(realGaps(4, matches)).toEqual([[], [0], [0, 1], [0, 1, 2]]);
  expect(realGaps(4, matches.slice(0, 4))[1]).toEqual([]);
});

test("a bot that has not played yet is neither ahead nor behind", () => {
  const duels = played(1, 2, 2, 40, (bot) => bot);
  expect(realGaps(3, duels)).toEqual([[], [0], []]);
  expect(realGaps(3, [])).toEqual([[], [], []]);
});
