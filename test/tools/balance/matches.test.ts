import { expect, test } from "vitest";
import { paceOf, playMatch, shareOfWins } from "./matches.ts";

const times = (count, player) => Array.from({ length: count }, () => player);
const play = (lineUp, count) => Array.from({ length: count }, (_, index) => playMatch(lineUp, index + 1));

test("heroes who tie share a win", () => {
  const won = (...wins) => ({ results: wins.map((win, index) => ({ index, win })) });
  expect(shareOfWins([won(0.5, 0.5), won(1, 0)], ({ index }) => index === 0)).toBe(0.75);
});

// A few matches cannot measure a share of wins. These catch only a change that breaks the game outright.

test("scripted heroes live at least 15 s, and their orders deal at least 35% of the damage", () => {
  const { medianLifeSeconds, orderedShare } = paceOf(play({ players: times(6, { script: "holder" }) }, 3));
  expect(medianLifeSeconds).toBeGreaterThanOrEqual(15);
  expect(orderedShare).toBeGreaterThanOrEqual(0.35);
});

test.each(["stander", "sidestepper"])("a %s loses to normal bots", (script) => {
  const matches = play({ players: [{ script, instant: true }, ...times(5, { bot: "normal" })] }, 2);
  expect(shareOfWins(matches, ({ index }) => index === 0)).toBe(0);
});
