import { dodge } from "../../bots/dodging.ts";
import { driveBots, type Playbook, strikeTargets, walk } from "../../bots/drive.ts";
import { LEVELS } from "../../bots/levels.ts";
import { nearest } from "../../bots/nearby.ts";
import { isDue, type Outlook, whim } from "../../bots/outlook.ts";
import { DUELLIST_PLANS, goalOf, hunt, type Plan, seek, standAndFight } from "../../bots/plans.ts";
import { cast, type Judgement } from "../../bots/skills.ts";
import { flushOut, takeCover } from "../../bots/thickets.ts";
import { isBetterWeapon } from "../../content/weapons.ts";
import type { Command } from "../../rules/commands.ts";
import { distance, neighbour, type Tile } from "../../rules/grid.ts";
import type { Order } from "../../rules/orders.ts";
import { findLeg } from "../../rules/path.ts";
import { weaponNamed } from "../../rules/ruleset.ts";
import type { UnitView, View } from "../../rules/view.ts";
import { type Item, isAlive } from "../../rules/world.ts";
import { heedSignals } from "./bot-signals.ts";
import { sizeUp } from "./duels.ts";
import { expertOrders, expertStrike, isAlert, isOnBeat } from "./expert/orders.ts";
import { prizedOf } from "./expert/relics.ts";
import { rivalOf } from "./expert/rival.ts";
import { objectiveOf } from "./objectives/all.ts";
import { homeLiking } from "./tile-worth.ts";

/** Below this share of its HP an enemy is worth leaving the objective for. */
const DYING_SHARE = 0.12;
/** An expert goes furthest for a weapon that reaches further, whatever its style, and does not give up a Bow. */
const EXPERT_LOOT = { most: 13, perReach: 2.6 };

const FEW_ITEMS = 24;
const HAUNTED = 8;

const URGENT_PLANS: readonly Plan[] = [playObjective];
const HERO_PLANS: readonly Plan[] = [finishOff, takeCover, flushOut, loot, playObjective, standAndFight, hunt, seek];
const EXPERT_PLANS: readonly Plan[] = [finishOff, loot, playObjective, standAndFight, hunt, seek];

const PLAYBOOK: Playbook = { strideOf: (bot) => LEVELS[bot.botLevel].stride, isAlert, judge: sizeUp, ordersOf };

export function arenaBotCommands(view: View): Command[] {
  return driveBots(view, PLAYBOOK);
}

function ordersOf(outlook: Outlook): Order[] {
  const { me } = outlook;
  if (!isAlive(me)) return haunt(outlook);
  if (me.botLevel === "expert" && !isOnBeat(outlook)) return expertStrike(outlook, me);
  const judgement = judgementOf(outlook);
  const goal = goalOf(outlook, plansOf(outlook));
  // An expert's own footwork would weigh a signal against the objective, and often stay.
  const heeded = heedSignals(outlook, goal);
  const deeds = me.botLevel === "expert" && !heeded ? expertOrders : plainOrders;
  return [...takeRelic(outlook), ...deeds(outlook, heeded ?? goal, judgement)];
}

function plainOrders(outlook: Outlook, goal: Tile, judgement: Judgement): Order[] {
  const level = LEVELS[outlook.me.botLevel];
  return [...plainWalk(outlook, goal, judgement), ...cast(outlook, level, judgement), ...strike(outlook, judgement)];
}

function plansOf(outlook: Outlook): readonly Plan[] {
  const { me, view } = outlook;
  if (!me.class) return DUELLIST_PLANS;
  if (objectiveOf(view.match)?.isUrgent?.(outlook)) return URGENT_PLANS;
  return me.botLevel === "expert" ? EXPERT_PLANS : HERO_PLANS;
}

function judgementOf(outlook: Outlook): Judgement {
  const { view } = outlook;
  const { liking, aimWorth, isWanted } = objectiveOf(view.match) ?? {};
  const [home, own] = [homeLiking(outlook), liking?.(outlook)];
  return {
    liking: own ? (tile) => own(tile) + home(tile) : home,
    tilesWorth: aimWorth && ((tiles) => aimWorth(outlook, tiles)),
    isWanted: isWanted && ((foe) => isWanted(view, foe)),
  };
}

function plainWalk(outlook: Outlook, goal: Tile, { liking }: Judgement): Order[] {
  const { me, tiles } = outlook;
  const level = LEVELS[me.botLevel];
  const stop = (findLeg(tiles, me, goal) ?? []).slice(0, level.stride).reduce<Tile>(neighbour, me);
  return walk(outlook, dodge(outlook, level, stop, liking));
}

function strike(outlook: Outlook, { isWanted }: Judgement): Order[] {
  const { me, view } = outlook;
  const level = LEVELS[me.botLevel];
  const targets = whim(me, view.tick) < level.eagerness ? strikeTargets(outlook) : [];
  const cost = (foe: UnitView): number => (isWanted?.(foe) ? 0 : foe.hp);
  const target = level.choosy ? targets.toSorted((a, b) => cost(a) - cost(b))[0] : targets[0];
  return target ? [{ type: "strike", target: target.id }] : [];
}

/** By lot, so that a player meets many different heroes. But an expert takes the best. */
function takeRelic({ me, view }: Outlook): Order[] {
  const prized = me.botLevel === "expert" ? prizedOf(me.offer) : undefined;
  const relic = prized ?? me.offer[Math.floor(whim(me, view.tick) * me.offer.length)];
  return relic ? [{ type: "takeRelic", relic }] : [];
}

/** A fallen bot casts at the healthiest of a few enemies that it draws, so that it does not pay to sit a round out. */
function haunt(outlook: Outlook): Order[] {
  const { me, view, fighters } = outlook;
  if (!isDue(view, me.skillAt) || whim(me, view.tick) >= LEVELS[me.botLevel].eagerness) return [];
  const rival = rivalOf(outlook);
  const first = Math.floor(whim(me, -view.tick) * fighters.length);
  const drawn = [...fighters.slice(first, first + HAUNTED), ...fighters.slice(0, Math.min(first, HAUNTED))];
  const worth = ({ team, hp, maxHp }: UnitView): number => Number(team === rival) + hp / maxHp;
  const [foe] = drawn.filter(({ team, hidden }) => team !== me.team && !hidden).sort((a, b) => worth(b) - worth(a));
  return foe ? [{ type: "skill", row: foe.row, col: foe.col }] : [];
}

function finishOff(outlook: Outlook): Tile | undefined {
  const { me, foes, style } = outlook;
  return foes.find(
    (foe) => foe.hp < DYING_SHARE * foe.maxHp && foe.hp < me.hp && isWithinWalk(outlook, foe, style.huntSteps),
  );
}

function loot(outlook: Outlook): Tile | undefined {
  const { me, view, items, style } = outlook;
  const steps = me.botLevel === "expert" ? EXPERT_LOOT.most : style.lootSteps;
  const stepsFor = (item: Item): number => {
    if (me.botLevel !== "expert") return steps;
    const gain = (weaponNamed(view.match.rules, item.name)?.reach ?? 0) - me.reach;
    return gain < -1 ? 0 : Math.min(steps, EXPERT_LOOT.perReach * (1 + gain));
  };
  const isWanted = (item: Item): boolean =>
    item.kind === "weapon" && isBetterWeapon(item.name, me.weapon) && isWithinWalk(outlook, item, stepsFor(item));
  // Going through a few items is quicker than looking at every tile nearby.
  if (view.items.length > FEW_ITEMS) return nearest(items, me, { steps: style.lootSteps, count: 1 }, isWanted)[0];
  const near = view.items.filter((item) => distance(me, item) <= steps);
  return near.sort((a, b) => distance(me, a) - distance(me, b)).find(isWanted);
}

/** A bot has no memory. Were it to set out round rock, it would lose sight of its goal, turn back, and see it again. */
function isWithinWalk({ me, tiles }: Outlook, goal: Tile, steps: number): boolean {
  return distance(me, goal) <= steps && (findLeg(tiles, me, goal)?.length ?? Number.POSITIVE_INFINITY) <= steps;
}

function playObjective(outlook: Outlook): Tile | undefined {
  const { me, view } = outlook;
  const objective = objectiveOf(view.match);
  if (objective?.plan) return objective.plan(outlook);
  return objective?.goals(view).toSorted((a, b) => distance(me, a) - distance(me, b))[0];
}
