import type { Playbook } from "../../bots/drive.ts";
import { driveBots, strikeTargets, walk } from "../../bots/drive.ts";
import { LEVELS } from "../../bots/levels.ts";
import { bestAround, nearest } from "../../bots/nearby.ts";
import type { Outlook } from "../../bots/outlook.ts";
import { isHome, oddsOn, whim } from "../../bots/outlook.ts";
import type { Plan } from "../../bots/plans.ts";
import {
  DUELLIST_PLANS,
  goalOf,
  homeNear,
  hunt,
  RETREAT_STEPS,
  retreat,
  seek,
  standAndFight,
} from "../../bots/plans.ts";
import type { Liking } from "../../bots/skills.ts";
import { cast, dodge } from "../../bots/skills.ts";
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
import type { Shrine } from "../../rules/world.ts";
import { isOnShrine } from "./shrines.ts";

/** A bot that is out of the fray stays out until it has healed this much more than made it leave. */
const REST_MARGIN = 0.3;

/** How much longer one side must last than the other for a duel to count as won. */
const CLEAR_EDGE = 1.15;
/** A bot minds the ground, or fails to, for this long at a time. */
const HEED_TICKS = 50;

const HERO_PLANS: readonly Plan[] = [standAndFight, retreat, hunt, loot, rest, lurk, holdShrine, seek];

const PLAYBOOK: Playbook = { strideOf: (bot) => LEVELS[bot.botLevel].stride, judge: sizeUp, ordersOf };

export function arenaBotCommands(view: View, styleOf: StyleOf): Command[] {
  return driveBots(view, PLAYBOOK, styleOf);
}

function ordersOf(outlook: Outlook): Order[] {
  const { me, tiles } = outlook;
  const level = LEVELS[me.botLevel];
  const liking = likingOf(outlook);
  const goal = goalOf(outlook, me.class ? HERO_PLANS : DUELLIST_PLANS);
  const stop = (findLeg(tiles, me, goal) ?? []).slice(0, level.stride).reduce<Tile>(neighbour, me);
  const targets = strikeTargets(outlook);
  const target = level.choosy ? targets.toSorted((a, b) => a.hp - b.hp)[0] : targets[0];
  const strikes: Order[] = target ? [{ type: "strike", target: target.id }] : [];
  return [...walk(outlook, dodge(outlook, level, stop, liking)), ...strikes, ...cast(outlook, level, liking)];
}

/** An arena duel lasts a dozen rounds, and others will join it, so one round's blows say as much as a forecast would. */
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

/** The shrine is worth the most, and then home ground, to a bot that minds it. */
function likingOf(outlook: Outlook): Liking {
  const { me, view } = outlook;
  const minds = whim(me, -Math.floor(view.tick / HEED_TICKS) - 1) >= LEVELS[me.botLevel].heedless;
  return (tile) =>
    (view.shrines.some((shrine) => isOnShrine(shrine, tile)) ? 10 : 0) + (minds && isHome(outlook, tile) ? 6 : 0);
}

function loot({ me, items, style }: Outlook): Tile | undefined {
  const within = { steps: style.lootSteps, count: 1 };
  return nearest(items, me, within, (item) => item.kind === "weapon" && isBetterWeapon(item.name, me.weapon))[0];
}

function rest(outlook: Outlook): Tile | undefined {
  const { me, style, daring, view } = outlook;
  if (daring || view.shrines.some((shrine) => isOnShrine(shrine, me))) return undefined;
  if (me.hp >= (style.restBelow + REST_MARGIN) * me.maxHp) return undefined;
  return homeNear(outlook, me, RETREAT_STEPS) ?? me;
}

/** Waits on home ground beside a shrine that is held by someone too strong to shift. */
function lurk(outlook: Outlook): Tile | undefined {
  const { me, foes, style, daring } = outlook;
  const shrine = nextShrine(outlook);
  if (!shrine || daring || style.lurkSteps === 0 || isOnShrine(shrine, me)) return undefined;
  const guarded = foes.some((foe) => isOnShrine(shrine, foe) && oddsOn(outlook, foe, foe) === "lose");
  return guarded ? homeNear(outlook, shrine, style.lurkSteps) : undefined;
}

/** Of the shrine's tiles, one of home ground is worth the most, then a free one. */
function holdShrine(outlook: Outlook): Tile | undefined {
  const { me, foes } = outlook;
  const shrine = nextShrine(outlook);
  if (!shrine) return undefined;
  if (distance(me, shrine) > LEG_STEPS) return shrine;
  const liking = likingOf(outlook);
  return bestAround(shrine, 2, (tile) => {
    if (!isOnShrine(shrine, tile)) return Number.NEGATIVE_INFINITY;
    const free = foes.every((foe) => distance(foe, tile) > 0);
    return liking(tile) + (free ? 4 : 0) - distance(me, tile);
  });
}

/** The nearest shrine that will still be there when the bot arrives. */
function nextShrine({ me, view, settings }: Outlook): Shrine | undefined {
  const ticksTo = (shrine: Shrine): number => distance(me, shrine) * settings.stepTicks;
  const startsToPay = (shrine: Shrine): number => Math.max(shrine.opensAt, view.tick + ticksTo(shrine));
  const inTime = view.shrines.filter((shrine) => startsToPay(shrine) < shrine.closesAt);
  return inTime.sort((a, b) => startsToPay(a) - startsToPay(b))[0];
}
