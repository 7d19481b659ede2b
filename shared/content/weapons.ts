export interface Weapon {
  name: string;
  damage: number;
  /** In steps: rows apart plus columns apart. */
  reach: number;
  cooldownTicks: number;
}

export const DAGGER: Readonly<Weapon> = { name: "Dagger", damage: 40, reach: 1, cooldownTicks: 10 };

/** The weapons that lie on maps, from the worst to the best. */
export const FOUND_WEAPONS: readonly Readonly<Weapon>[] = [
  { name: "Spear", damage: 60, reach: 2, cooldownTicks: 10 },
  { name: "Sword", damage: 100, reach: 1, cooldownTicks: 10 },
  { name: "Bow", damage: 60, reach: 4, cooldownTicks: 12 },
  { name: "Axe", damage: 180, reach: 1, cooldownTicks: 14 },
];

export function weaponNamed(name: string): Readonly<Weapon> | undefined {
  return FOUND_WEAPONS.find((weapon) => weapon.name === name);
}

/** A weapon that is never found on a map, such as the dagger, ranks below all that are. */
export function isBetterWeapon(found: string, held: string | undefined): boolean {
  const rank = (name: string | undefined): number => FOUND_WEAPONS.findIndex((weapon) => weapon.name === name);
  return rank(found) > rank(held);
}
