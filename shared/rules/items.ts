import { isBetterWeapon } from "../content/weapons.ts";
import type { Place } from "./grid.ts";
import { startingWeaponOf, weaponNamed } from "./ruleset.ts";
import { crowdAt, type Tick } from "./tick.ts";
import { type Item, type ItemKind, isAlive, type Unit, type World } from "./world.ts";

export function placeItem(world: World, kind: ItemKind, name: string, { room, row, col }: Place): void {
  world.items.push({ id: world.nextItemId++, kind, name, room, row, col });
}

export function takeItem(tick: Tick, hero: Unit, item: Item): void {
  tick.world.items = tick.world.items.filter((other) => other !== item);
  tick.events.push({ type: "pickUp", unit: hero.id, kind: item.kind, name: item.name });
}

/** A hero takes a better weapon by standing on it, and leaves the found weapon that it held in its place. */
export function pickUpWeapons(tick: Tick): void {
  for (const item of tick.world.items) {
    if (item.kind !== "weapon") continue;
    const hero = crowdAt(tick, item).find(
      (unit) => unit.class && isAlive(unit) && isBetterWeapon(item.name, unit.weapon?.name),
    );
    if (!hero) continue;
    takeItem(tick, hero, item);
    dropWeapon(tick, hero);
    hero.weapon = weaponNamed(tick.world.rules, item.name) ?? hero.weapon;
  }
}

export function dropWeapon({ world }: Tick, hero: Unit): void {
  const found = hero.weapon && !world.rules.settings.onlyWeapon && weaponNamed(world.rules, hero.weapon.name);
  if (found) placeItem(world, "weapon", found.name, hero);
  hero.weapon = startingWeaponOf(world.rules);
}
