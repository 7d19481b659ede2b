import type { Replay } from "../../../../shared/formats/replay.ts";
import { findById, isAlive } from "../../../../shared/rules/world.ts";
import { RUN_UP_SECONDS } from "../report/turning-points.ts";

/** Why a hero cannot simply be taken over at some tick. One that is only `down` will be back. */
export type Hindrance = "over" | "out" | "down";

export function hindranceAt(replay: Pick<Replay, "at">, tick: number, hero: number): Hindrance | null {
  const { match, units } = replay.at(tick).view;
  const unit = findById(units, hero);
  if (match.over) return "over";
  if (unit && isAlive(unit)) return null;
  return unit && match.rules.settings.respawn ? "down" : "out";
}

/** A few seconds before the hero fell or the match ended. It is undefined if the hero has not yet been on its feet. */
export function earlierStart(
  replay: Pick<Replay, "at" | "ticks" | "match">,
  tick: number,
  hero: number,
): number | undefined {
  const { ticks, match } = replay;
  const isFit = (when: number): boolean => !hindranceAt(replay, when, hero);
  // Going back is slow in a replay, so this looks only once a second.
  const stride = Math.ceil(match.tickRate);
  const candidates = ticks.filter((when, index) => when < tick && index % stride === 0);
  const last = candidates.findLastIndex(isFit);
  if (last < 0) return undefined;
  let first = last;
  while (first > 0 && last - first < RUN_UP_SECONDS && isFit(candidates[first - 1] ?? 0)) first--;
  return candidates[first];
}
