import type { Playbook } from "../../bots/drive.ts";
import { driveBots, strikeTargets, walk } from "../../bots/drive.ts";
import { LEVELS } from "../../bots/levels.ts";
import { nearest } from "../../bots/nearby.ts";
import type { Outlook } from "../../bots/outlook.ts";
import { whim } from "../../bots/outlook.ts";
import type { Plan } from "../../bots/plans.ts";
import { DUELLIST_PLANS, goalOf, hunt, seek, standAndFight } from "../../bots/plans.ts";
import { cast, dodge, type Liking } from "../../bots/skills.ts";
import { flushOut, takeCover } from "../../bots/thickets.ts";
import type { Terrain } from "../../content/terrain.ts";
import { isBetterWeapon } from "../../content/weapons.ts";
import type { Fighter } from "../../rules/abilities.ts";
import { attackOf, totalDamage } from "../../rules/abilities.ts";
import type { Command } from "../../rules/commands.ts";
import type { Forecast } from "../../rules/forecast.ts";
import type { Tile } from "../../rules/grid.ts";
import { distance, neighbour } from "../../rules/grid.ts";
import type { Order } from "../../rules/orders.ts";
import { findLeg } from "../../rules/path.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import type { UnitView, View } from "../../rules/view.ts";
import type { Item } from "../../rules/world.ts";
import { objectiveOf } from "./objectives/all.ts";
import { homeLiking } from "./tile-worth.ts";

/** How much longer one side must last than the other for a duel to count as won. */
const CLEAR_EDGE = 1.15;
/** Below this share of its HP an enemy is worth leaving the objective for. */
const DYING_SHARE = 0.12;

const HERO_PLANS: readonly Plan[] = [finishOff, takeCover, flushOut, loot, playObjective, standAndFight, hunt, seek];

const PLAYBOOK: Playbook = { strideOf: (bot) => LEVELS[bot.botLevel].stride, judge: sizeUp, ordersOf };

export function arenaBotCommands(view: View): Command[] {
  return driveBots(view, PLAYBOOK);
}

function ordersOf(outlook: Outlook): Order[] {
  const { me, view, tiles } = outlook;
  const level = LEVELS[me.botLevel];
  const liking = likingOf(outlook);
  const goal = goalOf(outlook, me.class ? HERO_PLANS : DUELLIST_PLANS);
  const stop = (findLeg(tiles, me, goal) ?? []).slice(0, level.stride).reduce<Tile>(neighbour, me);
  const targets = whim(me, view.tick) < level.eagerness ? strikeTargets(outlook) : [];
  const target = level.choosy ? targets.toSorted((a, b) => a.hp - b.hp)[0] : targets[0];
  const strikes: Order[] = target ? [{ type: "strike", target: target.id }] : [];
  return [...walk(outlook, dodge(outlook, level, stop, liking)), ...strikes, ...cast(outlook, level, liking)];
}

/** An arena duel lasts many rounds, and others will join it, so one round's blows say as much as a forecast would. */
function sizeUp(me: UnitView, foe: UnitView, ground: Terrain | null, rules: Ruleset): Forecast {
  const edge = (me.hp * blowsOf(me, foe, ground, rules)) / (foe.hp * blowsOf(foe, me, ground, rules));
  if (edge > CLEAR_EDGE) return "win";
  return edge < 1 / CLEAR_EDGE ? "lose" : "trade";
}

function blowsOf(attacker: UnitView, victim: UnitView, ground: Terrain | null, rules: Ruleset): number {
  const attack = attackOf(fighterOf(attacker), fighterOf(victim), ground, rules);
  return totalDamage(attack) + (attack.lasting?.damage ?? 0) + attacker.weaponDamage;
}

function fighterOf({ id, class: heroClass, level, hp, maxHp, battles, weaponDamage }: UnitView): Fighter {
  return { id, class: heroClass, level, hp, maxHp, battles, weapon: { damage: weaponDamage } };
}

function likingOf(outlook: Outlook): Liking {
  const home = homeLiking(outlook);
  const objective = objectiveOf(outlook.view.match)?.liking?.(outlook);
  return objective ? (tile) => objective(tile) + home(tile) : home;
}

function finishOff(outlook: Outlook): Tile | undefined {
  const { me, foes, style } = outlook;
  return foes.find(
    (foe) => foe.hp < DYING_SHARE * foe.maxHp && foe.hp < me.hp && isWithinWalk(outlook, foe, style.huntSteps),
  );
}

function loot(outlook: Outlook): Tile | undefined {
  const { me, items, style } = outlook;
  const isWanted = (item: Item): boolean =>
    item.kind === "weapon" && isBetterWeapon(item.name, me.weapon) && isWithinWalk(outlook, item, style.lootSteps);
  return nearest(items, me, { steps: style.lootSteps, count: 1 }, isWanted)[0];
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
