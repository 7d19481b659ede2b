// What the enemies around a tile are worth to an expert who stands on it: the damage dealt, less that taken.

import type { Outlook } from "../../../bots/outlook.ts";
import { HP_PER_WORTH, type Judgement } from "../../../bots/skills.ts";
import type { Terrain } from "../../../content/terrain.ts";
import { distance, type Tile } from "../../../rules/grid.ts";
import { groundAt } from "../../../rules/ground.ts";
import { classOf } from "../../../rules/ruleset.ts";
import type { UnitView } from "../../../rules/view.ts";
import { blowsOf } from "../duels.ts";
import { rivalOf } from "./rival.ts";

/** How much of a battle counts, with an enemy on the tile or beside it. An enemy leaves one that the expert would win. */
const BATTLE = { lost: 1.2, won: 0.49, besideLost: 0.25, besideWon: 0.12 };
/** Below this share of its HP, a hero is in danger of falling. */
const LOW = { own: 0.28, theirs: 0.19 };
/** What damage counts for: if it may kill an enemy, if it may kill the expert, if its victim is wanted, or the one to beat. */
const COUNTS = { killing: 2.8, dying: 3.3, wanted: 2, rival: 4 };
/** To be held is to be hit by a skill, now and then. */
const HOLD_DAMAGE = 110;
/** How much of a strike counts: in reach with a ready weapon, with one that is cooling, and a step out of reach. */
const OWN_STRIKE = { ready: 0.56, cooling: 0.41, near: 0.15 };
const THEIR_STRIKE = { ready: 0.76, cooling: 0.24, near: 0.17 };
/** The damage that a step is worth: toward an enemy who may fall, and away from one when the expert may. */
const STEP = { chase: 19, flee: 44 };

/** How an objective changes what an expert makes of a fight. */
export interface Temper {
  /** What a step toward its goal is worth. */
  haste: number;
  /** What the damage that it deals counts for. */
  boldness: number;
  /** What the damage that it takes counts for. */
  caution: number;
  /** The least worth for which it casts. */
  patience: number;
  /** What it is worth to have an enemy within a strike, beside the damage. */
  strike?: number;
  /** What it costs to be within an enemy's strike, beside the damage. */
  struckBy?(foe: UnitView): number;
}

/** The worth of a tile for the step that starts at a tick. Weapons cool, so that changes from step to step. */
export type Fights = (tile: Tile, tick: number) => number;

export function fightsOf(outlook: Outlook, { isWanted }: Judgement, temper: Temper): Fights {
  const { me, view, foes, settings } = outlook;
  const { rules } = view.match;
  const rival = rivalOf(outlook);
  const fights = foes.map((foe) => {
    const isPrey = foe.hp < Math.min(LOW.theirs * foe.maxHp, me.hp);
    const isDeadly = me.hp < Math.min(LOW.own * me.maxHp, foe.hp);
    const usual = isWanted?.(foe) ? COUNTS.wanted : temper.boldness * (foe.team === rival ? COUNTS.rival : 1);
    const dealt = isPrey ? Math.max(COUNTS.killing, usual) : usual;
    const taken = temper.caution * (isDeadly ? COUNTS.dying : 1);
    const holds = foe.class && classOf(rules, foe.class).abilities.some((name) => rules.abilities[name].lasting?.holds);
    const edges = new Map<Terrain | null, number>();
    return {
      foe,
      ownStrike: me.weaponDamage * dealt + (temper.strike ?? 0) * HP_PER_WORTH,
      theirStrike: foe.weaponDamage * taken + (temper.struckBy?.(foe) ?? 0) * HP_PER_WORTH,
      perStep: isPrey ? -STEP.chase : isDeadly ? STEP.flee : 0,
      edgeOn({ row, col }: Tile): number {
        const ground = groundAt(view, { room: me.room, row, col });
        const edge =
          edges.get(ground) ??
          dealt * blowsOf(me, foe, ground, rules) -
            taken * (blowsOf(foe, me, ground, rules) + (holds ? HOLD_DAMAGE : 0));
        edges.set(ground, edge);
        return edge;
      },
    };
  });
  return (tile, tick) => {
    const shareOf = (shares: typeof OWN_STRIKE, { reach, strikeAt }: UnitView, steps: number): number =>
      steps > reach + 1
        ? 0
        : (strikeAt < tick + settings.stepTicks ? shares.ready : shares.cooling) * (steps > reach ? shares.near : 1);
    let damage = 0;
    let best = 0;
    for (const { foe, ownStrike, theirStrike, perStep, edgeOn } of fights) {
      const steps = distance(foe, tile);
      best = Math.max(best, ownStrike * shareOf(OWN_STRIKE, me, steps));
      damage += perStep * steps - theirStrike * shareOf(THEIR_STRIKE, foe, steps);
      if (steps > 1) continue;
      const edge = edgeOn(tile);
      if (steps === 0) damage += edge * (edge > 0 ? BATTLE.won : BATTLE.lost);
      else damage += edge * (edge > 0 ? BATTLE.besideWon : BATTLE.besideLost);
    }
    return (damage + best) / HP_PER_WORTH;
  };
}
