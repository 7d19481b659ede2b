import { expect, test } from "vitest";
import { cuesOf } from "../../../../client/browser/sound/cues.ts";
import { READY_AT } from "../../../../shared/rules/aim.ts";
import { arenaWith, nextScene } from "../support.ts";

const OF_SKILLS = ["cast", "warning", "skillHit", "ready"];

/** What each of three heroes hears of a cast by the first at the second, until the skill is ready again. */
function heardOf(caster, slot, sounds, relics = []) {
  const world = arenaWith([
    { row: 5, col: 5, class: caster, relics },
    { row: 5, col: 7 },
    { row: 9, col: 5 },
  ]);
  const scenes = [nextScene(world, [{ type: "skill", unit: 1, slot, row: 5, col: 7 }])];
  while (world.tick < world.units[0][READY_AT[slot]]) scenes.push(nextScene(world));
  const wanted = [...OF_SKILLS, ...sounds];
  return [1, 2, 3].map((id) => scenes.flatMap((scene) => [...cuesOf(scene, id)]).filter((cue) => wanted.includes(cue)));
}

test.each([
  ["knight", 1, "charge"],
  ["pyromancer", 1, "meteor"],
  ["rogue", 1, "hook"],
  ["wizard", 1, "swap"],
  ["knight", 2, "rumble"],
])("a %s hears skill %i cast, land and come back, and its victim is warned", (caster, slot, sound) => {
  expect(heardOf(caster, slot, [sound])).toEqual([["cast", sound, "skillHit", "ready"], ["warning", sound], [sound]]);
});

test("nobody is warned of a skill that cannot hurt, unless a relic makes it hurt", () => {
  expect(heardOf("rogue", 2, ["rustle"])[1]).toEqual(["rustle"]);
  expect(heardOf("rogue", 2, ["rustle"], ["brambleSeed"])[1]).toEqual(["warning", "rustle"]);
});
