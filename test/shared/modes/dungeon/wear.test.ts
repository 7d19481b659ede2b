import { expect, test } from "vitest";
import { step } from "../../../../shared/match/step.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { only, play } from "../../stage.ts";
import { clearRoom, delve, goTo, monsterIn, until, walk } from "./delve.ts";

const WAY_OUT = { exits: { N: "exit" } };
const DRINK = { type: "drink", unit: 1 };

test("waiting brings HP back to half, and no further", () => {
  const { world, hero } = delve([WAY_OUT]);
  hero.hp = 1;
  play(world, 600);
  expect(hero.hp).toBe(hero.maxHp / 2);
});

test("a potion is drunk on an order and never unasked, and none is wasted on the whole or the fallen", () => {
  const { world, hero } = delve([WAY_OUT], ["knight", "rogue"]);
  hero.potions = 2;
  expect(step(world, [DRINK])).toEqual([]);
  Object.assign(hero, { maxHp: 1000, hp: 10, healAt: 99 });
  expect(step(world)).toEqual([]);
  expect(step(world, [DRINK])).toEqual([{ type: "drink", unit: 1, healed: 400 }]);
  hero.hp = 0;
  step(world, [DRINK]);
  expect(hero).toMatchObject({ hp: 0, potions: 1 });
});

test("each hero has one rest at a camp, by standing at its fire and not by walking past", () => {
  const { world, hero, friend } = delve([{ camp: true, exits: { N: 1, E: "exit" } }], ["knight", "rogue"]);
  const { camp } = world.rooms[0];
  hero.hp = friend.hp = 5000;
  expect(only("rest", until(world, "enter", walk("N")))).toEqual([]);
  until(world, "rest", goTo(camp));
  expect([hero.hp, friend.hp]).toEqual([hero.maxHp, 5000]);
  hero.hp = 5000;
  expect(only("rest", play(world, 60, goTo(camp, 2)))).toMatchObject([{ unit: 2 }]);
  expect(viewOf(world).rooms[0].camp.rested).toEqual([1, 2]);
});

test("nobody rests while a monster is in sight", () => {
  const { world, hero } = delve([{ ...WAY_OUT, camp: true, monster: "guardian" }]);
  expect(only("rest", play(world, 80, goTo(world.rooms[0].camp)))).toEqual([]);
  expect(hero.hp).toBeLessThan(hero.maxHp);
  clearRoom(world);
  until(world, "rest");
});

test("in a fight, a friend takes longer to revive a hero, who rises with less", () => {
  const { world, friend } = delve([{ ...WAY_OUT, monster: "spider" }], ["knight", "rogue"]);
  monsterIn(world).stepAt = 999;
  friend.hp = 0;
  until(world, "revive");
  expect([world.tick, friend.hp]).toEqual([42, friend.maxHp / 5]);
});
