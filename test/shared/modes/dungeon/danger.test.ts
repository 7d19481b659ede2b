import { expect, test } from "vitest";
import { createWorld } from "../../../../shared/match/create.ts";
import { step } from "../../../../shared/match/step.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { provision } from "../../../../shared/modes/dungeon/provision.ts";
import { DUNGEON_RULES } from "../../../../shared/modes/dungeon/rules.ts";
import { distance, floorTiles } from "../../../../shared/rules/grid.ts";
import { hasClearShot } from "../../../../shared/rules/lines.ts";
import { only, play, STURDY } from "../../stage.ts";
import { clearRoom, delve, dungeonOf, monsterIn, until } from "./delve.ts";

const lair = (room) => [{ exits: { N: "exit" }, ...room }];
const monstersOf = ({ units }) => units.filter((unit) => unit.monster);

function corridor(length, room) {
  return dungeonOf(
    Array.from({ length }, (_, index) => ({ ...room, exits: { N: index + 1 < length ? index + 2 : "exit" } })),
  );
}

test("danger rises with depth, within what the dungeon's fights let a party grow to", () => {
  const dangersOf = (dungeon) => provision(dungeon, DUNGEON_RULES.dungeon).map(({ danger }) => danger);
  const long = dangersOf(corridor(40, { occupied: true }));
  expect(long).toEqual(long.toSorted((a, b) => a - b));
  expect([long[0], long.at(-1)]).toEqual([0, DUNGEON_RULES.dungeon.danger.most]);
  const empty = corridor(40, {});
  empty.rooms[39].occupied = true;
  expect(dangersOf(empty).at(-1)).toBeLessThanOrEqual(2);
});

test("a dungeon that says nothing of camps and relics gets some, and one that does gets no more", () => {
  const countOf = (boon, room) =>
    provision(corridor(9, { occupied: true, ...room }), DUNGEON_RULES.dungeon).filter((plan) => plan[boon]).length;
  expect([countOf("camp", {}), countOf("relics", {})]).toEqual([3, 4]);
  expect([countOf("camp", { camp: false }), countOf("relics", { relics: false })]).toEqual([0, 0]);
});

test("a deeper room holds more monsters, and stronger ones", () => {
  const packAt = (danger) => monstersOf(delve(lair({ occupied: true, danger })).world);
  expect([0, 2, 4].map((danger) => packAt(danger).length)).toEqual([1, 2, 3]);
  const [shallow, deep] = [0, 5].map((danger) => monsterIn(delve(lair({ monster: "troll", danger })).world));
  expect(deep.hp).toBeGreaterThan(shallow.hp);
  expect(deep.weapon.damage).toBeGreaterThan(shallow.weapon.damage);
});

test("monsters are stronger on each difficulty than on the one before, and the view names it", () => {
  const worlds = ["easy", "normal", "hard"].map(
    (difficulty) => delve(lair({ monster: "troll" }), ["rogue"], 1, { difficulty }).world,
  );
  const [easy, normal, hard] = worlds.map(monsterIn).map(({ hp, weapon }) => hp * weapon.damage);
  expect(easy < normal && normal < hard).toBe(true);
  expect(worlds.map((world) => viewOf(world).match.difficulty)).toEqual(["easy", "normal", "hard"]);
  expect(() => createWorld({ mode: "dungeon", seed: 1, difficulty: "brutal" })).toThrow("easy, normal or hard");
});

test("every hero earns a slain monster's XP, a latecomer too, and a level heals no wound", () => {
  const { world, hero, friend } = delve(lair({ monsters: ["spider", "spider", "spider"] }), ["knight", "rogue"]);
  Object.assign(friend, { col: friend.col + 1, hp: friend.hp - 1000, shieldedUntil: 999 });
  clearRoom(world);
  expect(friend).toMatchObject({ level: 1, xp: hero.xp, hp: friend.maxHp - 1000 });
  play(world, 1, { type: "join", hero: { id: 3, name: "Cy", class: "wizard" } });
  expect(world.units[2].level).toBe(1);
});

test("a shaman heals the worst hurt of its friends, and never itself", () => {
  const { world, hero } = delve(lair({ monsters: ["spider", "skeleton", "shaman"] }));
  const [spider, skeleton, shaman] = monstersOf(world);
  hero.shieldedUntil = 999;
  spider.hp -= 10;
  skeleton.hp = shaman.hp = 100;
  expect(until(world, "heal").at(-1)).toMatchObject({ unit: skeleton.id, by: shaman.id });
});

test("rock stops a skeleton's arrows, so it comes round for a clear shot", () => {
  const { world, hero } = delve(lair({ monster: "skeleton" }));
  const skeleton = monsterIn(world);
  const tiles = ["#######", "#LLLLL#", "#LL#LL#", "#LLLLL#", "#######"];
  world.rooms = [{ ...world.rooms[0], tiles }];
  Object.assign(hero, { row: 2, col: 1 });
  Object.assign(skeleton, { row: 2, col: 5 });
  until(world, "strike");
  expect(hasClearShot(tiles, skeleton, hero)).toBe(true);
});

function beforeTheGuardian() {
  const { world, hero, friend } = delve(lair({ monster: "guardian" }), ["knight", "rogue"]);
  for (const unit of [hero, friend]) Object.assign(unit, { ...STURDY, hp: STURDY.maxHp });
  return { world, hero, friend, guardian: monsterIn(world) };
}

test("the guardian marks tiles, and a while later hits whoever is on them then", () => {
  const { world, hero, friend } = beforeTheGuardian();
  until(world, "mark");
  const [mark] = viewOf(world).marks;
  const isMarked = ({ row, col }) => mark.tiles.some((tile) => tile[0] === row && tile[1] === col);
  const floor = floorTiles(world.rooms[0].tiles);
  Object.assign(hero, floor.find(isMarked));
  Object.assign(
    friend,
    floor.find((tile) => !isMarked(tile)),
  );
  expect(only("blastHit", until(world, "blast"))).toMatchObject([{ target: hero.id, damage: mark.damage }]);
  expect(world.tick - mark.markedAt).toBeGreaterThanOrEqual(10);
  expect(viewOf(world).marks).toEqual([]);
});

test("a mark goes with the monster that made it", () => {
  const { world } = beforeTheGuardian();
  until(world, "mark");
  expect(only("blast", [...clearRoom(world), ...play(world, 30)])).toEqual([]);
  expect(viewOf(world).marks).toEqual([]);
});

test("at half its HP the guardian leaves its post, summons help once, and marks another blast", () => {
  const { world, hero, guardian } = beforeTheGuardian();
  const gap = distance(hero, guardian);
  guardian.hp = guardian.maxHp / 2 + 1;
  const calm = until(world, "blast");
  expect([only("rage", calm), distance(hero, guardian)]).toEqual([[], gap]);
  guardian.hp--;
  expect(step(world).map(({ type }) => type)).toEqual(expect.arrayContaining(["rage", "appear"]));
  const enraged = until(world, "mark");
  expect(only("mark", enraged)[0].name).not.toBe(only("mark", calm)[0].name);
  expect(only("appear", enraged)).toEqual([]);
  expect(distance(hero, guardian)).toBeLessThan(gap);
});
