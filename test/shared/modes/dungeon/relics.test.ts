import { describe, expect, test } from "vitest";
import { DUNGEON_RELIC_NAMES, DUNGEON_RELICS } from "../../../../shared/content/relics.ts";
import { step } from "../../../../shared/match/step.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { stanceOf } from "../../../../shared/rules/aim.ts";
import { groundAt } from "../../../../shared/rules/ground.ts";
import { only, play, STURDY } from "../../stage.ts";
import { clearRoom, delve, until, walk } from "./delve.ts";

const VAULTS = [
  { monster: "spider", relics: true, exits: { N: 2 } },
  { relics: true, exits: { N: "exit" } },
];

describe("an offer", () => {
  test("comes to each hero when the room is cleared, with three relics, the first for its own skill", () => {
    const { world, hero, friend, arrival } = delve(VAULTS, ["knight", "rogue"]);
    expect(only("offer", arrival)).toEqual([]);
    expect(only("offer", clearRoom(world))).toMatchObject([{ unit: 1 }, { unit: 2 }]);
    expect([hero, friend].map(({ offer }) => offer.map((name) => DUNGEON_RELICS[name].forSkill))).toEqual([
      ["charge", undefined, undefined],
      ["hook", undefined, undefined],
    ]);
  });

  test("is good for one of its own relics", () => {
    const { world, hero } = delve(VAULTS);
    clearRoom(world);
    const [, second, third] = hero.offer;
    const other = DUNGEON_RELIC_NAMES.find((name) => !hero.offer.includes(name));
    step(
      world,
      [other, second, third].map((relic) => ({ type: "takeRelic", unit: 1, relic })),
    );
    expect(viewOf(world).units[0]).toMatchObject({ relics: [second], offer: [] });
  });

  test("holds nobody up: a hero who never chooses gets its first relic when the next offer comes", () => {
    const { world, hero } = delve(VAULTS);
    clearRoom(world);
    const [first] = hero.offer;
    until(world, "escape", walk("N"));
    expect(hero.relics).toEqual([first]);
    expect(hero.offer).not.toContain(first);
  });

  test("is made to a latecomer too", () => {
    const { world } = delve(VAULTS);
    clearRoom(world);
    const joined = step(world, [{ type: "join", hero: { id: 2, name: "Ben", class: "wizard" } }]);
    expect(only("offer", joined)).toEqual([{ type: "offer", unit: 2 }]);
  });
});

const CAST = { type: "skill", unit: 1, row: 2, col: 4 };
const STRIKE = { type: "strike", unit: 1 };

/** A hurt hero, two trolls in a row before it, and a hurt friend beside those, on ground that is the wizard's. */
function skirmish(heroClass, relics) {
  const room = { monsters: ["troll", "troll"], terrain: "desert", exits: { N: "exit" } };
  const { world, hero, friend } = delve([room], [heroClass, "knight"]);
  world.rooms = [{ ...world.rooms[0], tiles: Array(5).fill("D".repeat(9)) }];
  const [near, far] = world.units.filter((unit) => unit.monster);
  Object.assign(hero, { row: 2, col: 1, hp: 6000, healAt: 999, relics });
  Object.assign(friend, { row: 4, col: 4, hp: 6000, healAt: 999 });
  Object.assign(near, { ...STURDY, hp: STURDY.maxHp, row: 2, col: 3, stepAt: 999, strikeAt: 0 });
  Object.assign(far, { ...STURDY, hp: STURDY.maxHp, row: 2, col: 4, stepAt: 999, strikeAt: 0 });
  return { world, hero, friend, near, far };
}

const closeIn = ({ hero, near }) => Object.assign(hero, { col: near.col - 1 });

function stuns({ world, near, far }) {
  near.strikeAt = far.strikeAt = 10;
  return only("strike", play(world, 15, CAST)).length === 0;
}

/** For each relic: who bears it, and something that is so with it and not without it. */
const POWERS = {
  ramsHorn: ["knight", stuns],
  ploughshare: ["knight", ({ world, hero }) => until(world, "skillLand", CAST) && groundAt(world, hero) === "land"],
  emberHeart: ["pyromancer", ({ world }) => only("relicHit", play(world, 100, CAST)).at(-1)?.tick > 90],
  fallenStar: ["pyromancer", ({ world }) => step(world, [CAST]) && world.casts[0].tiles.length === 9],
  barbedHook: ["rogue", stuns],
  longChain: ["rogue", ({ world, hero, far }) => until(world, "skillLand", CAST) && far.col === hero.col],
  lodestone: ["wizard", ({ world, near, far }) => until(world, "skillLand", CAST) && near.col === far.col],
  mercyBell: ["wizard", ({ world, friend }) => until(world, "skillLand", CAST) && friend.hp > 6000],
  pilgrimsSoil: [
    "rogue",
    ({ world, hero, near }) =>
      Object.assign(hero, { col: near.col }) &&
      only("hit", step(world))[0].terrainFactor > 1 &&
      stanceOf(world, world.rules, hero).atHome,
  ],
  leechTooth: ["pyromancer", ({ world, hero }) => until(world, "skillLand", CAST) && hero.hp > 6000],
  thornMail: ["knight", (scene) => closeIn(scene) && step(scene.world) && scene.near.hp < STURDY.maxHp],
  hourglass: [
    "knight",
    (scene) => Object.assign(closeIn(scene), { skillAt: 40 }) && step(scene.world, [STRIKE]) && scene.hero.skillAt < 40,
  ],
  wolfPelt: [
    "knight",
    (scene) => Object.assign(closeIn(scene), { hp: 4000 }) && only("relicHit", step(scene.world, [STRIKE])).length > 0,
  ],
  hawkFeather: [
    "knight",
    ({ world }) => step(world) && only("strike", step(world, [STRIKE]), { attacker: 1 }).length > 0,
  ],
  lovingCup: [
    "knight",
    ({ world, hero, friend }) =>
      Object.assign(hero, { potions: 1 }) && step(world, [{ type: "drink", unit: 1 }]) && friend.hp > 6000,
  ],
  warBanner: [
    "knight",
    ({ world, friend, far }) => Object.assign(far, { stepAt: 0, row: 3 }) && play(world, 15) && far.col < friend.col,
  ],
};

test.each(DUNGEON_RELIC_NAMES)("the relic %s does what a hero without it cannot", (name) => {
  const [heroClass, holds] = POWERS[name];
  expect([holds(skirmish(heroClass, [name])), holds(skirmish(heroClass, []))]).toEqual([true, false]);
});

test("a stun breaks off a marked blast", () => {
  const { world, hero } = delve([{ monster: "imp", exits: { N: "exit" } }], ["rogue"]);
  hero.relics = ["barbedHook"];
  until(world, "mark");
  expect(only("blast", play(world, 16, { type: "skill", unit: 1 }))).toEqual([]);
});

test("a relic for one skill does nothing for the other", () => {
  const scene = skirmish("knight", ["ramsHorn"]);
  expect(only("skillHit", until(scene.world, "skillLand", { ...CAST, slot: 2, col: 3 }))).toHaveLength(1);
  expect(scene.near.heldUntil).toBe(0);
});
