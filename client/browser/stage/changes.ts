import type { View } from "../../../shared/rules/view.ts";
import { PATCH_FADE_TICKS } from "./patches.ts";

/** Whether the stage would draw two successive views alike. A diff keeps the identity of lists that it leaves alone. */
export function looksAlike(before: View, view: View): boolean {
  const tables = ["units", "items", "shrines", "rooms", "casts", "patches", "marks"] as const;
  if (tables.some((table) => before[table] !== view[table])) return false;
  const falls = (tick: number): boolean => before.tick < tick && tick <= view.tick;
  return (
    view.casts.length + view.marks.length === 0 &&
    !view.patches.some(({ endsAt }) => endsAt - view.tick < PATCH_FADE_TICKS) &&
    !view.units.some(({ heldUntil, shieldedUntil, claimUntil }) =>
      [heldUntil - 1, shieldedUntil, claimUntil].some(falls),
    ) &&
    !view.shrines.some(({ opensAt }) => falls(opensAt))
  );
}
