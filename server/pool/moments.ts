// Makes the moment that a try starts from, out of a stored replay's frames or out of a view that a request carries.

import { textFault } from "../../shared/formats/names.ts";
import { type Cursor, readRecorded, unpackFrames } from "../../shared/formats/replay.ts";
import { checkShape } from "../../shared/formats/shape.ts";
import { REAL_END } from "../../shared/formats/stored/standings.ts";
import { restoreWorld } from "../../shared/formats/stored/world.ts";
import { checkedView, MAX_SHOWN_NAME } from "../../shared/formats/view.ts";
import { worldFrom } from "../../shared/match/world-from.ts";
import { standingsOf } from "../../shared/modes/standings.ts";
import { type CarriedMoment, type RealEnd, whyNotPlayable } from "../../shared/protocol/moment.ts";
import { hasClass } from "../../shared/rules/ruleset.ts";
import type { View } from "../../shared/rules/view.ts";
import { FIRST_WORLD_ID } from "../../shared/rules/world.ts";
import { Match } from "../session/match.ts";
import { type Moment, worldOf } from "../session/options/moment.ts";
import { Refusal } from "../session/refusal.ts";

/** A carried moment is played for so long here first, where a fault or a long tick harms no session. */
const TRIAL_TICKS = 50;

export interface RecordedMoment {
  frames: Uint8Array;
  tick: number;
  real: RealEnd;
}

export function momentInFrames({ frames, tick, real }: RecordedMoment): Moment {
  let cursor: Cursor | null = null;
  let first: number | undefined;
  for (const bytes of unpackFrames(frames)) {
    cursor = readRecorded(bytes, cursor);
    first ??= cursor.view.tick;
    if (cursor.view.tick === tick) return momentAt(cursor.view, real);
    if (cursor.view.tick > tick) break;
  }
  if (tick >= (first ?? 0) && tick < real.ticks)
    refuse(`from.tick: the part of that replay with tick ${tick} was lost`);
  refuse(
    `from.tick: that replay can be played on from tick ${first ?? 0} to tick ${real.ticks - 1}, and not from ${tick}`,
  );
}

export function carriedMoment({ view: given, real }: CarriedMoment): Moment {
  try {
    const view = checkedView(given, "from.view");
    const moment = momentAt(view, real === undefined ? null : checkedEnd(real, view));
    const match = new Match(worldOf(moment), 1);
    for (const unit of match.world.units) unit.bot = unit.class !== null;
    match.snapshot();
    for (let tick = 0; tick < TRIAL_TICKS; tick++) match.advance([]);
    standingsOf(match.view);
    return moment;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse(error instanceof RangeError ? error.message : "from.view: no match can go on from it");
  }
}

function checkedEnd(given: unknown, { match }: View): RealEnd {
  const schema = REAL_END.superRefine(({ standings }, context) => {
    const isSound = (hero: RealEnd["standings"][number]): boolean =>
      hasClass(match.rules, hero.class) && !textFault(hero.name, MAX_SHOWN_NAME);
    if (standings.length < FIRST_WORLD_ID && standings.every(isSound)) return;
    context.addIssue("its standings must be of heroes with the match's classes, and with readable names");
  });
  checkShape("from.real", schema, given);
  return schema.parse(given);
}

function momentAt(view: View, real: RealEnd | null): Moment {
  const why = whyNotPlayable(view);
  if (why) refuse(why);
  // It is checked now as it will be after a restart.
  return { world: restoreWorld(worldFrom(view, 0)), real, hero: null };
}

function refuse(message: string): never {
  throw new Refusal("bad-request", message);
}
