import { describe, expect, test } from "vitest";
import { createWorld, parseScenario, standingsOf, step, viewOf, winnersOf } from "../../../shared/index.ts";
import { ground, play, stageSetup } from "../stage.ts";
import { delve, until } from "./dungeon/delve.ts";

const leave = (unit) => ({ type: "leave", unit });
const join = (id, team) => ({ type: "join", hero: { id, name: `Hero ${id}`, class: "knight", team } });
const addOrc = (hp, damage) => ({
  type: "addCharacter",
  character: { name: "Orc", hp, xp: 0, weapon: "Club", damage },
});

/** Heroes who stand apart, each with some fields set. With teams they are dealt to them in turn. */
function arena(setup, ...heroes) {
  return stageSetup(
    { mode: "arena", ...setup },
    ground("L", 1, 20),
    ...heroes.map((fields, at) => ["K", 0, 3 * at, fields]),
  );
}

/** Each row as "id:rank", with a star for a winner. */
function resultOf(world) {
  const standings = standingsOf(viewOf(world));
  const winners = winnersOf("arena", standings);
  return standings.map((hero) => `${hero.id}:${hero.rank}${winners.includes(hero) ? "*" : ""}`).join(" ");
}

test.each([
  ["a team that has left wins by its points", 2, [{ points: 16 }, { points: 3 }], "1:1* 2:2"],
  ["so does a leader without teams", 0, [{ points: 16 }, { points: 3 }], "1:1* 2:2"],
  ["a leaver can be overtaken", 0, [{ points: 2 }, { points: 3 }], "2:1* 1:2"],
  ["on equal points who stayed wins", 0, [{ points: 3 }, { points: 3, deaths: 4 }], "2:1* 1:2"],
  ["and so does the team that stayed", 2, [{ points: 3 }, { points: 3 }], "2:1* 1:2"],
  ["a leaver who never scored is not listed", 0, [{}, { points: 3 }], "2:1*"],
  ["nor is a bot that gave its seat up", 0, [{ points: 16, bot: true }, { points: 3 }], "2:1*"],
  ["unless it was the last of a team", 2, [{ points: 16, bot: true }, { points: 3 }], "1:1* 2:2"],
  ["a team wins by points that its heroes did not earn", 2, [{ points: 16, bot: true }, { points: 3 }, {}], "3:1* 2:2"],
])("%s", (_rule, teams, heroes, result) => {
  const world = arena({ teams }, ...heroes);
  step(world, [leave(1)]);
  expect(resultOf(world)).toBe(result);
});

test("second place has not won in stored standings that lack the first", () => {
  expect(winnersOf("arena", [{ rank: 2, id: 2, team: 1, points: 3 }])).toEqual([]);
});

describe("an arena without respawns", () => {
  const ruleset = "settings: { respawn: none }";

  test("ends when one hero is left, who wins whatever the points", () => {
    const world = arena({ ruleset }, { points: 9, hp: 0 }, { points: 4 }, {});
    play(world, 5);
    expect(world.over).toBe(false);
    world.units[1].hp = 0;
    play(world, 5);
    expect([world.over, world.tick, resultOf(world)]).toEqual([true, 6, "3:1* 1:2 2:3"]);
  });

  test("ends when one team is left, and its fallen win too", () => {
    const world = arena({ ruleset, teams: 2 }, {}, { points: 9, hp: 0 }, { hp: 0 }, { hp: 0 }, {});
    step(world);
    expect([world.over, resultOf(world)]).toEqual([true, "1:1* 3:1* 5:1* 2:2 4:2"]);
  });

  test.each([0, 2])("ends when the last rival leaves, with %i teams", (teams) => {
    const world = arena({ ruleset, teams }, { points: 9 }, {});
    step(world, [leave(1), addOrc(50, 1)]);
    expect([world.over, resultOf(world)]).toEqual([true, "2:1* 1:2"]);
  });

  test("waits for a rival of a side that starts alone, even if it comes and goes", () => {
    const world = arena({ ruleset, teams: 2 }, {});
    play(world, 5, join(2, 1));
    play(world, 5, leave(2), join(3, 1));
    play(world, 5, join(4, 2));
    expect(world.over).toBe(false);
    world.units.at(-1).hp = 0;
    step(world);
    expect(world.over).toBe(true);
  });

  test("does not end because a bot gave its seat up", () => {
    const world = arena({ ruleset }, { bot: true });
    play(world, 5, leave(1), join(2));
    expect(world.over).toBe(false);
  });

  test("ends when a lone hero falls", () => {
    const world = arena({ ruleset }, {});
    until(world, "death", addOrc(1_000_000, 1_000_000));
    expect([world.over, resultOf(world)]).toEqual([true, "1:1"]);
  });
});

test("an added character is no monster slain", () => {
  const { world, hero } = delve([{ exits: { N: "exit" } }]);
  until(world, "death", addOrc(1, 1));
  expect(hero.kills).toBe(0);
});

test("a scenario ends as its file says, whatever is added to it", () => {
  const scenario = parseScenario("1 2\nLL\n1\nK 0 0\n4\nR\n_\n_\n_\n").value;
  const [plain, meddled] = [[], [addOrc(5000, 500)]].map((commands) => {
    const world = createWorld({ mode: "classic", seed: 0, scenario });
    play(world, 4, ...commands);
    return standingsOf(viewOf(world));
  });
  expect(meddled).toEqual(plain);
});

test("standingsOf says what to do when it is given a world", () => {
  expect(() => standingsOf(createWorld({ mode: "arena", seed: 1 }))).toThrow("standingsOf(viewOf(world))");
});
