import { expect, test } from "vitest";
import { COMMON_MONSTERS, MONSTERS } from "../../../../shared/content/monsters.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { threshold } from "../../../../shared/modes/dungeon/doors.ts";
import { distance } from "../../../../shared/rules/grid.ts";
import { only, play, STURDY, trace } from "../../stage.ts";
import { delve, goTo, monsterIn, until, walk } from "./delve.ts";

const lair = (monster) => ({ monster, exits: { N: "exit" } });

/** A hero and a monster who both outlast the test, some steps apart along the room's middle row. */
function faceOff(kind, gap) {
  const { world, hero } = delve([lair(kind)], ["pyromancer"]);
  const monster = monsterIn(world);
  Object.assign(hero, { ...STURDY, hp: STURDY.maxHp, row: monster.row, col: 1 });
  Object.assign(monster, { ...STURDY, hp: STURDY.maxHp, col: 1 + gap });
  const gaps = (ticks) => trace(world, ticks, () => distance(hero, monster));
  return { world, hero, monster, gaps };
}

test("an occupied room spawns one of the four monsters when it is first entered, and only then", () => {
  const kinds = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const { world } = delve([{ exits: { N: 2 } }, { occupied: true, exits: { S: 1, N: "exit" } }], ["rogue"], seed);
    expect(monsterIn(world)).toBeUndefined();
    until(world, "appear", walk("N"));
    const { id, monster } = monsterIn(world);
    kinds.add(monster);
    until(world, "enter", walk("S"));
    expect(only("appear", until(world, "enter", walk("N")))).toEqual([]);
    expect(world.units.filter((unit) => unit.monster)).toMatchObject([{ id }]);
  }
  expect([...kinds].sort()).toEqual([...COMMON_MONSTERS].sort());
});

test("a monster has more HP and hits harder for a larger party", () => {
  const trollFor = (size) => monsterIn(delve([lair("troll")], Array(size).fill("knight")).world);
  expect(trollFor(1)).toMatchObject({ hp: MONSTERS.troll.hp.base });
  expect(trollFor(4).hp).toBe(4 * trollFor(1).hp);
  expect(trollFor(4).weapon.damage).toBeGreaterThan(2 * trollFor(1).weapon.damage);
});

test("a monster is no stronger for a party of a higher level", () => {
  const [novice, veteran] = [0, 9].map((level) => {
    const { world, hero } = delve([{ exits: { N: 2 } }, lair("troll")]);
    hero.level = level;
    until(world, "appear", walk("N"));
    return monsterIn(world);
  });
  expect(veteran).toEqual(novice);
});

test("a hero battles the monster on its tile, and the monster only strikes", () => {
  const { world, monster } = faceOff("troll", 0);
  const events = play(world, 40);
  expect(new Set(only("hit", events).map(({ attacker }) => attacker))).toEqual(new Set([1]));
  expect(only("strike", events, { attacker: monster.id })).toHaveLength(2);
});

test("the goblin stabs, runs off and comes back", () => {
  const gaps = faceOff("goblin", 2).gaps(60).join("");
  expect(gaps).toMatch(/0.*[2-9].*0.*[2-9].*0/);
});

test("the skeleton shoots from afar, and backs away from a hero who is close", () => {
  const far = faceOff("skeleton", 4);
  expect(only("strike", play(far.world, 40)).length).toBeGreaterThan(1);
  expect(distance(far.hero, far.monster)).toBe(4);
  expect(faceOff("skeleton", 1).gaps(40).at(-1)).toBe(3);
});

test("the spider waits until a hero is within three steps, and its bite holds", () => {
  expect(new Set(faceOff("spider", 4).gaps(60))).toEqual(new Set([4]));
  const { world, hero } = faceOff("spider", 3);
  until(world, "snare");
  const place = { row: hero.row, col: hero.col };
  play(world, MONSTERS.spider.snareTicks, walk("N"));
  expect(hero).toMatchObject(place);
});

test("the troll comes on slowly, and its wounds close", () => {
  const { monster, gaps } = faceOff("troll", 6);
  monster.hp = 1000;
  expect(gaps(22).at(-1)).toBe(3);
  expect(monster.hp).toBeGreaterThan(1000);
});

test("the guardian stands before the way out and bars it until it falls", () => {
  const { world, hero } = delve([lair("guardian")]);
  const guardian = monsterIn(world);
  Object.assign(hero, { ...STURDY, hp: STURDY.maxHp });
  expect(only("escape", until(world, "barred", walk("N")))).toEqual([]);
  expect(guardian).toMatchObject(threshold(world.rooms[0].tiles, "N"));
  until(world, "death", goTo(guardian));
  expect(only("barred", until(world, "escape", walk("N")))).toEqual([]);
});

test("a monster sleeps outside the world while its room is empty, and wakes healed", () => {
  const { world } = delve([{ exits: { N: 2 } }, { monster: "spider", exits: { S: 1, N: "exit" } }]);
  until(world, "appear", walk("N"));
  monsterIn(world).hp = 5;
  until(world, "enter", walk("S"));
  expect(monsterIn(world)).toBeUndefined();
  until(world, "enter", walk("N"));
  expect(monsterIn(viewOf(world)).hp).toBe(monsterIn(world).maxHp);
});
