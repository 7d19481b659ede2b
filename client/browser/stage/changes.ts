import type { View } from "../../../shared/rules/view.ts";

/** Whether the stage would draw two successive views alike. A list that no diff touched is the very same list. */
export function looksAlike(before: View, view: View): boolean {
  const tables = ["units", "items", "shrines", "rooms"] as const;
  if (tables.some((table) => before[table] !== view[table])) return false;
  const falls = (tick: number): boolean => before.tick < tick && tick <= view.tick;
  return (
    !view.units.some(({ heldUntil, shieldedUntil }) => falls(heldUntil - 1) || falls(shieldedUntil)) &&
    !view.shrines.some(({ opensAt }) => falls(opensAt))
  );
}
