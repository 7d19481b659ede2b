export interface Weapon {
  name: string;
  damage: number;
  /** In steps: rows apart plus columns apart. */
  reach: number;
  cooldownTicks: number;
}

export const DAGGER: Readonly<Weapon> = { name: "Dagger", damage: 40, reach: 1, cooldownTicks: 10 };

/** The weapons that lie on maps, from the worst to the best. */
export const WEAPON_NAMES = ["Spear", "Sword", "Bow", "Axe"] as const;
export type WeaponName = (typeof WEAPON_NAMES)[number];

export const WEAPONS: Readonly<Record<WeaponName, Weapon>> = {
  Spear: { name: "Spear", damage: 60, reach: 2, cooldownTicks: 10 },
  Sword: { name: "Sword", damage: 100, reach: 1, cooldownTicks: 10 },
  Bow: { name: "Bow", damage: 60, reach: 4, cooldownTicks: 12 },
  Axe: { name: "Axe", damage: 180, reach: 1, cooldownTicks: 14 },
};

/** A weapon that is never found on a map, such as the dagger, ranks below all that are. */
export function isBetterWeapon(found: string, held: string | undefined): boolean {
  const names: readonly unknown[] = WEAPON_NAMES;
  return names.indexOf(found) > names.indexOf(held);
}
