import { expect, test } from "vitest";
import { botCommands, createWorld, step, viewOf } from "../../../shared/index.ts";
import { layMap } from "../../../shared/rules/thicket-map.ts";
import { botsOf, ground, stageSetup } from "../stage.ts";

/** With no objective, so that the bots have only each other to mind. */
function among(map, ...heroes) {
  const world = stageSetup({ mode: "arena", ruleset: "settings: { shrine: none }" }, map, ...heroes);
  layMap(world, map);
  return world;
}

function runUntil(world, ticks, isDone) {
  for (let tick = 0; tick < ticks && !isDone(); tick++) step(world, botCommands(viewOf(world)));
  return isDone();
}

test.each([0, 2])("with %i teams, a bot gives the same orders from the whole view as from its side's", (teams) => {
  const heroes = botsOf(8).map((hero) => ({ ...hero, botLevel: "hard" }));
  const world = createWorld({ mode: "arena", seed: 3, map: ground("LTTT", 12, 4), teams, durationTicks: 200, heroes });
  let ticksWithSecrets = 0;
  while (!world.over) {
    const commands = botCommands(viewOf(world));
    for (const { id, team } of world.units) {
      const isOwn = ({ unit }) => unit === id;
      expect(botCommands(viewOf(world, team)).filter(isOwn)).toEqual(commands.filter(isOwn));
    }
    ticksWithSecrets += Number(world.sightings.length > 0);
    step(world, commands);
  }
  expect(ticksWithSecrets).toBeGreaterThan(15);
});

test.each([
  ["just inside", 9],
  ["far from where it was last seen", 20],
])("a bot finds an enemy who hides %s", (_where, col) => {
  const world = among(ground("LLLLLLTTTTTTTTTTTTTTTT", 5, 1), ["K", 2, 0, { bot: true }], ["R", 2, col]);
  const [, hider] = world.units;
  Object.assign(hider, { lastSeenRow: 2, lastSeenCol: 5 });
  step(world);
  expect(hider.hidden).toBe(true);
  expect(runUntil(world, 1500, () => hider.hp < hider.maxHp)).toBe(true);
});

test.each([
  ["most of the time when it is badly hurt", 500, 0.6, 1],
  ["never when it is well", 11_600, 0, 0],
])("a stalker hides in a thicket behind it %s", (_when, hp, least, most) => {
  // Its mood changes with time, so this tries many moments.
  const hides = Array.from({ length: 20 }, (_, moment) => {
    const world = among(
      ground("TTLLLLLLLLLLLLLLLLLL", 5, 1),
      ["K", 2, 19],
      ["R", 2, 3, { bot: true, hp, healAt: 1e9 }],
    );
    world.tick = 120 * moment;
    return runUntil(world, 20, () => world.units[1].hidden);
  });
  const share = hides.filter(Boolean).length / hides.length;
  expect(share).toBeGreaterThanOrEqual(least);
  expect(share).toBeLessThanOrEqual(most);
});
