import { expect, test } from "vitest";
import { createWorld, HERO_CLASSES, step } from "../../../../shared/index.ts";
import { threshold } from "../../../../shared/modes/dungeon/doors.ts";
import { keyOf } from "../../../../shared/rules/grid.ts";
import { only, play, STURDY, trace } from "../../stage.ts";
import { delve, goTo, letBotsPlay, monsterIn, partyOf, until, walk } from "./delve.ts";

const OUT = { N: "exit" };
const second = (row, col, unit = 1) => ({ type: "skill", slot: 2, unit, row, col });

/** A hero and a monster in the ends of a corridor. */
function corridor(heroClass, monster) {
  const { world, hero } = delve([{ monster, exits: OUT }], [heroClass]);
  world.rooms = [{ ...world.rooms[0], tiles: ["#########", "#########", "LLLLLLLLL", "#########"] }];
  Object.assign(hero, { row: 2, col: 1 });
  return { world, hero, foe: Object.assign(monsterIn(world), { ...STURDY, hp: STURDY.maxHp, row: 2, col: 7 }) };
}

test("a Rampart keeps a monster and its arrows off until it falls", () => {
  const { world, foe } = corridor("knight", "skeleton");
  until(world, "skillLand", second(2, 2));
  foe.col = 3;
  expect(only("strike", play(world, world.rocks[0].endsAt - world.tick - 1))).toEqual([]);
  expect(only("strike", play(world, 20))).not.toEqual([]);
});

test("a Wildfire burns a monster, and a kill by it pays the party", () => {
  const { world, hero, foe } = corridor("pyromancer", "spider");
  Object.assign(foe, { hp: 1, col: 5, stepAt: 999 });
  expect(only("burn", until(world, "death", second(2, 5)))).toMatchObject([{ attacker: 1, target: foe.id }]);
  expect([hero.kills, hero.xp > 0]).toEqual([1, true]);
});

test("a Quicksand slows a monster", () => {
  const ticksToArrive = (...commands) => {
    const { world, foe } = corridor("wizard", "troll");
    return trace(world, 99, () => foe.col, ...commands).indexOf(2);
  };
  expect(ticksToArrive(second(2, 4))).toBeGreaterThan(ticksToArrive());
});

test("monsters neither strike nor mark a hero in an Overgrow, until it strikes", () => {
  const { world, hero, foe } = corridor("rogue", "imp");
  Object.assign(foe, { col: 2, stepAt: 999, strikeAt: 30, skillAt: 30 });
  const types = play(world, 60, second()).map(({ type }) => type);
  expect([hero.hidden, types]).toEqual([true, ["skillLand"]]);
  expect(only("strike", play(world, 3, { type: "strike", unit: 1 }), { attacker: foe.id })).toHaveLength(1);
});

test("rock that stands while a dark room comes to light does not stay in its tiles", () => {
  const { world, hero } = delve([{ dark: true, exits: OUT }]);
  until(world, "skillLand", second(hero.row, hero.col + 1));
  const [rock] = world.rocks;
  const known = world.rooms[0].tiles;
  play(world, 10, goTo({ row: hero.row - 3, col: hero.col }));
  expect(world.rooms[0].tiles).not.toEqual(known);
  expect(world.rooms[0].tiles[rock.row][rock.col]).not.toBe("#");
});

test("rock behind a door gives way to a hero who comes through", () => {
  const { world, hero } = delve([{ exits: { N: 2 } }, { exits: { S: 1, ...OUT } }]);
  until(world, "enter", walk("N"));
  const place = { room: 0, ...threshold(world.rooms[0].tiles, "N") };
  world.rocks = [{ id: keyOf(place), ...place, endsAt: 999 }];
  until(world, "enter", walk("S"));
  expect([hero.room, world.rocks]).toEqual([0, []]);
});

test("a hero who has got out casts nothing", () => {
  const { world } = delve([{ exits: OUT }], ["pyromancer", "knight"]);
  until(world, "escape", walk("N"));
  step(world, [second(2, 2)]);
  expect(world.casts).toEqual([]);
});

test("bots cast every second skill", () => {
  const world = createWorld({ mode: "dungeon", seed: 3, rooms: 12, heroes: partyOf(HERO_CLASSES, true) });
  const cast = new Set(only("skillLand", letBotsPlay(world, 1200)).map(({ skill }) => skill));
  expect([...cast]).toEqual(expect.arrayContaining(["rampart", "wildfire", "overgrow", "quicksand"]));
});
