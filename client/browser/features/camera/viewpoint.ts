import { hasEscaped } from "../../../../shared/modes/dungeon/doors.ts";
import type { Place } from "../../../../shared/rules/grid.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import { PRESENTATIONS } from "../../modes/presentation.ts";
import type { Framing } from "../../stage/camera.ts";

/** What a viewer has asked to see: a hero by its id, the action, or the whole map. Null is your hero, or else the action. */
export type Following = number | "action" | "whole" | null;

/** Which hero the screen is about, and how the camera frames it. */
export interface Viewpoint {
  me: UnitView | undefined;
  /** A spectator may follow any hero, and so may a player who is out of the match. */
  mayFollow: boolean;
  /** The hero that is followed, or else your own. */
  chosen: UnitView | undefined;
  /** Whether the camera goes to the action by itself. */
  directed: boolean;
  framing: Framing;
}

export function viewpointOf(view: View, you: number | null, following: Following): Viewpoint {
  const inside = heroesInside(view);
  const me = you === null ? undefined : findById(view.units, you);
  const mayFollow = !me || hasEscaped(me) || (!isAlive(me) && !view.match.rules.settings.respawn);
  const asked = mayFollow ? following : null;
  const chosen =
    typeof asked === "string"
      ? undefined
      : (inside.find(({ id }) => id === asked) ?? inside.find(({ id }) => id === you));
  if (PRESENTATIONS[view.match.mode].explored) return { me, mayFollow, chosen, directed: !chosen, framing: "room" };
  if (asked === "whole") return { me, mayFollow, chosen, directed: false, framing: "whole" };
  // A fallen hero who can still cast needs to see the fight, and not its own grave.
  const isHaunting = !!me && chosen === me && !isAlive(me) && !!view.match.rules.settings.fallenSkill;
  return {
    me,
    mayFollow,
    chosen,
    directed: !chosen || isHaunting,
    framing: chosen && chosen === me ? "playable" : "near",
  };
}

/** The hero whose room is shown. An explored map falls back on one who is where the action is. */
export function focusOf(view: View, chosen: UnitView | undefined, action: Place | null): UnitView | undefined {
  if (chosen || !PRESENTATIONS[view.match.mode].explored) return chosen;
  const inside = heroesInside(view);
  const there = inside.filter(({ room }) => room === action?.room);
  return there.find(isAlive) ?? there[0] ?? inside[0];
}

function heroesInside({ units }: View): UnitView[] {
  return units.filter((unit) => unit.class && !hasEscaped(unit));
}
