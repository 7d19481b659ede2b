import { UNSEEN } from "../../content/terrain.ts";
import type { Tile } from "../../rules/grid.ts";
import { distance, neighbour } from "../../rules/grid.ts";
import { placeItem } from "../../rules/items.ts";
import { walkTo } from "../../rules/routes.ts";
import type { Item, World } from "../../rules/world.ts";
import { findById, isAlive, mapTilesOf, type Unit } from "../../rules/world.ts";
import { hasEscaped } from "./doors.ts";
import { repaint } from "./floor.ts";
import { addMonster } from "./monsters.ts";
import { isInSight, isLit } from "./sight.ts";
import { type Chamber, chamberOf, type DungeonTick, type DungeonWorld, heroesInside, reviseRoom } from "./state.ts";

/** Looking finds the traps within this many steps, where there is light. */
const LOOK_STEPS = 3;

/** Tells heroes of rooms that are new to them, and brings into the world whatever they now see for the first time. */
export function discover(tick: DungeonTick): void {
  const { world } = tick;
  for (const hero of heroesInside(world)) {
    const { visitors } = chamberOf(world, hero.room);
    if (visitors.includes(hero.id)) continue;
    visitors.push(hero.id);
    tick.events.push({ type: "enter", unit: hero.id, room: hero.room, first: true });
  }
  for (const room of world.dungeon.awake) {
    const chamber = chamberOf(world, room);
    revealTiles(world, chamber);
    revealItems(world, chamber, (item) => item.kind !== "trap" && isLit(world, item));
    revealLurkers(tick, chamber);
  }
}

export function look(tick: DungeonTick, hero: Unit): void {
  const { world } = tick;
  if (hasEscaped(hero)) return;
  const found = revealItems(
    world,
    chamberOf(world, hero.room),
    (item) => item.kind === "trap" && isAlive(hero) && distance(hero, item) <= LOOK_STEPS && isLit(world, item),
  );
  tick.events.push({ type: "look", unit: hero.id, room: hero.room, trapsFound: found.length });
}

function revealTiles(world: DungeonWorld, { id: room, ground }: Chamber): void {
  const known = mapTilesOf(world, { room, row: 0, col: 0 });
  if (!known.some((line) => line.includes(UNSEEN))) return;
  const tiles = repaint(known, (letter, { row, col }) =>
    letter === UNSEEN && isLit(world, { room, row, col }) ? (ground[row]?.[col] ?? letter) : letter,
  );
  if (tiles.every((line, row) => line === known[row])) return;
  reviseRoom(world, room, { tiles });
  reroute(world, room);
}

export function revealItems(
  world: DungeonWorld,
  chamber: Chamber,
  isFound: (item: Chamber["unseenItems"][number]) => boolean,
): Chamber["unseenItems"] {
  const found = chamber.unseenItems.filter(isFound);
  if (found.length === 0) return found;
  chamber.unseenItems = chamber.unseenItems.filter((item) => !found.includes(item));
  for (const item of found) {
    placeItem(world, item.kind, item.name, item);
    if (item.kind === "key") reviseRoom(world, chamber.id, { key: item.name });
  }
  reroute(world, chamber.id);
  return found;
}

export function knownTraps(world: World, room: number): Item[] {
  return world.items.filter((item) => item.kind === "trap" && item.room === room);
}

/** A route takes unseen tiles for floor, lest it give them away. So it is found again when more comes to light. */
function reroute(world: World, room: number): void {
  for (const unit of world.units) {
    if (unit.room !== room || unit.route.length <= 1) continue;
    walkTo(world, unit, unit.route.reduce<Tile>(neighbour, unit), knownTraps(world, room));
  }
}

function revealLurkers(tick: DungeonTick, chamber: Chamber): void {
  const seen = chamber.lurkers.filter((lurker) => isLit(tick.world, lurker));
  if (seen.length === 0) return;
  chamber.lurkers = chamber.lurkers.filter((lurker) => !seen.includes(lurker));
  for (const lurker of seen) addMonster(tick, lurker);
}

/** A monster may burn, and die of it, where nobody sees. */
export function hushUnseenEvents(tick: DungeonTick): void {
  const { world } = tick;
  tick.events = tick.events.filter((event) => {
    if (event.type !== "pulse" && event.type !== "death") return true;
    const victim = findById(world.units, event.type === "pulse" ? event.target : event.unit);
    return victim !== undefined && isInSight(world, victim);
  });
}
