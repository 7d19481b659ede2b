import { LEVELS } from "../../../../bots/levels.ts";
import { type Outlook, whim } from "../../../../bots/outlook.ts";
import { DIRECTIONS, distance, isWalkable, neighbour, placeKey, type Tile } from "../../../../rules/grid.ts";
import { isThicket } from "../../../../rules/thickets.ts";
import { turfAt, worthTo } from "./worth.ts";

/** In the units of a `Liking`. */
const TILE_WORTH = 2;
/** A later step counts for less, since somebody else may come first. */
const LATER = 0.85;
/** With nothing to gain nearby, a bot tries so many tiles of the map, and keeps to its choice for so long. */
const FAR = { tries: 6, ticks: 60 };

/** What its side gains on the others if a bot takes a tile. */
function gainOn({ me, view }: Outlook, { row, col }: Tile): number {
  const place = { room: me.room, row, col };
  const worth = worthTo(view, view.match.rules, me, place);
  const old = worth > 0 ? turfAt(view, place) : undefined;
  if (!old) return worth;
  if (old.team === me.team) return Math.max(0, worth - old.worth);
  // Among many sides, one rival's loss is a small gain.
  return worth + old.worth * (view.teams.length === 2 ? 1 : 0.3);
}

export function gainOnTiles(outlook: Outlook, tiles: readonly Tile[]): number {
  return TILE_WORTH * tiles.reduce((sum, tile) => sum + gainOn(outlook, tile), 0);
}

/** It tries every walk of a few steps, and sets out on the one that gains the most. */
export function roam(outlook: Outlook): Tile {
  const { me, view, tiles, foes } = outlook;
  const { foresight, stride } = LEVELS[me.botLevel];
  const gains = new Map<number, number>();
  const gainAt = (tile: Tile): number => {
    const key = placeKey(0, tile.row, tile.col);
    let gain = gains.get(key);
    if (gain === undefined) {
      const isLost = isThicket(view, { room: me.room, ...tile }) || foes.some((foe) => distance(foe, tile) === 0);
      gain = isLost ? 0 : gainOn(outlook, tile);
      gains.set(key, gain);
    }
    return gain;
  };
  const walk: Tile[] = [me];
  let best = { gain: 0, goal: me as Tile };
  const extend = (from: Tile, sofar: number): void => {
    if (sofar > best.gain) best = { gain: sofar, goal: walk[Math.min(stride, walk.length - 1)] as Tile };
    if (walk.length > foresight) return;
    for (const dir of DIRECTIONS) {
      const next = neighbour(from, dir);
      if (!isWalkable(tiles, next) || walk.some((tile) => distance(tile, next) === 0)) continue;
      walk.push(next);
      extend(next, sofar + gainAt(next) * LATER ** walk.length);
      walk.pop();
    }
  };
  extend(me, 0);
  return best.gain > 0 ? best.goal : farAfield(outlook);
}

function farAfield(outlook: Outlook): Tile {
  const { me, view, tiles } = outlook;
  const first = Math.floor(view.tick / FAR.ticks) * 2 * FAR.tries;
  const tries = Array.from({ length: FAR.tries }, (_, index) => ({
    row: Math.floor(whim(me, first + 2 * index) * tiles.length),
    col: Math.floor(whim(me, first + 2 * index + 1) * (tiles[0]?.length ?? 0)),
  }));
  const wanted = tries.filter((tile) => gainOn(outlook, tile) > 0 && distance(me, tile) > 0);
  return wanted.sort((a, b) => distance(me, a) - distance(me, b))[0] ?? me;
}
