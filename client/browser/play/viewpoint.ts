import { hasEscaped } from "../../../shared/rules/doors.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../shared/rules/world.ts";
import { presentationOf } from "../presentation.ts";
import type { Framing } from "../stage/camera.ts";

/** Which hero the screen is about, and how the camera frames it. */
export interface Viewpoint {
  me: UnitView | undefined;
  /** A spectator may follow any hero, and so may a player who is out of the match. */
  mayFollow: boolean;
  /** The hero that is followed, or else your own. */
  chosen: UnitView | undefined;
  /** The hero whose room is shown. It is `chosen`, but an explored map falls back on any hero in it. */
  focus: UnitView | undefined;
  framing: Framing;
}

export function viewpointOf(view: View, you: number | null, followed: number | null): Viewpoint {
  const inside = view.units.filter((unit) => unit.class && !hasEscaped(unit));
  const me = you === null ? undefined : findById(view.units, you);
  const mayFollow = !me || hasEscaped(me) || (!isAlive(me) && !view.match.rules.settings.respawn);
  const chosen = inside.find(({ id }) => mayFollow && id === followed) ?? inside.find(({ id }) => id === you);
  if (presentationOf(view.match).explored) {
    return { me, mayFollow, chosen, focus: chosen ?? inside.find(isAlive) ?? inside[0], framing: "room" };
  }
  return { me, mayFollow, chosen, focus: chosen, framing: !chosen ? "whole" : chosen === me ? "playable" : "near" };
}
