import { createWorld } from "../../../shared/match/create.ts";
import { step } from "../../../shared/match/step.ts";
import { viewOf } from "../../../shared/match/view.ts";

/** An arena of one terrain with no shrine or weapons, and heroes numbered from 1 who are in play at once. */
export function arenaWith(heroes, letter = "L", setup = {}) {
  const entrants = heroes.map((hero, index) => ({
    id: index + 1,
    name: `Hero ${index + 1}`,
    class: "knight",
    ...hero,
  }));
  const world = createWorld({ mode: "arena", seed: 1, heroes: entrants, ...setup });
  world.rooms = [{ id: 0, tiles: Array(41).fill(letter.repeat(41)) }];
  world.items = [];
  world.shrines = [];
  for (const [index, hero] of heroes.entries()) Object.assign(world.units[index], { shieldedUntil: 0, ...hero });
  return world;
}

/** Steps a world, and returns that tick as a feed would give it. */
export function nextScene(world, commands = []) {
  const before = viewOf(world);
  const events = step(world, commands);
  return { before, events, view: viewOf(world) };
}
