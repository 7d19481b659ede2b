import { expect, test } from "vitest";
import { cuesOf } from "../../../../client/browser/sound/cues.ts";
import { CLASS_SKILLS } from "../../../../shared/content/class-skills.ts";
import { arenaWith, nextScene } from "../support.ts";

test.each(Object.entries(CLASS_SKILLS))(
  "a %s hears its %s cast, land and come back, and its victim is warned",
  (caster, skill) => {
    const world = arenaWith([
      { row: 5, col: 5, class: caster },
      { row: 5, col: 7 },
      { row: 9, col: 5 },
    ]);
    const scenes = [nextScene(world, [{ type: "skill", unit: 1 }])];
    while (world.tick < world.units[0].skillAt) scenes.push(nextScene(world));
    const ofSkills = ["cast", "warning", skill, "skillHit", "ready"];
    const heardBy = (id) => scenes.flatMap((scene) => [...cuesOf(scene, id)]).filter((cue) => ofSkills.includes(cue));
    expect(heardBy(1)).toEqual(["cast", skill, "skillHit", "ready"]);
    expect(heardBy(2)).toEqual(["warning", skill]);
    expect(heardBy(3)).toEqual([skill]);
  },
);
