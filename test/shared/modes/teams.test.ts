import { expect, test } from "vitest";
import { createWorld, distance, standingsOf, viewOf } from "../../../shared/index.ts";
import { botsOf, ground, only, play, stageSetup } from "../stage.ts";

const teamsOf = (world) => world.units.map((hero) => hero.team);
const ranks = (world) => standingsOf(viewOf(world)).map(({ id, team, rank }) => ({ id, team, rank }));

function scored(...heroes) {
  const staged = heroes.map(([team, points], index) => ["K", 0, 2 * index, { team, points }]);
  return stageSetup({ mode: "arena", teams: 2 }, ground("L", 1, 9), ...staged);
}

test("heroes take the team that they ask for, and the rest even the sides", () => {
  const heroes = botsOf(6).map((hero) => (hero.id <= 2 ? { ...hero, team: 2 } : hero));
  expect(teamsOf(createWorld({ mode: "arena", seed: 1, teams: 3, heroes }))).toEqual([2, 2, 1, 3, 1, 3]);
});

test("friends do not hurt each other, and walk through each other", () => {
  const world = stageSetup({ mode: "arena", teams: 2 }, ["LLL"], ["K", 0, 0, { team: 1 }], ["P", 0, 1, { team: 1 }]);
  expect(play(world, 12, { type: "move", unit: 1, dir: "E" }, { type: "strike", unit: 1 })).toEqual([]);
  expect(world.units[0].col).toBe(2);
});

test("a team's points are added up, and its heroes share a rank", () => {
  expect(ranks(scored([1, 9], [2, 4], [1, 0], [2, 6]))).toEqual([
    { id: 4, team: 2, rank: 1 },
    { id: 2, team: 2, rank: 1 },
    { id: 1, team: 1, rank: 2 },
    { id: 3, team: 1, rank: 2 },
  ]);
});

test("teams with as many points tie", () => {
  expect(ranks(scored([1, 5], [2, 5])).map(({ rank }) => rank)).toEqual([1, 1]);
});

test("a team keeps the points of a hero who leaves", () => {
  const world = scored([1, 9], [2, 4], [1, 1]);
  play(world, 1, { type: "leave", unit: 1 });
  expect(viewOf(world).teams).toEqual([
    { id: 1, points: 10 },
    { id: 2, points: 4 },
  ]);
});

test("without teams a standing names none", () => {
  const world = createWorld({ mode: "arena", seed: 1, heroes: botsOf(2) });
  expect(standingsOf(viewOf(world))[0]).not.toHaveProperty("team");
});

test("heroes start and return nearer to a friend than to any enemy", () => {
  const nearest = (world, hero, friendly) =>
    Math.min(
      ...world.units
        .filter((other) => other !== hero && (other.team === hero.team) === friendly)
        .map((other) => distance(hero, other)),
    );
  for (let seed = 1; seed <= 30; seed++) {
    const world = createWorld({ mode: "arena", seed, map: "random", teams: 2, heroes: botsOf(6) });
    Object.assign(world.units[0], { hp: 0, respawnAt: 5 });
    expect(only("respawn", play(world, 5))).toHaveLength(1);
    for (const hero of world.units) expect(nearest(world, hero, true)).toBeLessThan(nearest(world, hero, false));
  }
});

test.each([
  [{ teams: 1 }, "0, 2, 3 or 4 teams"],
  [{ teams: 2, heroes: [{ id: 1, name: "Ana", class: "knight", team: 3 }] }, 'Unknown team "3". It must be 1 or 2.'],
  [{ heroes: [{ id: 1, name: "Ana", class: "knight", botLevel: "brutal" }] }, 'Unknown bot level "brutal"'],
  [{ mode: "classic", teams: 2 }, "The classic mode has no teams."],
  [{ mode: "dungeon", map: "random" }, "The dungeon mode takes no map."],
])("the setup %j is refused", (setup, message) => {
  expect(() => createWorld({ mode: "arena", seed: 1, ...setup })).toThrow(message);
});
