// The player on whom delay is measured: it plays its objective, and steps off a mark once it has had time to notice it.

import { FIGHTERS } from "./panel.ts";
import { marks } from "./script-parts.ts";

export const REACTION_MS = 350;
const PACE_MS = 600;

/** One hero's orders, and a count of the enemies' skills that marked it and of those that then hit it. */
export class Reflex {
  marked = 0;
  hit = 0;
  actedAtMs = 0;
  /** When it first saw each cast, and whether it stood on the marks then. */
  seen = new Map();

  constructor(id) {
    this.id = id;
  }

  /** Returns whether the view has a new mark. */
  see(view, events, nowMs) {
    const me = view.units.find(({ id }) => id === this.id);
    for (const { type, unit } of events) {
      if (type !== "skillLand" || !this.seen.get(unit)?.wasOnIt) continue;
      this.marked++;
      this.hit += events.some((one) => one.type === "skillHit" && one.attacker === unit && one.target === this.id);
    }
    const fresh = view.casts.filter(({ id, landsAt }) => this.seen.get(id)?.landsAt !== landsAt);
    for (const cast of fresh) {
      const isEnemys = view.units.find(({ id }) => id === cast.id)?.team !== me.team;
      const hurts = view.match.rules.skills[cast.skill].damage.base > 0;
      const wasOnIt = isEnemys && hurts && me.hp > 0 && me.shieldedUntil <= view.tick && marks(cast, me);
      this.seen.set(cast.id, { landsAt: cast.landsAt, atMs: nowMs, wasOnIt });
    }
    return fresh.length > 0;
  }

  /** It acts at once on a mark that it has just noticed, and otherwise as often as any script of the panel. */
  orders(view, nowMs) {
    const casts = view.casts.filter(({ id }) => nowMs >= this.seen.get(id).atMs + REACTION_MS);
    const isNew = casts.some(({ id }) => this.seen.get(id).atMs + REACTION_MS > this.actedAtMs);
    if (!isNew && nowMs < this.actedAtMs + PACE_MS) return [];
    this.actedAtMs = nowMs;
    return FIGHTERS.dodger(
      { ...view, casts },
      view.units.find(({ id }) => id === this.id),
    );
  }
}
