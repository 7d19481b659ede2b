import { expect, test } from "vitest";
import { isLava } from "../../../../shared/modes/arena/objectives/last-stand/lava.ts";
import { winsOf } from "../../../../shared/modes/arena/wins.ts";
import { floorTiles } from "../../../../shared/rules/grid.ts";
import { only, play, trace } from "../../stage.ts";
import { contest, join, leave, put, winnerIds } from "./support.ts";

const fell = (hero) => Object.assign(hero, { hp: 0, respawnAt: 9999 });
const isStanding = ({ units }) => units.map(({ hp }) => hp > 0);
/** Past the time in which a newcomer may still enter a round. */
const MID_ROUND = 60;

test("the lava closes in until 3 × 3 tiles are left, and the fallen stay down", () => {
  const { world, heroes, settings } = contest("last-stand", 3);
  const [round] = world.rounds;
  put(heroes[0], round);
  put(heroes[1], { row: round.row, col: round.col + 1 });
  put(heroes[2], { row: 0, col: round.col > 10 ? 0 : 20 });
  const free = () => floorTiles(world.rooms[0].tiles).filter((tile) => !isLava(world.rounds[0], tile)).length;
  const sizes = trace(world, settings.roundTicks - 1, free);
  expect([sizes[0], sizes.at(-1)]).toEqual([11 * 21, 9]);
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect(heroes.map(({ deaths }) => deaths)).toEqual([0, 0, 1]);
  expect(isStanding(world)).toEqual([true, true, false]);

  // When time runs out, the most HP has the round.
  Object.assign(heroes[0], { hp: 5, healAt: 9999 });
  expect(only("roundOver", play(world, 1))).toMatchObject([{ team: 2 }]);
});

test("the last side standing wins a round, and the first to three wins the match, whatever the points", () => {
  const { world, heroes, settings } = contest("last-stand", 2);
  play(world, 1);
  heroes[1].points = 1000;
  for (let count = 1; count <= settings.rounds; count++) {
    expect([world.over, ...isStanding(world)]).toEqual([false, true, true]);
    fell(heroes[1]);
    expect(only("roundOver", play(world, settings.pauseTicks + 1))).toMatchObject([{ round: count, team: 1 }]);
  }
  expect([settings.rounds, world.over, winnerIds(world)]).toEqual([3, true, [1]]);
});

test("a side that is behind starts a round a level up, and the leader does not keep its levels", () => {
  const { world, heroes, settings } = contest("last-stand", 2);
  play(world, 1);
  heroes[0].level = 2;
  fell(heroes[1]);
  play(world, settings.pauseTicks + 1);
  expect(heroes.map(({ level }) => level)).toEqual([0, 1]);
});

test("a fallen hero can mark a tile anywhere on the map", () => {
  const { world, heroes } = contest("last-stand", 3);
  put(fell(heroes[0]), { row: 0, col: 0 });
  put(heroes[1], { row: 10, col: 20 });
  const events = play(world, 30, { type: "skill", unit: 1, row: 10, col: 20 });
  expect(only("skillHit", events)).toMatchObject([{ attacker: 1, target: 2, skill: world.rules.settings.fallenSkill }]);
});

test("a latecomer waits for the next round, which is no death", () => {
  const { world, heroes, settings } = contest("last-stand", 2);
  play(world, MID_ROUND);
  play(world, 1, join(3));
  expect(world.units[2]).toMatchObject({ hp: 0, deaths: 0 });
  fell(heroes[1]);
  play(world, settings.pauseTicks + 1);
  expect(isStanding(world)).toEqual([true, true, true]);
});

test("a hero who was alone wins nothing by a latecomer's wait", () => {
  const { world } = contest("last-stand", 1);
  play(world, MID_ROUND);
  expect(only("roundOver", play(world, 1, join(2)))).toMatchObject([{ team: 0 }]);
});

test.each([[2], [[1, 2]]])("leaving does not keep a rival from winning the round, with the sides %j", (sides) => {
  const { world } = contest("last-stand", sides);
  play(world, MID_ROUND);
  expect(only("roundOver", play(world, 1, leave(2)))).toMatchObject([{ team: 1 }]);
});

test("a hero who leaves in a round and comes back is out of it, and keeps its wins", () => {
  const { world } = contest("last-stand", 3);
  world.wins = [{ id: 3, count: 2 }];
  play(world, MID_ROUND, leave(3));
  play(world, 1, join(4, 3));
  expect([...isStanding(world), winsOf(world, 4)]).toEqual([true, true, false, 2]);
});

test.each([{ level: 3 }, { hp: 0, respawnAt: 200 }])(
  "one who left an earlier round with %j starts the next like the others",
  (fields) => {
    const { world, heroes, settings } = contest("last-stand", 3);
    play(world, 1);
    Object.assign(heroes[2], fields);
    fell(heroes[1]);
    play(world, settings.pauseTicks + 1, leave(3));
    play(world, 1, join(4, 3));
    expect(world.units[2]).toMatchObject({ level: heroes[1].level, hp: heroes[1].hp });
  },
);
