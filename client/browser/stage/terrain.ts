import { type Terrain, WALL } from "../../../shared/content/terrain.ts";
import { type Tile, type Tiles, terrainAt } from "../../../shared/rules/grid.ts";
import { TERRAIN_COLOURS } from "../art/palette.ts";
import { at, type Brush, box, centreOf, fill, scatter, TILE } from "./brush.ts";
import { region } from "./regions.ts";
import { groundUnderRock, paintRock } from "./rock.ts";
import { paintScenery } from "./scenery.ts";

/** The ground rises in terraces, the lowest first. */
const TERRACES: readonly Terrain[] = ["volcanic", "desert", "land", "woods"];
const LIP = 6;
const CLIFF = 30;

/** Paints some tiles of a map. A tile spills over its neighbours, so `area` should reach one past what is needed. */
export function paintTerrain(brush: Brush, tiles: Tiles, area: readonly Tile[], home: Terrain | null): void {
  const letterAt = ({ row, col }: Tile): string | undefined => tiles[row]?.[col];
  const isRock = (tile: Tile): boolean => letterAt(tile) === WALL;
  const floorAt = (tile: Tile): Terrain | null =>
    isRock(tile) ? groundUnderRock(tiles, tile) : terrainAt(tiles, tile);
  const onMap = area.filter(letterAt);
  paintCliff(
    brush,
    onMap,
    region(area, (tile) => letterAt(tile) !== undefined),
  );
  TERRACES.forEach((terrain, height) => {
    const terrace = region(area, (tile) => TERRACES.indexOf(floorAt(tile) as Terrain) >= height);
    at(brush, { x: 0, y: LIP }, () => fill(brush, TERRAIN_COLOURS[terrain].lip, terrace));
    fill(brush, TERRAIN_COLOURS[terrain].top, terrace);
  });
  for (const tile of onMap) {
    const terrain = terrainAt(tiles, tile);
    if (terrain) at(brush, centreOf(tile), () => paintGround(brush, terrain, tile));
  }
  if (home) paintHomeLight(brush, area, (tile) => floorAt(tile) === home);
  paintRock(brush, area, isRock);
}

/** The cliff under the map's southern edge, which makes it look like a floating island. */
function paintCliff(brush: Brush, tiles: readonly Tile[], island: Path2D): void {
  for (const tile of tiles) {
    at(brush, centreOf(tile), () => {
      const depth = 14 + 26 * scatter(tile, 20);
      fill(
        brush,
        "#33243f",
        new Path2D(`M-26 ${TILE / 2 + CLIFF - 4}h52l-12 ${depth * 0.6}-13 ${depth * 0.4}-14 ${-depth * 0.3}z`),
      );
    });
  }
  at(brush, { x: 0, y: CLIFF }, () => fill(brush, "#4a3350", island));
  at(brush, { x: 0, y: CLIFF / 2 + 2 }, () => fill(brush, "#6b4858", island));
}

/** Home ground is brighter than the rest, and its edge glows. The glow is a canvas shadow cast by the other tiles. */
export function paintHomeLight(brush: Brush, area: readonly Tile[], isHome: (tile: Tile) => boolean): void {
  const home = region(area, isHome);
  const surroundings = region(area, (tile) => !isHome(tile));
  brush.save();
  brush.globalCompositeOperation = "source-atop";
  fill(brush, "#1d15261a", surroundings);
  brush.clip(home);
  fill(brush, "#ffdf8a1f", home);
  for (const [colour, blur] of [
    ["#ffd75e", 26],
    ["#fff3b8", 7],
  ] as const) {
    brush.shadowColor = colour;
    // A shadow's blur is in the canvas's pixels, whatever the scale.
    brush.shadowBlur = blur * brush.getTransform().a;
    fill(brush, colour, surroundings);
  }
  brush.restore();
}

function paintGround(brush: Brush, terrain: Terrain, tile: Tile): void {
  if ((tile.row + tile.col) % 2 === 0)
    fill(brush, terrain === "volcanic" ? "#ffffff09" : "#1d15260d", box(-30, -30, 60, 60, 14));
  paintScenery(brush, terrain, tile);
}
