import { LEVELS } from "../../bots/levels.ts";
import type { Outlook } from "../../bots/outlook.ts";
import { seek } from "../../bots/plans.ts";
import { heed } from "../../bots/signals.ts";
import { distance, type Tile } from "../../rules/grid.ts";
import { findById } from "../../rules/world.ts";
import { objectiveOf } from "./objectives/all.ts";

/** Where its team's signals send a bot in place of its goal, if they do. */
export function heedSignals(outlook: Outlook, goal: Tile): Tile | undefined {
  const { me, view, tiles, signals, foes, ownRows } = outlook;
  if (signals.length === 0) return undefined;
  const objective = objectiveOf(view.match);
  const goals = objective?.goals(view) ?? [];
  return heed({
    me,
    tiles,
    signals,
    friends: view.units.flatMap((unit) => (unit.team === me.team ? (findById(ownRows, unit.id) ?? unit) : [])),
    foes,
    goal,
    otherGoals: [...goals.toSorted((a, b) => distance(me, a) - distance(me, b)), seek(outlook) ?? me],
    stride: LEVELS[me.botLevel].stride,
    mayGo: (tile) => objective?.mayHeed?.(outlook, tile) ?? true,
  });
}
