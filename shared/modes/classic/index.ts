import { HEROES } from "../../content/heroes.ts";
import { MOVE_LETTERS, type Scenario } from "../../formats/scenario.ts";
import { hold } from "../../rules/commands.ts";
import type { Mode } from "../../rules/mode.ts";
import { openTick } from "../../rules/tick.ts";
import { addHero } from "../../rules/units.ts";
import { isAlive, type World } from "../../rules/world.ts";
import { farFromEnemies, patchwork } from "../open-map.ts";
import { CLASSIC_SETTINGS } from "./settings.ts";

export const CLASSIC: Mode = {
  settings: CLASSIC_SETTINGS,
  defaults: { tickRate: 2, durationTicks: 240, seats: 8, bots: 4 },
  maxSeats: 200,

  build(world, { scenario, seats = CLASSIC.defaults.seats }) {
    if (scenario) stage(world, scenario);
    // With no shrine to draw heroes together, they get half the arena's ground.
    else world.rooms = [{ id: 0, tiles: patchwork(world, Math.ceil(seats / 2)) }];
  },

  teamOf: (heroId) => heroId,
  spawnPlace: farFromEnemies,

  steer({ world, now }) {
    const moves = world.script?.[now - 1];
    if (moves === undefined) return;
    for (const hero of world.units) hold(hero, MOVE_LETTERS.get(moves.charAt(hero.id - 1)) ?? null);
  },

  score({ world }) {
    // A scenario plays all its rounds: the last hero standing may still move, or burn to death.
    if (world.script || world.entrants < 2) return;
    world.over = world.units.filter((unit) => unit.class && isAlive(unit)).length <= 1;
  },

  rank: (a, b) => Number(isAlive(b)) - Number(isAlive(a)) || b.xp - a.xp,
};

function stage(world: World, { tiles, heroes, rounds }: Scenario): void {
  world.rooms = [{ id: 0, tiles }];
  world.script = rounds;
  world.endsAt = rounds.length;
  const tick = openTick(world, CLASSIC);
  heroes.forEach(({ class: heroClass, row, col }, index) => {
    const id = index + 1;
    addHero(tick, { id, name: `${HEROES[heroClass].title} ${id}`, class: heroClass }, { room: 0, row, col });
  });
}
