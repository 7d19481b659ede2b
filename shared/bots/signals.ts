// How a bot of any mode and level heeds its team's signals. It first decides where it would go without them.

import { DOOR } from "../content/terrain.ts";
import { type Direction, distance, isWalkable, neighbour, type Place, type Tile, type Tiles } from "../rules/grid.ts";
import { findLeg } from "../rules/path.ts";
import type { UnitView } from "../rules/view.ts";
import { isAlive, type Signal } from "../rules/world.ts";
import { bestAround } from "./nearby.ts";

/** A signal is about the tiles within so many steps of it. */
const REACH_STEPS = 2;
/** Only the nearest few bots answer a call, so that one player cannot empty the map of a large team. */
const MOST_HELPERS = 4;

/** What a bot knows, and what it would do if nobody had signalled. */
export interface Situation {
  me: UnitView;
  tiles: Tiles;
  /** Its own team's. */
  signals: readonly Signal[];
  friends: readonly UnitView[];
  foes: readonly UnitView[];
  goal: Tile;
  /** Where else it could be of use, the best first. */
  otherGoals: readonly Tile[];
  /** How many steps it orders at a time. */
  stride: number;
  /** Whether it is free to go to a tile for a signal's sake. */
  mayGo(tile: Tile): boolean;
}

/** Where the bot goes next in place of its goal, or nothing if the signals change nothing. */
export function heed(situation: Situation): Tile | undefined {
  const { me, tiles, goal, otherGoals, foes, stride, mayGo } = situation;
  const dangers = signalsHere(situation, "danger");
  const claims = signalsHere(situation, "on-my-way");
  const isDangerous = (tile: Tile): boolean => isAbout(dangers, tile);
  if (isDangerous(me)) return wayOut(situation, isDangerous);

  const call = callFor(me, situation.signals, situation.friends);
  const isOpen = (tile: Tile): boolean => !isDangerous(tile) && !isAbout(claims, tile) && mayGo(tile);
  // A bot in a fight does not walk off because a friend is coming.
  const givesUpGoal = isDangerous(goal) || (isAbout(claims, goal) && !foes.some((foe) => isAbout([me], foe)));
  const chosen =
    (call?.room === me.room ? answer(situation, call) : undefined) ??
    (givesUpGoal ? otherGoals.find(isOpen) : undefined);
  const target = chosen ?? goal;
  if (dangers.length === 0) return chosen;
  const stepsTo = (tile: Tile): Tile[] => tilesAlong(me, findLeg(tiles, me, tile) ?? []);
  const steps = stepsTo(target);
  if (!steps.some(isDangerous)) return chosen;
  // It goes round the danger if it can, and otherwise waits at its edge.
  const detour = isDangerous(target) ? null : findLeg(tiles, me, target, isDangerous);
  const safeSteps = detour ? tilesAlong(me, detour) : steps.slice(0, steps.findIndex(isDangerous));
  // An order names only where a walk ends, and the walk itself may cut a corner.
  const stop = safeSteps.slice(0, stride).findLast((tile) => !stepsTo(tile).some(isDangerous)) ?? me;
  return mayGo(stop) ? stop : undefined;
}

/** The "here" or "help" that a bot answers, in any room: of those that no friend has taken on, the nearest. */
export function callFor(me: UnitView, signals: readonly Signal[], friends: readonly UnitView[]): Signal | undefined {
  const isCall = ({ signal }: Signal): boolean => signal === "here" || signal === "help";
  const isSettled = (call: Signal): boolean =>
    signals.some((later) => !isCall(later) && later.endsAt >= call.endsAt && stepsBetween(later, call) <= REACH_STEPS);
  const [call] = signals
    .filter((signal) => isCall(signal) && signal.id !== me.id && !isSettled(signal))
    .sort((a, b) => stepsBetween(me, a) - stepsBetween(me, b));
  const isNearer = (friend: UnitView, to: Place): boolean =>
    friend.bot && isAlive(friend) && (stepsBetween(friend, to) - stepsBetween(me, to) || friend.id - me.id) < 0;
  return call && friends.filter((friend) => isNearer(friend, call)).length < MOST_HELPERS ? call : undefined;
}

/** It goes to the place, and there does whatever there is to do. */
function answer({ me, tiles, goal, foes, mayGo }: Situation, call: Signal): Tile | undefined {
  const spot = bestAround(call, REACH_STEPS, (tile) => Number(isFloor(tiles, tile)));
  if (!isFloor(tiles, spot) || !mayGo(spot) || !findLeg(tiles, me, spot)) return undefined;
  if (!isAbout([call], me)) return spot;
  return isAbout([call], goal) ? goal : (foes.find((foe) => isAbout([call], foe)) ?? spot);
}

function wayOut({ me, tiles, goal, mayGo }: Situation, isDangerous: (tile: Tile) => boolean): Tile | undefined {
  const refuge = bestAround(me, REACH_STEPS + 2, (tile) => {
    const route = isFloor(tiles, tile) && !isDangerous(tile) && mayGo(tile) && findLeg(tiles, me, tile);
    return route ? -route.length - distance(tile, goal) / 100 : Number.NEGATIVE_INFINITY;
  });
  return isDangerous(refuge) ? undefined : refuge;
}

/** A bot that covers for a player who has dropped out takes no orders from itself. */
function signalsHere({ me, signals }: Situation, name: Signal["signal"]): Signal[] {
  return signals.filter(({ id, room, signal }) => signal === name && room === me.room && id !== me.id);
}

function isAbout(places: readonly Tile[], tile: Tile): boolean {
  return places.some((place) => distance(place, tile) <= REACH_STEPS);
}

/** A step onto a door would take the bot out of the room. */
function isFloor(tiles: Tiles, tile: Tile): boolean {
  return isWalkable(tiles, tile) && tiles[tile.row]?.[tile.col] !== DOOR;
}

/** Another room is further off than any tile of this one. */
function stepsBetween(a: Place, b: Place): number {
  return a.room === b.room ? distance(a, b) : Number.MAX_SAFE_INTEGER;
}

function tilesAlong(from: Tile, route: readonly Direction[]): Tile[] {
  let tile = from;
  return route.map((dir) => {
    tile = neighbour(tile, dir);
    return tile;
  });
}
