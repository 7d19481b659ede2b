import { expect, test } from "vitest";
import { createWorld, HERO_CLASSES, step, viewOf } from "../../../shared/index.ts";
import { standardRules } from "../../../shared/modes/standard-rules.ts";
import { stepTicksOf } from "../../../shared/rules/pace.ts";
import { skillWithRelics, suits } from "../../../shared/rules/relics.ts";
import { ground, only, play, stage, ticksOf } from "../stage.ts";

const RULES = standardRules("arena");
const { offers, chooseTicks } = RULES.settings.relics;
const NAMES = Object.keys(RULES.relics);

function matchOf(ruleset) {
  const heroes = [{ id: 1, name: "Ana", class: "knight" }];
  const world = createWorld({ mode: "arena", seed: 1, seats: 2, durationTicks: 1000, ruleset, heroes });
  return { world, hero: world.units[0] };
}

function untilOffer(world) {
  while (!world.over && only("offer", step(world)).length === 0);
}

test("three relics are offered three times, and a hero who does not choose gets the first after 15 s", () => {
  const { world, hero } = matchOf();
  expect([offers, chooseTicks]).toEqual([3, 150]);
  for (let count = 1; count <= offers; count++) {
    untilOffer(world);
    const { offer } = viewOf(world).units[0];
    expect(new Set([...offer, ...hero.relics]).size).toBe(3 + hero.relics.length);
    expect(only("relic", play(world, chooseTicks))).toMatchObject([{ relic: offer[0], tick: world.tick }]);
  }
  untilOffer(world);
  expect([world.over, hero.relics.length]).toEqual([true, offers]);
});

test("a hero takes one relic of its offer, even while it is fallen, and keeps it through death", () => {
  const { world, hero } = matchOf();
  untilOffer(world);
  const [, second, third] = hero.offer;
  const other = NAMES.find((name) => !hero.offer.includes(name));
  Object.assign(hero, { hp: 0, respawnAt: world.tick + 5 });
  play(world, 5, ...[other, second, third].map((relic) => ({ type: "takeRelic", unit: 1, relic })));
  expect(hero).toMatchObject({ hp: hero.maxHp, relics: [second], offer: [] });
});

test("a latecomer is offered those that it has missed, one after another", () => {
  const { world } = matchOf({ settings: { relics: { chooseTicks: 10 } } });
  play(world, 900);
  const events = play(world, 50, { type: "join", hero: { id: 2, name: "Bo", class: "rogue" } });
  expect(ticksOf(only("offer", events, { unit: 2 }))).toEqual([901, 912, 923]);
});

test("a hero who leaves and comes back has the same offer", () => {
  const { world, hero } = matchOf();
  untilOffer(world);
  play(world, 1, { type: "leave", unit: 1 });
  play(world, 1, { type: "join", hero: { id: 2, name: "Ana", class: "knight" } });
  expect(world.units[0].offer).toEqual(hero.offer);
});

test("a hero who returns in another class keeps the relics for all, and is offered others for the rest", () => {
  const { world, hero } = matchOf();
  const [own, common] = ["charge", undefined].map((skill) =>
    NAMES.find((name) => RULES.relics[name].forSkill === skill),
  );
  Object.assign(world, { tick: 400 });
  Object.assign(hero, { relics: [own, common], hp: 0 });
  play(world, 1, { type: "setClass", unit: 1, class: "wizard" });
  expect(hero.relics).toEqual([common]);
  expect(hero.offer.map((name) => suits(RULES, hero, name))).toEqual([true, true, true]);
});

test("house rules can switch the offers off", () => {
  expect(only("offer", play(matchOf("settings: { relics: none }").world, 1000))).toEqual([]);
});

test.each(HERO_CLASSES)("a %s has six relics or more of its own, and each changes its skill", (name) => {
  const own = NAMES.filter((relic) => RULES.relics[relic].forSkill && suits(RULES, { class: name }, relic));
  expect(own.length).toBeGreaterThanOrEqual(6);
  for (const relic of own) {
    const { forSkill } = RULES.relics[relic];
    expect(skillWithRelics(RULES, { relics: [relic] }, forSkill), relic).not.toEqual(RULES.skills[forSkill]);
  }
});

test("Swift Boots are quicker only on home ground", () => {
  const world = stage("arena", ["LD"], ["K", 0, 0, { relics: ["swiftBoots"] }]);
  const { stepTicks } = RULES.settings;
  expect([0, 1].map((col) => stepTicksOf(world, RULES, { ...world.units[0], col }, 0))).toEqual([
    stepTicks - RULES.relics.swiftBoots.swiftTicks,
    stepTicks,
  ]);
});

test("with the Reaper's Coin a kill makes both skills ready", () => {
  const reaper = { relics: ["reapersCoin"], skillAt: 90, secondSkillAt: 90 };
  const world = stage("arena", ground("L", 3, 3), ["K", 0, 0, reaper], ["P", 0, 1, { hp: 1, healAt: 99 }]);
  play(world, 1, { type: "strike", unit: 1 });
  expect(world.units[0]).toMatchObject({ kills: 1, skillAt: 2, secondSkillAt: 2 });
});
