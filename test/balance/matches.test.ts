import { expect, test } from "vitest";
import { playMatch, summarize } from "./matches.ts";

test("heroes who tie share a win, and those who tie early share the lead", () => {
  const knight = { class: "knight", style: "keeper" };
  const rogue = { class: "rogue", style: "keeper" };
  const summary = summarize([
    { winners: [knight, rogue], earlyLeaders: [knight], lifeSeconds: [30, 10] },
    { winners: [knight], earlyLeaders: [knight, rogue], lifeSeconds: [20] },
  ]);
  expect(Object.fromEntries(summary.winsByClass)).toEqual({ knight: 0.75, pyromancer: 0, rogue: 0.25, wizard: 0 });
  expect(summary).toMatchObject({ earlyLeaderWins: 0.5, lifeQuartiles: [10, 20, 30] });
});

test("over ten matches the median life is at least 12 s", () => {
  const { lifeQuartiles } = summarize(Array.from({ length: 10 }, (_, index) => playMatch(index + 1)));
  expect(lifeQuartiles[1]).toBeGreaterThanOrEqual(12);
});
