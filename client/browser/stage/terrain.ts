import { type Terrain, WALL } from "../../../shared/content/terrain.ts";
import { DIRECTIONS, neighbour, type Tile, type Tiles, terrainAt } from "../../../shared/rules/grid.ts";
import { THICKET } from "../../../shared/rules/thicket-map.ts";
import { ROCK_COLOURS, TERRAIN_COLOURS, THICKET_COLOURS } from "../art/palette.ts";
import { at, type Brush, box, centreOf, fill, inked, oval, scatter, stroke, TILE } from "./brush.ts";
import { square } from "./rect.ts";
import { region } from "./regions.ts";
import { paintScenery } from "./scenery.ts";
import type { Stamps } from "./stamps.ts";

/** The ground rises in terraces, the lowest first. */
const TERRACES: readonly Terrain[] = ["volcanic", "desert", "land", "woods"];
const LIP = 6;
const CLIFF = 30;
/** Scenery repeats, so that a few stamps serve for all tiles. There are this many for each colour of the chequerboard. */
const PATTERNS = 12;
/** Any even row would do, but this one has its share of flowers, cacti and pools of lava. */
const PATTERN_ROW = 2;
const DECORATION = square(46);

/**
 * Paints some tiles of a map, whose rows are a map file's. A tile spills over its neighbours, so `area` should reach one
 * past what is needed, and run from north to south. With `stamps` for the brush, it takes a fraction of the time.
 */
export function paintTerrain(
  brush: Brush,
  tiles: Tiles,
  area: readonly Tile[],
  home: Terrain | null,
  stamps?: Stamps,
): void {
  const letterAt = ({ row, col }: Tile): string | undefined => tiles[row]?.[col];
  const isRock = (tile: Tile): boolean => letterAt(tile) === WALL;
  const isThicket = (tile: Tile): boolean => letterAt(tile) === THICKET;
  const floorAt = (tile: Tile): Terrain | null => (isRock(tile) ? groundUnderRock(tiles, tile) : groundAt(tiles, tile));
  const decorate = (tile: Tile, name: string, paint: (sheet: Brush, pattern: Tile) => void): void => {
    // A pattern is on the same colour of the chequerboard as its tile.
    const pattern = { row: PATTERN_ROW, col: 2 * Math.floor(PATTERNS * scatter(tile)) + ((tile.row + tile.col) % 2) };
    const middle = centreOf(tile);
    const draw = (sheet: Brush): void => at(sheet, middle, () => paint(sheet, pattern));
    if (stamps) stamps.press(`${name} ${pattern.col}`, middle, DECORATION, draw);
    else draw(brush);
  };

  const onMap = area.filter(letterAt);
  const southmost = onMap.filter(({ row, col }) => !letterAt({ row: row + 2, col }));
  paintCliff(
    brush,
    southmost,
    region(southmost, (tile) => letterAt(tile) !== undefined),
  );
  TERRACES.forEach((terrain, height) => {
    const terrace = region(area, (tile) => TERRACES.indexOf(floorAt(tile) as Terrain) >= height);
    at(brush, { x: 0, y: LIP }, () => fill(brush, TERRAIN_COLOURS[terrain].lip, terrace));
    fill(brush, TERRAIN_COLOURS[terrain].top, terrace);
  });
  for (const tile of onMap) {
    const terrain = terrainAt(tiles, tile);
    if (terrain) decorate(tile, terrain, (sheet, pattern) => paintGround(sheet, terrain, pattern));
  }
  // Tall grass fills its tiles, unlike the few pines of Woods.
  fill(brush, THICKET_COLOURS.bed, region(area, isThicket));
  for (const tile of area.filter(isThicket)) decorate(tile, "thicket", paintTufts);
  if (home) paintHomeLight(brush, area, (tile) => floorAt(tile) === home);
  // Boulders lie on a bed of scree, which joins neighbours into one ridge.
  const scree = region(area, isRock);
  at(brush, { x: 3, y: 7 }, () => fill(brush, "#1d152640", scree));
  fill(brush, ROCK_COLOURS.foot, scree);
  for (const tile of area.filter(isRock)) decorate(tile, "boulder", paintBoulder);
}

function groundAt(tiles: Tiles, tile: Tile): Terrain | null {
  return tiles[tile.row]?.[tile.col] === THICKET ? "woods" : terrainAt(tiles, tile);
}

/** A fan of tall blades that stands on the origin. */
const TUFT = "M-11 0q-1-12-8-20 9 3 12 10-1-12-4-20 8 5 10 16 1-12 6-20 1 10 0 21 4-9 14-12Q12-13 11 0z";
/** Each row of tufts is lower and lighter than the one behind it. */
const TUFT_ROWS = [
  { y: -8, colour: THICKET_COLOURS.back },
  { y: 11, colour: THICKET_COLOURS.middle },
  { y: 29, colour: THICKET_COLOURS.front },
];

/** The origin is the tile's centre. */
export function paintTufts(brush: Brush, tile: Tile): void {
  TUFT_ROWS.forEach((row, line) => {
    for (const across of [-1, 0, 1]) {
      const chance = (salt: number): number => scatter(tile, 40 + 9 * salt + 3 * line + across);
      at(brush, { x: 19 * across + 8 * chance(0) - 4, y: row.y - 4 * chance(1) }, () => {
        brush.scale(chance(2) > 0.5 ? 0.85 : -0.85, 0.8 + 0.3 * chance(3));
        stroke(brush, THICKET_COLOURS.bed, 4, TUFT);
        fill(brush, row.colour, TUFT);
      });
    }
  });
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

/** Each is a boulder's outline, its top, the facet that catches the light, and a crack. The origin is the tile's centre. */
const BOULDERS = [
  [
    "M-31 20l-1-25 11-24 24-9 22 13 8 25-3 22-19 8-27-1z",
    "M-32-5l11-24 24-9 22 13 8 25-17 7-25 2z",
    "M-32-5l11-24 24-9-6 17-14 9z",
    "M16 7l-3 11 4 6M-9 9l-3 10",
  ],
  [
    "M-30 23l-2-21 8-21 17-7 12-14 17 14 7 30-4 20-26 6z",
    "M-32 2l8-21 17-7 12-14 17 14 7 30-20-2-18 7z",
    "M-24-19l17-7 12-14 2 20-19 12z",
    "M9 2l2 13-4 7M-9 9l-5 9",
  ],
  [
    "M-32 16l2-31 17-20 21 3 7 11 13 5 4 25-8 18-32 3-18-4z",
    "M-30-15l17-20 21 3 7 11 13 5 4 25-23-4-22 2-18-7z",
    "M-30-15l17-20 21 3-13 12-10 12z",
    "M-13 7l3 11-3 7M9 5l5 12",
  ],
] as const;

/** The terrain that shows round the foot of a rock. */
function groundUnderRock(tiles: Tiles, tile: Tile): Terrain {
  return DIRECTIONS.map((dir) => groundAt(tiles, neighbour(tile, dir))).find(Boolean) ?? "volcanic";
}

function paintBoulder(brush: Brush, tile: Tile): void {
  const [outline, top, light, crack] = BOULDERS[Math.floor(BOULDERS.length * scatter(tile, 30))] ?? BOULDERS[0];
  brush.scale(1, 0.94 + 0.14 * scatter(tile, 31));
  inked(brush, ROCK_COLOURS.side, outline, 6);
  fill(brush, ROCK_COLOURS.top, top);
  fill(brush, ROCK_COLOURS.light, light);
  stroke(brush, ROCK_COLOURS.foot, 2.5, crack);
  if (scatter(tile, 32) <= 0.45) inked(brush, ROCK_COLOURS.top, oval(44 * scatter(tile, 33) - 22, 26, 8, 5.5), 5);
}
