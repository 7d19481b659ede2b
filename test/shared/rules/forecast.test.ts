import fc from "fast-check";
import { expect, test } from "vitest";
import { TERRAIN_LETTERS, TERRAINS } from "../../../shared/content/terrain.ts";
import { forecast } from "../../../shared/match/forecast.ts";
import { rulesOf } from "../../../shared/match/setup.ts";
import { step } from "../../../shared/match/step.ts";
import { viewOf } from "../../../shared/match/view.ts";
import { isAlive } from "../../../shared/rules/world.ts";
import { stage } from "../stage.ts";

/** Without respawns an arena would end at the first death, before a lasting effect has run its course. */
const DUELS = {
  arena: { settings: { respawn: { afterTicks: 1000, shieldTicks: 0 }, shrine: null } },
  classic: { settings: { respawn: null, shrine: null } },
};

const duellists = fc.record({
  letter: fc.constantFrom(..."KPRW"),
  level: fc.nat(3),
  percent: fc.integer({ min: 1, max: 100 }),
  battles: fc.nat(2),
  // Far from the next level, or near enough for a kill to bring it.
  spareXp: fc.constantFrom(0, 499),
});

function outcomeOf(world) {
  const isUnsettled = () => world.units.every(isAlive) || world.units.some((hero) => hero.effect);
  while (world.tick < 1000 && isUnsettled()) step(world);
  const [iLive, theyLive] = world.units.map(isAlive);
  if (iLive === theyLive) return "trade";
  return iLive ? "win" : "lose";
}

test.each(["arena", "classic"])("in %s a forecast is how the duel ends when it is played", (mode) => {
  const seen = new Set();
  // Laying house rules over a mode's takes longer than a duel.
  const rules = rulesOf({ mode, ruleset: DUELS[mode] });
  fc.assert(
    fc.property(fc.tuple(duellists, duellists), fc.constantFrom(...TERRAINS), (pair, terrain) => {
      const heroes = pair.map(({ letter, level, battles }) => [letter, 0, 0, { level, battles }]);
      const world = Object.assign(stage(mode, [TERRAIN_LETTERS[terrain]], ...heroes), { rules });
      world.units.forEach((hero, index) => {
        hero.hp = Math.ceil((hero.maxHp * pair[index].percent) / 100);
        hero.xp += Math.floor((pair[index].spareXp * world.rules.settings.xpScale) / 10);
      });
      const [me, enemy] = viewOf(world).units;
      const foretold = forecast(me, enemy, terrain, world.rules);
      expect(foretold).toBe(outcomeOf(world));
      seen.add(foretold);
    }),
    { numRuns: 1500 },
  );
  expect(seen.size).toBe(3);
});

test("a forecast counts every level that the kill brings", () => {
  const world = stage(
    "classic",
    ["W"],
    ["W", 0, 0, { level: 3, hp: 476 }],
    ["R", 0, 0, { level: 3, hp: 8, battles: 1 }],
  );
  const [wizard, rogue] = viewOf(world).units;
  expect([forecast(wizard, rogue, "woods", world.rules), outcomeOf(world)]).toEqual(["win", "win"]);
});

test("a forecast changes neither unit", () => {
  const { units, match } = viewOf(stage("arena", ["L"], ["K"], ["P"]));
  const before = structuredClone(units);
  expect(forecast(units[0], units[1], "land", match.rules)).toBe("win");
  expect(units).toEqual(before);
});

test("a character without a class fights with its weapon", () => {
  const { units, match } = viewOf(stage("arena", ["L"], ["K"]));
  const [hero] = units;
  const brute = { id: 2, class: null, level: 0, hp: 1000, maxHp: 1000, battles: 0 };
  expect(forecast(hero, { ...brute, weaponDamage: 10 }, "desert", match.rules)).toBe("win");
  expect(forecast(hero, { ...brute, weaponDamage: hero.hp }, "desert", match.rules)).toBe("lose");
});
