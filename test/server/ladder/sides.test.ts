import { expect, test } from "vitest";
import { ratedSides } from "../../../server/ladder/sides.ts";

const PLAYED = { team: 0, ticksOpposed: 600, wins: 0, points: 0, deaths: 0, isPlaying: true, led: [] };
const placesOf = (...people) =>
  ratedSides(
    people.map((person, index) => ({ ...PLAYED, keyHash: "ABC"[index], ...person })),
    10,
  ).map(({ place }) => place);

test("wins rank before points", () => {
  expect(placesOf({ wins: 1, points: 90 }, { wins: 2, points: 5 }, { wins: 1, points: 80 })).toEqual([2, 1, 3]);
});

test("a kicked player stays ahead of one whom they led, whatever that one wins afterwards, and of nobody else", () => {
  const kicked = { wins: 1, isPlaying: false, led: ["B"] };
  expect(placesOf(kicked, { wins: 2, points: 9 }, { wins: 3 })).toEqual([2, 3, 1]);
});
