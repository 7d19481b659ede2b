import type { Playbook } from "../../bots/drive.ts";
import { driveBots, strikeTargets, walk } from "../../bots/drive.ts";
import { LEVELS } from "../../bots/levels.ts";
import { bestAround, nearest } from "../../bots/nearby.ts";
import type { Outlook } from "../../bots/outlook.ts";
import { isHome, oddsOn, whim } from "../../bots/outlook.ts";
import type { Plan } from "../../bots/plans.ts";
import { DUELLIST_PLANS, goalOf, hunt, seek, standAndFight } from "../../bots/plans.ts";
import { cast, dodge, type Liking } from "../../bots/skills.ts";
import type { StyleOf } from "../../bots/styles.ts";
import type { Terrain } from "../../content/terrain.ts";
import { isBetterWeapon } from "../../content/weapons.ts";
import type { Fighter } from "../../rules/abilities.ts";
import { attackOf, totalDamage } from "../../rules/abilities.ts";
import type { Command } from "../../rules/commands.ts";
import type { Forecast } from "../../rules/forecast.ts";
import type { Tile } from "../../rules/grid.ts";
import { distance, neighbour } from "../../rules/grid.ts";
import type { Order } from "../../rules/orders.ts";
import { findLeg, LEG_STEPS } from "../../rules/path.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import type { UnitView, View } from "../../rules/view.ts";
import type { Item, Shrine } from "../../rules/world.ts";
import { isOnShrine } from "./shrines.ts";

/** How much longer one side must last than the other for a duel to count as won. */
const CLEAR_EDGE = 1.15;
/** A bot minds the ground, or fails to, for this long at a time. */
const HEED_TICKS = 50;
/** Below this share of its HP an enemy is worth leaving the shrine for. */
const DYING_SHARE = 0.12;

/** What a bot weighs when it chooses a tile. A step is a cost. */
const WORTH = { step: 2, shrine: 12, home: 5, strike: 3, battle: { win: 0, trade: -1, lose: -3 }, brawl: 3 } as const;

const HERO_PLANS: readonly Plan[] = [finishOff, loot, holdShrine, standAndFight, hunt, seek];

const PLAYBOOK: Playbook = { strideOf: (bot) => LEVELS[bot.botLevel].stride, judge: sizeUp, ordersOf };

export function arenaBotCommands(view: View, styleOf: StyleOf): Command[] {
  return driveBots(view, PLAYBOOK, styleOf);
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

function mindsGround({ me, view }: Outlook): boolean {
  return whim(me, -Math.floor(view.tick / HEED_TICKS) - 1) >= LEVELS[me.botLevel].heedless;
}

function likingOf(outlook: Outlook): Liking {
  const shrine = nextShrine(outlook);
  const home = mindsGround(outlook) ? WORTH.home : 0;
  return (tile) => (shrine && isOnShrine(shrine, tile) ? WORTH.shrine : 0) + (isHome(outlook, tile) ? home : 0);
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

function holdShrine(outlook: Outlook): Tile | undefined {
  const { me } = outlook;
  const shrine = nextShrine(outlook);
  if (!shrine || distance(me, shrine) > LEG_STEPS) return shrine;
  const liking = likingOf(outlook);
  return bestAround(shrine, 2, (tile) =>
    isOnShrine(shrine, tile)
      ? liking(tile) + fightWorth(outlook, tile) - WORTH.step * distance(me, tile)
      : Number.NEGATIVE_INFINITY,
  );
}

/** A tile is good if it has an enemy within a strike, which keeps up a claim, and no battle on it would be lost. */
function fightWorth(outlook: Outlook, tile: Tile): number {
  const { me, foes, daring } = outlook;
  const strike = foes.some((foe) => distance(foe, tile) <= me.reach) ? WORTH.strike : 0;
  const met = foes.filter((foe) => distance(foe, tile) === 0);
  const brawl = daring && met.length > 0 ? WORTH.brawl : 0;
  if (!mindsGround(outlook)) return strike + brawl;
  return met.reduce((sum, foe) => sum + WORTH.battle[oddsOn(outlook, tile, foe)], strike + brawl);
}

/** The shrine that will pay soonest, of those that a bot of its level thinks will last long enough. */
function nextShrine({ me, view, settings }: Outlook): Shrine | undefined {
  const ticksTo = (shrine: Shrine): number => distance(me, shrine) * settings.stepTicks;
  const startsToPay = (shrine: Shrine): number => Math.max(shrine.opensAt, view.tick + ticksTo(shrine));
  const lasting = view.shrines.filter(
    (shrine) => startsToPay(shrine) + LEVELS[me.botLevel].leavesEarlyTicks < shrine.closesAt,
  );
  return lasting.sort((a, b) => startsToPay(a) - startsToPay(b))[0] ?? view.shrines.at(-1);
}
