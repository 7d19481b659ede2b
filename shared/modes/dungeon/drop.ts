import { centreOf, distance, floorTiles, type Tile } from "../../rules/grid.ts";
import { placeItem } from "../../rules/items.ts";
import { findRoute } from "../../rules/path.ts";
import { weaponNamed } from "../../rules/ruleset.ts";
import type { Tick } from "../../rules/tick.ts";
import { isAlive, tilesOf, type Unit, type World } from "../../rules/world.ts";
import { knownTraps } from "./discovery.ts";
import { hasEscaped } from "./doors.ts";
import { POTION, TORCH } from "./finds.ts";
import type { DroppedKind } from "./items.ts";

const MOST_STEPS = 2;

/** Puts down a found weapon, one potion or the torch. The weapon that a hero began with cannot be dropped. */
export function drop({ world, events }: Tick, hero: Unit, kind: DroppedKind): void {
  if (!isAlive(hero) || hasEscaped(hero)) return;
  const name = carried(world, hero, kind);
  const tile = name && spotBeside(world, hero);
  if (!name || !tile) return;
  if (kind === "weapon") hero.weapon = world.rules.settings.startingWeapon;
  if (kind === "potion") hero.potions--;
  if (kind === "torch") hero.torch = false;
  placeItem(world, kind, name, { room: hero.room, ...tile });
  events.push({ type: "drop", unit: hero.id, kind, name });
}

function carried({ rules }: World, { weapon, potions, torch }: Unit, kind: DroppedKind): string | undefined {
  if (kind === "weapon")
    return weapon && !rules.settings.onlyWeapon ? weaponNamed(rules, weapon.name)?.name : undefined;
  if (kind === "potion") return potions > 0 ? POTION.name : undefined;
  return torch ? TORCH.name : undefined;
}

/** Whoever steps on an item takes it. So it goes near the hero, but toward a corner, off the ways between the doors. */
function spotBeside(world: World, hero: Unit): Tile | undefined {
  const tiles = tilesOf(world, hero);
  const centre = centreOf(tiles);
  const traps = knownTraps(world, hero.room);
  const isTrap = (tile: Tile): boolean => traps.some((trap) => distance(trap, tile) === 0);
  const seclusion = ({ row, col }: Tile): number => (1 + Math.abs(row - centre.row)) * (1 + Math.abs(col - centre.col));
  return floorTiles(tiles)
    .filter((tile) => distance(hero, tile) > 0 && distance(hero, tile) <= MOST_STEPS)
    .filter((tile) => !isTrap(tile) && findRoute(tiles, hero, tile, isTrap))
    .sort((a, b) => seclusion(b) - seclusion(a))[0];
}
