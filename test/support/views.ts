import { expect } from "vitest";
import { SPECTATORS, sideOf, sideView } from "../../shared/rules/sightings.ts";

/** What the player of a hero may know of a whole view. Without a hero, it is what the spectators may. */
export function seenBy(whole, hero = null) {
  const unit = whole.units.find(({ id }) => id === hero);
  return sideView(whole, unit ? sideOf(unit) : SPECTATORS);
}

/**
 * Holds each view against the true one, which is asked for by the view's tick and index. `toStrictEqual` alone takes
 * many seconds over a whole match. Views share whatever has not changed since the tick before, so a part that was
 * found equal is not compared again: call this after the last tick, when nothing can change any more.
 */
export function expectTrueViews(views, truthAt) {
  const equals = new WeakMap();
  const isObject = (value) => typeof value === "object" && value !== null;
  const isSame = (a, b) => {
    if (!isObject(a) || !isObject(b)) return Object.is(a, b);
    if (equals.get(a) === b) return true;
    const keys = Object.keys(a);
    const hasSameShape = Array.isArray(a) === Array.isArray(b) && keys.length === Object.keys(b).length;
    if (!hasSameShape || !keys.every((key) => key in b && isSame(a[key], b[key]))) return false;
    equals.set(a, b);
    return true;
  };
  for (const [index, view] of [...views].entries()) {
    const truth = truthAt(view.tick, index);
    if (!isSame(view, truth)) expect(view).toStrictEqual(truth);
  }
}
