import { expect, test } from "vitest";
import { restoreWorld } from "../../../../shared/formats/stored/world.ts";
import { createWorld } from "../../../../shared/match/create.ts";
import { botsOf } from "../../stage.ts";

const stored = (mode) => JSON.parse(JSON.stringify(createWorld({ mode, seed: 1, heroes: botsOf(2) })));

test.each([
  ["arena", (world) => delete world.units[1].hp, /world.units.1.hp/],
  ["arena", (world) => Object.assign(world.units[0], { class: "hag" }), /a class that the rules lack/],
  ["arena", (world) => Object.assign(world.rules.settings, { stepTicks: 0 }), /world.rules.settings.stepTicks/],
  ["arena", (world) => Object.assign(world, { version: 99 }), /from a newer Tilefray/],
  ["arena", (world) => Object.assign(world, { mode: "chess" }), /world.mode/],
  ["arena", (world) => delete world.rules.skills.charge, /world.rules.skills/],
  ["dungeon", (world) => delete world.dungeon.chambers, /world.dungeon.chambers/],
])("a damaged %s is refused with the place of its fault: %#", (mode, damage, message) => {
  const world = stored(mode);
  damage(world);
  expect(() => restoreWorld(world)).toThrow(message);
});
