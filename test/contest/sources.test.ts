import { expect, test } from "vitest";
import { playMatch } from "../../server/contest/match.ts";
import { createWorld, HERO_CLASSES } from "../../shared/index.ts";

test.each([
  [{ objective: "shrine" }, ["assists", "bounties", "kills", "shrine"]],
  [{ objective: "turf" }, ["assists", "kills", "turf"]],
  [{ mode: "classic" }, ["xp"]],
  [{ mode: "dungeon" }, ["treasure"]],
])("the sources of each hero's points add up to its score: %j", async (game, expected) => {
  const heroes = HERO_CLASSES.map((name, index) => ({ id: index + 1, name, class: name, bot: true, botLevel: "hard" }));
  const world = createWorld({ mode: "arena", seed: 2, durationTicks: 1500, heroes, ...game });
  const { standings, sources } = await playMatch({ id: "match", world, programs: [], isRecorded: false });
  expect(sources.map(({ hero, points }) => [hero, Object.values(points).reduce((a, b) => a + b, 0)])).toEqual(
    standings.map(({ id, points, xp }) => [id, game.mode === "classic" ? xp : points]),
  );
  expect(sources.flatMap(({ points }) => Object.keys(points))).toEqual(expect.arrayContaining(expected));
  expect(sources.flatMap(({ points }) => Object.values(points)).every((points) => points > 0)).toBe(true);
});
