import { HERO_CLASSES, HEROES } from "../../../shared/content/heroes.ts";
import { TERRAIN_LETTERS } from "../../../shared/content/terrain.ts";
import { createWorld } from "../../../shared/match/create.ts";
import { step } from "../../../shared/match/step.ts";
import { isAlive } from "../../../shared/rules/world.ts";

/** Each class at home, with each of the other three as its guest. */
export const HOME_DUELS = HERO_CLASSES.flatMap((host) =>
  HERO_CLASSES.filter((guest) => guest !== host).map((guest) => ({ host, guest, terrain: HEROES[host].home })),
);

/**
 * Two fresh heroes stand on one tile by the arena's rules until one has fallen and every lasting effect has run out.
 * The result is the least share of its HP that each had, so neither healing nor a new level flatters the winner.
 */
export function evenDuel(first, second, terrain) {
  const heroes = [first, second].map((heroClass, index) => ({ id: index + 1, name: heroClass, class: heroClass }));
  const world = createWorld({ mode: "arena", seed: 1, heroes, ruleset: { settings: { respawn: null } } });
  world.rooms = [{ id: 0, tiles: [TERRAIN_LETTERS[terrain]] }];
  world.items = [];
  for (const hero of world.units) Object.assign(hero, { row: 0, col: 0 });
  let left = [1, 1];
  while (!world.over && (world.units.every(isAlive) || world.units.some((hero) => hero.effect))) {
    step(world);
    left = world.units.map((hero, index) => Math.min(left[index], hero.hp / hero.maxHp));
  }
  return left;
}
