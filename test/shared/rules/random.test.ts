import { expect, test } from "vitest";
import { newSeed } from "../../../server/session/options/daily.ts";
import { botCommands, createWorld, restoreWorld, step, viewOf } from "../../../shared/index.ts";
import { diceFromSeed, rollBelow, secretSeed } from "../../../shared/rules/random.ts";
import { botsOf, sameAfterTenTicks } from "../../tools/moments/fidelity.ts";

const LONG_SEED = 5_432_109_876_543_210;
/** The short seed that starts the dice in the same state, which is all that a search of 32 bits could find. */
const ITS_TWIN = diceFromSeed(LONG_SEED).random >>> 0;

function rollsOf(seed, count, limit) {
  const dice = diceFromSeed(seed);
  return Array.from({ length: count }, () => rollBelow(dice, limit));
}

test.each([
  [1, [588393, 73188, 590310]],
  [-7, [741812, 823620, 90228]],
  [2 ** 32 - 1, [214335, 985103, 162426]],
])("the short seed %i rolls as it did in release 9e2fad1", (seed, rolls) => {
  expect(rollsOf(seed, 3, 1e6)).toEqual(rolls);
});

test("a long seed's rolls are fair, and tell nothing of those from the same state without its key", () => {
  const [own, twins] = [LONG_SEED, ITS_TWIN].map((seed) => rollsOf(seed, 32_000, 4));
  const pairs = Array(16).fill(0);
  for (const [index, roll] of own.entries()) pairs[4 * roll + twins[index]]++;
  for (const count of pairs) expect(Math.abs(count - 2000)).toBeLessThan(150);
});

test.each([
  { mode: "arena", map: "open" },
  { mode: "arena", map: "random" },
  { mode: "dungeon", rooms: 12 },
])("no short seed in the same state has a long seed's map: %o", (setup) => {
  const [own, twin] = [LONG_SEED, ITS_TWIN].map((seed) => createWorld({ ...setup, seed }));
  expect(own.rooms).not.toEqual(twin.rooms);
});

test("a stored world keeps its key, and no view shows it", () => {
  const world = createWorld({ mode: "arena", seed: LONG_SEED, heroes: botsOf(8), durationTicks: 200 });
  const { diceKey } = diceFromSeed(LONG_SEED);
  while (!world.over) step(world, botCommands(viewOf(world)));
  expect(world.units.some(({ deaths }) => deaths > 0)).toBe(true);
  expect(restoreWorld(JSON.parse(JSON.stringify(world))).diceKey).toBe(diceKey);
  expect(JSON.stringify(viewOf(world))).not.toContain(String(diceKey));
});

test("a world from a view moves its heroes as the real one does, without knowing its key", () => {
  const { same, tries } = sameAfterTenTicks({ mode: "arena", map: "random", seed: LONG_SEED, durationTicks: 600 });
  expect(same / tries).toBeGreaterThanOrEqual(0.9);
});

test("a secret seed is always long, with room for any number of rematches", () => {
  expect(secretSeed(() => 0)).toBe(2 ** 32);
  expect(Number.isSafeInteger(secretSeed((limit) => limit - 1) + 2 ** 32)).toBe(true);
  expect(newSeed()).toBeGreaterThanOrEqual(2 ** 32);
});
