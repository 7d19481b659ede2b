import { TERRAIN_LETTERS } from "../../content/terrain.ts";
import { keyOf } from "../../rules/grid.ts";
import { isThicket } from "../../rules/thicket-map.ts";
import type { Tick } from "../../rules/tick.ts";
import { findById } from "../../rules/world.ts";

const LETTERS = Object.values(TERRAIN_LETTERS);

/** Turns each terrain of the map into the next, if the rules say so. The map's thickets stay Woods. */
export function shiftGround({ world, now }: Tick): void {
  const every = world.rules.settings.shiftGroundTicks;
  if (!every || now % every !== 0) return;
  world.rooms = world.rooms.map(({ id: room, tiles }) => {
    const shifted = (letter: string, row: number, col: number): string => {
      const place = { room, row, col };
      const stays = findById(world.changedThickets, keyOf(place))?.isOnMap ?? isThicket(world, place);
      const index = LETTERS.indexOf(letter);
      return index < 0 || stays ? letter : (LETTERS[(index + 1) % LETTERS.length] as string);
    };
    return { id: room, tiles: tiles.map((line, row) => [...line].map((one, col) => shifted(one, row, col)).join("")) };
  });
}
