import { LEVELS } from "../../../../bots/levels.ts";
import { isHome, type Outlook, whim } from "../../../../bots/outlook.ts";
import { DIRECTIONS, distance, isWalkable, neighbour, placeKey, type Tile } from "../../../../rules/grid.ts";
import { isThicket } from "../../../../rules/thicket-map.ts";
import { rivalOf } from "../../expert/rival.ts";
import { turfAt, worthTo } from "./worth.ts";

export const TEMPER = { haste: 7, boldness: 0.68, caution: 1.1, patience: 3.4 };
/** In the units of a `Liking`. */
const TILE_WORTH = 2;
/** Among many sides, what another's loss is worth: little, unless it is the one to beat. */
const LOSS = { ofRival: 1.5, ofOthers: 0.3 };
/** How much an expert shuns tiles near enemies. It minds all of them if there are only so many heroes. */
const DANGER = 4.2;
const FEW_HEROES = 16;
/** To an expert home ground is worth more than it pays, since its skills take more tiles from there. */
const HOME_PULL = 1.25;
/** A later step counts for less, since somebody else may come first. */
const LATER = { usual: 0.85, expert: 0.55 };
/** With nothing to gain nearby, a bot tries so many tiles of the map, and keeps to its choice for so long. */
const FAR = { tries: 6, ticks: 60 };

/** What its side gains on the others if a bot takes a tile. */
function gainOn(outlook: Outlook, tile: Tile, rival: number | undefined): number {
  const gain = plainGainOn(outlook, tile, rival);
  if (gain === 0 || outlook.me.botLevel !== "expert") return gain;
  // A tile near an enemy will soon be lost again.
  const { me, fighters, foes } = outlook;
  let danger = 1;
  for (const foe of fighters.length <= FEW_HEROES ? fighters : foes)
    if (foe.team !== me.team) danger += DANGER / (2 + distance(foe, tile));
  return (gain * 2) / danger;
}

function plainGainOn({ me, view }: Outlook, { row, col }: Tile, rival: number | undefined): number {
  const place = { room: me.room, row, col };
  const worth = worthTo(view, view.match.rules, me, place);
  const old = worth > 0 ? turfAt(view, place) : undefined;
  if (!old) return worth;
  if (old.team === me.team) return Math.max(0, worth - old.worth);
  return worth + old.worth * (view.teams.length === 2 ? 1 : old.team === rival ? LOSS.ofRival : LOSS.ofOthers);
}

export function gainOnTiles(outlook: Outlook, tiles: readonly Tile[]): number {
  const rival = rivalOf(outlook);
  return TILE_WORTH * tiles.reduce((sum, tile) => sum + gainOn(outlook, tile, rival), 0);
}

/** It tries every walk of a few steps, and sets out on the one that gains the most. */
export function roam(outlook: Outlook): Tile {
  const { me, view, tiles, foes } = outlook;
  const { foresight, stride } = LEVELS[me.botLevel];
  const rival = rivalOf(outlook);
  const gains = new Map<number, number>();
  const gainAt = (tile: Tile): number => {
    const key = placeKey(0, tile.row, tile.col);
    let gain = gains.get(key);
    if (gain === undefined) {
      const isLost = isThicket(view, { room: me.room, ...tile }) || foes.some((foe) => distance(foe, tile) === 0);
      gain = isLost ? 0 : gainOn(outlook, tile, rival);
      if (me.botLevel === "expert" && isHome(outlook, tile)) gain *= HOME_PULL;
      gains.set(key, gain);
    }
    return gain;
  };
  const later = me.botLevel === "expert" ? LATER.expert : LATER.usual;
  const walk: Tile[] = [me];
  let best = { gain: 0, goal: me as Tile };
  const extend = (from: Tile, sofar: number): void => {
    if (sofar > best.gain) best = { gain: sofar, goal: walk[Math.min(stride, walk.length - 1)] as Tile };
    if (walk.length > foresight) return;
    for (const dir of DIRECTIONS) {
      const next = neighbour(from, dir);
      if (!isWalkable(tiles, next) || walk.some((tile) => distance(tile, next) === 0)) continue;
      walk.push(next);
      extend(next, sofar + gainAt(next) * later ** walk.length);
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
  const wanted = tries.filter((tile) => plainGainOn(outlook, tile, undefined) > 0 && distance(me, tile) > 0);
  return wanted.sort((a, b) => distance(me, a) - distance(me, b))[0] ?? me;
}
