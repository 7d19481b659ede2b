// Where a map's thickets are. thickets.ts has how they hide a hero, which the page does not need.

import { TERRAIN_LETTERS } from "../content/terrain.ts";
import { type Place, placeKey, type Tiles } from "./grid.ts";
import { findById, type Thicket, type World } from "./world.ts";

/** A thicket's letter in a map file. A room's tiles have Woods there. */
export const THICKET = "T";

/** The rows of a map file as a room's tiles. */
export function withoutThickets(rows: Tiles): Tiles {
  return rows.map((line) => line.replaceAll(THICKET, TERRAIN_LETTERS.woods));
}

/** The thickets in the rows of a map file, in the order of their ids. */
function thicketsIn(rows: Tiles): Thicket[] {
  const thickets: Thicket[] = [];
  rows.forEach((line, row) => {
    for (let col = line.indexOf(THICKET); col >= 0; col = line.indexOf(THICKET, col + 1)) {
      thickets.push({ id: placeKey(0, row, col), room: 0, row, col });
    }
  });
  return thickets;
}

/** Makes the rows of a map file a world's only room. Under rules without thickets they are plain Woods. */
export function layMap(world: World, rows: Tiles): void {
  world.rooms = [{ id: 0, tiles: withoutThickets(rows) }];
  const { thickets } = world.rules.settings;
  const grown = thickets?.allWoods ? rows.map((line) => line.replaceAll(TERRAIN_LETTERS.woods, THICKET)) : rows;
  world.thickets = thickets ? thicketsIn(grown) : [];
}

/** The rows of the map file that `layMap` was given. `map` is a world or a view. */
export function mapRowsOf(map: Pick<World, "rooms" | "thickets">): Tiles {
  return (map.rooms[0]?.tiles ?? []).map((line, row) =>
    [...line].map((letter, col) => (isThicket(map, { room: 0, row, col }) ? THICKET : letter)).join(""),
  );
}

/** `map` is a world or a view. */
export function isThicket(map: { thickets: readonly Thicket[] }, { room, row, col }: Place): boolean {
  return findById(map.thickets, placeKey(room, row, col)) !== undefined;
}
