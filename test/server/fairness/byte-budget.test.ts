import { expect, test } from "vitest";
import { ByteBudget } from "../../../server/fairness/byte-budget.ts";

test("room is made by cutting off the oldest of the address that holds the most", () => {
  const budget = new ByteBudget(100);
  const cut = [];
  const hold = (name, bytes) => budget.hold(name.slice(0, 3), bytes, () => cut.push(name));
  hold("ana 1", 30);
  const release = hold("eve 1", 20);
  for (const name of ["eve 2", "eve 3", "eve 4"]) hold(name, 20);
  expect(cut).toEqual(["eve 1"]);
  // A download that is cut off also ends, and is released again.
  release();
  hold("ana 2", 20);
  expect(cut).toEqual(["eve 1", "eve 2"]);
});

test("what is released makes room, and one hold may be larger than the whole budget", () => {
  const budget = new ByteBudget(100);
  const cut = [];
  for (const bytes of [90, 90, 500]) budget.hold("ana", bytes, () => cut.push(bytes))();
  expect(cut).toEqual([]);
});
