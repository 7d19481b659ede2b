import { expect, test } from "vitest";
import { winnersOf } from "../../../shared/index.ts";

test.each([
  ["the best of an arena wins", "arena", [{ points: 3 }, { rank: 2 }], [1]],
  ["a tie for first place is a draw", "arena", [{ points: 3 }, { points: 3 }, { rank: 3 }], []],
  ["fewer deaths do not win a match without points", "arena", [{}, { rank: 2 }], []],
  ["a whole team wins", "arena", [{ team: 2, points: 3 }, { team: 2 }, { team: 1, rank: 2 }], [1, 2]],
  [
    "teams can draw",
    "arena",
    [
      { team: 1, points: 3 },
      { team: 2, points: 3 },
    ],
    [],
  ],
  ["the last one standing wins", "classic", [{}, { rank: 2, hp: 0 }], [1]],
  ["the dead win nothing", "classic", [{ hp: 0 }, { rank: 2, hp: 0 }], []],
  [
    "all who get out win",
    "dungeon",
    [{ escaped: false }, { rank: 2, escaped: true }, { rank: 3, escaped: true }],
    [2, 3],
  ],
  ["a wiped-out party of the first release has not won", "dungeon", [{ hp: 0, points: 9 }], []],
])("%s", (_rule, mode, heroes, ids) => {
  const standings = heroes.map((hero, index) => ({ id: index + 1, rank: 1, points: 0, hp: 10, ...hero }));
  expect(winnersOf(mode, standings).map(({ id }) => id)).toEqual(ids);
});
