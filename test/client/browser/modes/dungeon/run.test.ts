import { expect, test, vi } from "vitest";
import { nextHints } from "../../../../../client/browser/features/help/hints.ts";
import { keyNamesOf } from "../../../../../client/browser/input/layouts.ts";
import { Prediction } from "../../../../../client/browser/input/prediction.ts";
import { LOOKS } from "../../../../../client/browser/modes/dungeon/looks.ts";
import { difficultyAfter, downfallOf, rescueOf } from "../../../../../client/browser/modes/dungeon/run.ts";
import { SOUNDS } from "../../../../../client/browser/sound/cues.ts";
import { forecastsFor } from "../../../../../client/browser/stage/unit-sprites.ts";
import { viewOf } from "../../../../../shared/match/view.ts";
import { threshold } from "../../../../../shared/modes/dungeon/doors.ts";
import { delve, monsterIn, until, walk } from "../../../../shared/modes/dungeon/delve.ts";
import { nextScene } from "../../support.ts";

// Only the page's build makes this module.
vi.mock("virtual:dungeon-icons", () => ({ default: {} }));

const den = (monster, more) => [{ name: "Den", monster, exits: { N: "exit" }, ...more }];

const LEARNER = { you: 1, tickRate: 10, keys: keyNamesOf({}, "en"), looks: LOOKS };

test("a fallen hero is promised help only while somebody can give it", () => {
  const { world, hero, friend } = delve(den(), ["knight", "rogue"]);
  const told = () => rescueOf(viewOf(world), viewOf(world).units[0], 10);
  hero.hp = 0;
  expect(told()).toBe(
    `A friend who stands on you for ${world.rules.dungeon.revival.inPeace.ticks / 10} s will revive you.`,
  );
  hero.respawnAt = world.tick + 15;
  expect(told()).toBe("A friend is reviving you. You rise in 2 s.");
  hero.respawnAt = friend.hp = 0;
  expect(told()).toBe("Nobody is left to revive you.");
});

test("a lost run says where it ended, what was left of the monsters, and what was not drunk", () => {
  const { world, hero } = delve(den("guardian", { danger: 4 }));
  Object.assign(hero, { hp: 1, potions: 2 });
  Object.assign(monsterIn(world), { hp: 8000, maxHp: 10_000 });
  while (!world.over && world.tick < 500) nextScene(world);
  const view = viewOf(world);
  expect(downfallOf(view, view.units[0], true)).toMatch(
    /^You fell in Den, with 2 potions undrunk. Still standing: Guardian at \d\d%.$/,
  );
  expect([difficultyAfter("normal", false), difficultyAfter("normal", true), difficultyAfter("hard", true)]).toEqual([
    "easy",
    "hard",
    undefined,
  ]);
});

test("in an empty first room a newcomer is shown the door, and the skill waits for a monster", () => {
  const { world } = delve([{ exits: { N: 2 } }, { monster: "imp", exits: { S: 1, N: "exit" } }]);
  const hintAfter = (...given) => nextHints({ given, showing: null }, viewOf(world), LEARNER).showing?.name;
  expect([hintAfter(), hintAfter("door", "home")]).toEqual(["door", undefined]);
  until(world, "appear", walk("N"));
  expect(hintAfter("home")).toBe("skill");
});

test("a mark under a newcomer sounds a warning, and its hint does not wait for another", () => {
  const { world } = delve(den("imp"));
  let scene = nextScene(world);
  const hints = nextHints({ given: ["home"], showing: null }, scene.view, LEARNER);
  while (scene.view.marks.length === 0 && world.tick < 500) scene = nextScene(world);
  expect([hints.showing.name, nextHints(hints, scene.view, LEARNER).showing.name]).toEqual(["skill", "blast"]);
  expect(LOOKS.sounds(scene, scene.view.units[0])).toContain(SOUNDS.warning);
});

test.each([["pilgrimsSoil", { terrain: "desert" }], ["thornMail"], ["leechTooth"], ["warBanner"], ["wolfPelt"]])(
  "with the %s a hero is forecast to beat a stronger monster",
  (relic, room = {}) => {
    const { world } = delve(den("troll", room));
    const view = viewOf(world);
    const [hero, troll] = view.units;
    const beats = (relics, hp) => {
      const units = [
        { ...hero, relics },
        { ...troll, row: hero.row, col: hero.col, weaponDamage: 200, hp, maxHp: hp },
      ];
      return forecastsFor({ ...view, units }, hero.id).get(troll.id) === "win";
    };
    let hp = 1000;
    while (beats([], hp) && hp < 100_000) hp += 200;
    expect([beats([], hp), beats([relic], hp)]).toEqual([false, true]);
  },
);

test("a step into a locked door is shown ahead only if the party has its key", () => {
  const { world, hero } = delve([
    { exits: { N: 2, E: 3 }, locks: { N: "iron" } },
    { exits: { N: "exit" } },
    { exits: { W: 1 }, key: "iron" },
  ]);
  Object.assign(hero, threshold(viewOf(world).rooms[0].tiles, "N"));
  const rowAfterStep = () => {
    const prediction = new Prediction(viewOf(world), hero.id, { ...world.rules.settings, tickMs: 100 });
    prediction.order({ type: "move", dir: "N" });
    prediction.advance(0);
    return prediction.place.row;
  };
  expect(rowAfterStep()).toBe(1);
  world.dungeon.keys = Object.values(viewOf(world).rooms[0].locks);
  expect(rowAfterStep()).toBe(0);
});
