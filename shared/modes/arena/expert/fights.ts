import type { Outlook } from "../../../bots/outlook.ts";
import { HP_PER_WORTH, type Judgement, type Liking } from "../../../bots/skills.ts";
import type { Terrain } from "../../../content/terrain.ts";
import { distance } from "../../../rules/grid.ts";
import { groundAt } from "../../../rules/ground.ts";
import { classOf } from "../../../rules/ruleset.ts";
import { blowsOf } from "../duels.ts";
import { rivalOf } from "./rival.ts";

/** The chance that an enemy beside it steps in, if the battle would suit that enemy. */
const STEPS_IN = 0.5;
/** Below this share of its HP, a hero is in danger of falling. */
const LOW_SHARE = 0.3;
/** What damage counts for, if it may kill, if its victim is wanted, and if its victim is the one to beat. */
const MORTAL = 2.5;
const WANTED = 1.5;
const RIVAL = 4;
/** To be held is to be hit by a skill, now and then. */
const HOLD_DAMAGE = 250;
/** How many strikes fall in a round. An enemy has others to strike too. */
const STRIKES = { own: 0.7, theirs: 0.5 };

/** How an objective changes what an expert makes of a fight. */
export interface Temper {
  /** What a step toward its goal is worth. */
  haste?: number;
  /** What the damage that it deals counts for, against the damage that it takes. */
  boldness?: number;
  /** What it is worth to have an enemy within a strike, beside the damage. */
  strike?: number;
}

/** What the enemies around a tile are worth to a hero who stays on it for a round: the damage dealt, less that taken. */
export function fightsOf(outlook: Outlook, { isWanted }: Judgement, { boldness = 1, strike = 0 }: Temper): Liking {
  const { me, view, foes } = outlook;
  const { rules } = view.match;
  const rival = rivalOf(outlook);
  const fights = foes.map((foe) => {
    const isPrey = foe.hp < Math.min(LOW_SHARE * foe.maxHp, me.hp);
    const dealt = isPrey ? MORTAL : isWanted?.(foe) ? WANTED : boldness * (foe.team === rival ? RIVAL : 1);
    const taken = me.hp < Math.min(LOW_SHARE * me.maxHp, foe.hp) ? MORTAL : 1;
    const holds = foe.class && classOf(rules, foe.class).abilities.some((name) => rules.abilities[name].lasting?.holds);
    return { foe, dealt, taken, hold: holds ? HOLD_DAMAGE : 0, edges: new Map<Terrain | null, number>() };
  });
  return (tile) => {
    let damage = 0;
    let best = 0;
    for (const { foe, dealt, taken, hold, edges } of fights) {
      const steps = distance(foe, tile);
      if (steps <= me.reach) best = Math.max(best, STRIKES.own * me.weaponDamage * dealt + strike * HP_PER_WORTH);
      if (steps <= foe.reach) damage -= STRIKES.theirs * foe.weaponDamage * taken;
      if (steps > 1) continue;
      const ground = groundAt(view, { room: me.room, row: tile.row, col: tile.col });
      const edge =
        edges.get(ground) ?? dealt * blowsOf(me, foe, ground, rules) - taken * (blowsOf(foe, me, ground, rules) + hold);
      edges.set(ground, edge);
      damage += steps === 0 ? edge : Math.min(0, edge) * STEPS_IN;
    }
    return (damage + best) / HP_PER_WORTH;
  };
}
