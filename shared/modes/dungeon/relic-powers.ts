import { atLevel } from "../../content/heroes.ts";
import { groundAt } from "../../rules/ground.ts";
import { displace } from "../../rules/movement.ts";
import { hurtByRelic, POWERS, type Powers, skillHits } from "../../rules/relic-powers.ts";
import { isAlive } from "../../rules/world.ts";
import { dropMark } from "./blasts.ts";
import { type DungeonTick, monstersInSight } from "./state.ts";
import { healFriends } from "./wear.ts";

/** The powers of every mode, and those that speak of monsters or of rooms. */
export const DUNGEON_POWERS: Powers<DungeonTick> = {
  ...POWERS,

  stunTicks(use, ticks) {
    const until = use.tick.now + 1 + ticks;
    for (const { target } of skillHits(use)) {
      if (!isAlive(target)) continue;
      for (const wait of ["heldUntil", "strikeAt", "skillAt"] as const) target[wait] = Math.max(target[wait], until);
      dropMark(use.tick.world, target.id);
    }
  },

  gathers(use) {
    for (const { target } of skillHits(use)) displace(use.tick, target, use.hero, use.hero.id);
  },

  blesses(use, share) {
    if (skillHits(use).length > 0) healFriends(use.tick, use.hero, share, { includesSelf: true });
  },

  burns(use, damage) {
    const { tick, hero, relic } = use;
    if (tick.now % tick.world.rules.settings.roundTicks !== 0) return;
    for (const monster of monstersInSight(tick.world, hero.room)) {
      if (groundAt(tick.world, monster) === relic.skill?.leaves?.terrain)
        hurtByRelic(use, monster, atLevel(damage, hero.level));
    }
  },
};
