import { expect, test } from "vitest";
import { nextSize } from "./search.js";

function search(capacity, most) {
  const trials = [];
  for (let size = 200; size; size = nextSize(trials, most)) {
    trials.push({ size, held: size <= capacity, headroom: (1.2 * capacity) / size });
  }
  return { found: Math.max(0, ...trials.filter(({ held }) => held).map(({ size }) => size)), tries: trials.length };
}

test.each([0, 1, 37, 199, 200, 450, 1700])("the search comes within 8 in 100 of a capacity of %i", (capacity) => {
  const { found, tries } = search(capacity, 2000);
  expect(found * 1.08).toBeGreaterThanOrEqual(capacity);
  expect(tries).toBeLessThanOrEqual(9);
});

test("the search never goes past its bound", () => {
  expect(search(5000, 2000).found).toBe(2000);
});
