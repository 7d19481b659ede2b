import { DRAWN_MAPS, MAP_NAMES, MAPS } from "../content/maps.ts";
import { TERRAIN_LETTERS, WALL } from "../content/terrain.ts";
import { listed } from "../content/words.ts";
import { clearings } from "../modes/arena/clearings.ts";
import type { Tile, Tiles } from "../rules/grid.ts";
import { DIRECTIONS, floorTiles, isWalkable, neighbour, placeKey } from "../rules/grid.ts";
import { THICKET, withoutThickets } from "../rules/thicket-map.ts";
import { decodeText } from "./encodings.ts";
import { nearestSpelling } from "./nearest.ts";
import type { Line, Parsed } from "./text.ts";
import { failed, filledLines, parsed, quoted } from "./text.ts";

export const MAX_MAP_SIDE = 100;
export const MAX_MAP_BYTES = 128 * 1024;

const LETTERS = [...Object.values(TERRAIN_LETTERS), THICKET, WALL];

/** Spaces, and what a spreadsheet puts between and around its cells. */
const FILLER = /[\s,;|"]/g;

/** The rows of a map file. They keep its thickets as `T`, which `createWorld` turns into Woods and a list. */
export function parseMap(file: Uint8Array | string): Parsed<Tiles> {
  return readRows(file, unplayable);
}

/** The same for an editor, which must also open a map that cannot be played yet. */
export function parseMapDraft(file: Uint8Array | string): Parsed<Tiles> {
  return readRows(file);
}

function readRows(file: Uint8Array | string, check?: typeof unplayable): Parsed<Tiles> {
  if (file.length > MAX_MAP_BYTES) return failed(1, `the file is larger than the limit of ${MAX_MAP_BYTES / 1024} KiB`);
  const rows = filledLines(decodeText(file))
    .map(({ number, text }) => ({ number, text: text.replace(FILLER, "") }))
    .filter(({ text }) => text);
  if (rows.length === 0) return failed(1, "the file holds no map");
  const tiles = rows.map(({ text }) => text.toUpperCase());
  return wrongLetter(rows) ?? wrongSize(rows) ?? check?.(rows, tiles) ?? parsed(tiles);
}

/** What a session's `map` stands for: a way to draw one from the seed, or the rows of a built-in map or of a file. */
export function chooseMap(map: string): Parsed<string | Tiles> {
  const word = map.trim().toLowerCase();
  if (DRAWN_MAPS.some((name) => name === word)) return parsed(word);
  const name = MAP_NAMES.find((known) => known === word);
  if (name) return parseMap(MAPS[name].text);
  // No map is one line long, so this was meant as a name.
  if (word.length > 40 || /[\n\r]/.test(map)) return parseMap(map);
  const names = [...DRAWN_MAPS, ...MAP_NAMES];
  return failed(
    1,
    `there is no map called ${quoted(map)}; give a file's text, or ${listed(names, "or")}${nearestSpelling(word, names)}`,
  );
}

type Fault = Parsed<never> | undefined;

function wrongLetter(rows: readonly Line[]): Fault {
  for (const { number, text } of rows) {
    const letter = [...text].find((one) => !LETTERS.includes(one.toUpperCase()));
    if (!letter) continue;
    const tiles = "L (land), V (volcanic), W (woods), D (desert), T (thicket) and # (rock)";
    return failed(
      number,
      `${quoted(letter)} is no tile. A map file holds only rows of ${tiles}, with no title or comment`,
    );
  }
  return undefined;
}

function wrongSize(rows: readonly Line[]): Fault {
  const past = rows[MAX_MAP_SIDE] ?? rows.find(({ text }) => text.length > MAX_MAP_SIDE);
  if (past) return failed(past.number, `a map may be at most ${MAX_MAP_SIDE} × ${MAX_MAP_SIDE} tiles`);
  // The odd row out is the wrong one, even if it is the first. Of two lengths that are as common, the longer is right.
  const lengths = rows.map(({ text }) => text.length);
  const count = (length: number): number => lengths.filter((other) => other === length).length;
  const [width = 0] = lengths.toSorted((a, b) => count(b) - count(a) || b - a);
  const odd = rows.find(({ text }) => text.length !== width);
  if (!odd) return undefined;
  const fault = odd.text.length < width ? "short" : "long";
  return failed(odd.number, `this row is too ${fault}: it has ${odd.text.length} tiles, and the others have ${width}`);
}

function unplayable(rows: readonly Line[], tiles: Tiles): Fault {
  const lineOf = (row: number): number => rows[row]?.number ?? 1;
  const [cutOff] = cutOffGround(tiles);
  if (cutOff) {
    return failed(
      lineOf(cutOff.row),
      `the ground in column ${cutOff.col + 1} cannot be reached: rock cuts it off from the rest`,
    );
  }
  if (clearings(withoutThickets(tiles)).length > 0) return undefined;
  return failed(lineOf(0), "there is no room for the objective, which needs 3 × 3 tiles without rock");
}

/** The tiles that rock parts from the largest stretch of ground. */
export function cutOffGround(tiles: Tiles): Tile[] {
  return regionsOf(withoutThickets(tiles))
    .sort((a, b) => b.length - a.length)
    .slice(1)
    .flat();
}

/** The stretches of ground that a hero can walk across. Each starts with its first tile in the file. */
function regionsOf(tiles: Tiles): Tile[][] {
  const seen = new Set<number>();
  const isNew = (tile: Tile): boolean => {
    const key = placeKey(0, tile.row, tile.col);
    return isWalkable(tiles, tile) && !seen.has(key) && Boolean(seen.add(key));
  };
  return floorTiles(tiles).flatMap((first) => {
    if (!isNew(first)) return [];
    const region = [first];
    for (const tile of region) region.push(...DIRECTIONS.map((dir) => neighbour(tile, dir)).filter(isNew));
    return [region];
  });
}
