import { expect, test } from "vitest";
import { paceOf, playMatch, pointsOfClass, shareOfWins, winsOfRelic } from "./matches.ts";
import { CHEAP_PLANS, FIGHTERS } from "./panel.ts";

const times = (count, player) => Array.from({ length: count }, () => player);

test("heroes who tie share a win", () => {
  const won = (...wins) => ({ results: wins.map((win, index) => ({ index, win })) });
  expect(shareOfWins([won(0.5, 0.5), won(1, 0)], ({ index }) => index === 0)).toBe(0.75);
});

test("a class is judged against the mean of all, and a relic against those of its class who passed it over", () => {
  const hero = (name, points, taken) => ({ class: name, points, offers: [{ taken, offer: ["a", "b"] }] });
  const matches = [{ results: [hero("rogue", 30, "a"), hero("rogue", 10, "b"), hero("knight", 80, "b")] }];
  expect(pointsOfClass(matches, "rogue")).toBe(0.5);
  expect(winsOfRelic(matches, "a")).toEqual({ value: 1, count: 1 });
});

// A few matches cannot measure a share of wins. These catch only a change that breaks the game outright.

test("scripted heroes live at least 15 s, seldom in a heap, and their orders deal at least 35% of the damage", () => {
  const matches = [1, 2].map((seed) => playMatch({ players: times(6, { script: FIGHTERS.holder }) }, seed));
  const { medianLifeSeconds, orderedShare, crowdedShare } = paceOf(matches);
  expect(medianLifeSeconds).toBeGreaterThanOrEqual(15);
  expect(orderedShare).toBeGreaterThanOrEqual(0.35);
  expect(crowdedShare).toBeLessThanOrEqual(0.35);
});

test.each(["stander", "sidestepper"])("a %s loses to normal bots", (name) => {
  const players = [{ script: CHEAP_PLANS[name], instant: true }, ...times(5, { bot: "normal" })];
  const matches = [1, 2].map((seed) => playMatch({ players }, seed));
  expect(shareOfWins(matches, ({ index }) => index === 0)).toBe(0);
});
