import { resolveFights } from "../rules/battle.ts";
import { applyCommand, type Command } from "../rules/commands.ts";
import { respawnHeroes, settleDeaths } from "../rules/deaths.ts";
import { applyLastingEffects, healUnits } from "../rules/effects.ts";
import type { GameEvent } from "../rules/events.ts";
import { breakRock, burnUnits, restoreGround } from "../rules/ground-changes.ts";
import { steerMonsters } from "../rules/monsters.ts";
import { moveUnits } from "../rules/movement.ts";
import { raiseLevels } from "../rules/progression.ts";
import { endSignalsAndEmotes } from "../rules/signals.ts";
import { landSkills } from "../rules/skills.ts";
import { hideHeroes } from "../rules/thickets.ts";
import { type OnPay, openTick, type Tick } from "../rules/tick.ts";
import type { World } from "../rules/world.ts";
import { REFEREES } from "./referees.ts";

/** Advances the world by one tick, in place, and returns what happened. A match that is over stays as it is. */
export function step(world: World, commands: readonly Command[] = [], onPay?: OnPay): GameEvent[] {
  if (world.over) return [];
  const tick = beginTick(world, commands, onPay);
  moveUnits(tick);
  restoreGround(tick);
  landSkills(tick);
  burnUnits(tick);
  applyLastingEffects(tick);
  tick.mode.beforeFights?.(tick);
  resolveFights(tick);
  tick.mode.trigger?.(tick);
  settleDeaths(tick);
  raiseLevels(tick);
  healUnits(tick);
  respawnHeroes(tick);
  tick.mode.score(tick);
  breakRock(tick);
  if (world.tick === world.endsAt) world.over = true;
  hideHeroes(tick);
  endSignalsAndEmotes(tick);
  return tick.events;
}

function beginTick(world: World, commands: readonly Command[], onPay: OnPay | undefined): Tick {
  world.tick++;
  const tick = openTick(world, REFEREES[world.mode], onPay);
  for (const command of commands) applyCommand(tick, command);
  tick.mode.steer?.(tick);
  steerMonsters(tick);
  return tick;
}
