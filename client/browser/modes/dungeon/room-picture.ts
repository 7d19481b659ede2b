import { DOOR, UNSEEN, WALL } from "../../../../shared/content/terrain.ts";
import { type Tile, terrainAt } from "../../../../shared/rules/grid.ts";
import type { RoomView } from "../../../../shared/rules/view.ts";
import { INK } from "../../art/palette.ts";
import {
  at,
  type Brush,
  box,
  centreOf,
  fill,
  paintPaths,
  type Shape,
  scatter,
  stroke,
  TILE,
} from "../../stage/brush.ts";
import { paintHomeLight } from "../../stage/terrain.ts";
import { floorColourOf, paintLitter } from "./floors.ts";
import { INTERIORS, type Interior } from "./furniture.ts";

const MORTAR = "#2b2340";
const CORNER = { x: -TILE / 2, y: -TILE / 2 };

/** Paints some tiles of a room: its floor, its furniture and its walls. `isHome` lights the floor. */
export function paintRoom(brush: Brush, room: RoomView, area: readonly Tile[], isHome: boolean): void {
  const { tiles } = room;
  const interior = INTERIORS[room.look ?? "hall"];
  const colour = floorColourOf(room);
  const letterAt = ({ row, col }: Tile): string | undefined => tiles[row]?.[col];
  const isInside = ({ row, col }: Tile): boolean =>
    row > 0 && col > 0 && letterAt({ row: row + 1, col: col + 1 }) !== undefined;
  const seen = area.filter((tile) => letterAt(tile) && letterAt(tile) !== UNSEEN);
  const each = (some: readonly Tile[], paint: (tile: Tile) => void): void => {
    for (const tile of some) at(brush, centreOf(tile), () => paint(tile));
  };

  each(seen.filter(isInside), (tile) => {
    // Tiles overlap by a hair, or seams would show between them.
    fill(brush, colour, box(-32.5, -32.5, TILE + 1, TILE + 1));
    if ((tile.row + tile.col) % 2 === 0) fill(brush, "#1d152612", wholeTile());
    stroke(brush, "#1d152630", 2, interior.paving);
    if (tile.row === 1) fill(brush, "#1d152640", box(-32, -32, TILE, 12));
    const terrain = terrainAt(tiles, tile);
    if (terrain) paintLitter(brush, room, terrain, tile);
  });
  if (isHome) paintHomeLight(brush, area, isInside);
  each(area.filter(letterAt), (tile) => {
    if (letterAt(tile) === UNSEEN) paintDarkness(brush);
    else if (letterAt(tile) === DOOR) paintDoor(brush);
    else if (!isInside(tile)) paintWall(brush, interior, tile, isInside({ row: tile.row + 1, col: tile.col }));
    else if (letterAt(tile) === WALL) paintBlock(brush, interior);
  });
}

function wholeTile(): Shape {
  return box(-32, -32, TILE, TILE);
}

/** The dark square under it says that the whole tile is in the way. */
function paintBlock(brush: Brush, { block }: Interior): void {
  fill(brush, "#1d1526a0", box(-31, -31, 62, 62, 8));
  at(brush, CORNER, () => paintPaths(brush, block));
}

function paintWall(brush: Brush, { masonry, hanging }: Interior, tile: Tile, isAboveFloor: boolean): void {
  const split = 18 + 22 * scatter(tile);
  fill(brush, MORTAR, box(-32.5, -32.5, TILE + 1, TILE + 1));
  for (const stone of [box(-30, -30, split, 28, 5), box(split - 27, -30, 57 - split, 28, 5), box(-30, 1, 60, 29, 5)]) {
    fill(brush, masonry, stone);
  }
  if (!isAboveFloor || tile.row > 0) return;
  fill(brush, "#1d152650", box(-32, 0, TILE, 32));
  if (tile.col % 2 === 1) at(brush, CORNER, () => paintPaths(brush, hanging));
}

function paintDoor(brush: Brush): void {
  fill(brush, MORTAR, wholeTile());
  stroke(brush, "#b9aed6", 11, "M-22 26V-4a22 22 0 0 1 44 0v30");
  fill(brush, INK, "M-22 32V-4a22 22 0 0 1 44 0v36");
}

function paintDarkness(brush: Brush): void {
  fill(brush, "#120c1d", box(-32.5, -32.5, TILE + 1, TILE + 1));
  fill(brush, "#191227", box(-29, -29, 58, 58, 14));
}
