import type { View } from "../../../shared/rules/view.ts";

/** Whether the stage would draw two successive views alike. A diff keeps the identity of lists that it leaves alone. */
export function looksAlike(before: View, view: View): boolean {
  const tables = ["units", "items", "shrines", "rooms"] as const;
  if (tables.some((table) => before[table] !== view[table])) return false;
  const falls = (tick: number): boolean => before.tick < tick && tick <= view.tick;
  return (
    !view.units.some(({ heldUntil, shieldedUntil }) => falls(heldUntil - 1) || falls(shieldedUntil)) &&
    !view.shrines.some(({ opensAt }) => falls(opensAt))
  );
}
