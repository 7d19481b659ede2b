import type { Playbook } from "../../bots/drive.ts";
import { driveBots } from "../../bots/drive.ts";
import { bestAround, nearest } from "../../bots/nearby.ts";
import type { Outlook } from "../../bots/outlook.ts";
import { isHome, oddsOn } from "../../bots/outlook.ts";
import type { Plan } from "../../bots/plans.ts";
import { DUELLIST_PLANS, homeNear, hunt, RETREAT_STEPS, retreat, seek, standAndFight } from "../../bots/plans.ts";
import type { StyleOf } from "../../bots/styles.ts";
import { isBetterWeapon } from "../../content/weapons.ts";
import type { Command } from "../../rules/commands.ts";
import type { Tile } from "../../rules/grid.ts";
import { distance } from "../../rules/grid.ts";
import type { View } from "../../rules/view.ts";
import type { Shrine } from "../../rules/world.ts";
import { isOnShrine } from "./shrines.ts";

/** A bot that is out of the fray stays out until it has healed this much more than made it leave. */
const REST_MARGIN = 0.3;

const HERO_PLANS: readonly Plan[] = [standAndFight, retreat, hunt, loot, rest, lurk, holdShrine, seek];

/** Two steps at a time make a bot about as slow to react as a person. */
const PLAYBOOK: Playbook = { stride: 2, plansOf: (bot) => (bot.class ? HERO_PLANS : DUELLIST_PLANS) };

export function arenaBotCommands(view: View, styleOf: StyleOf): Command[] {
  return driveBots(view, PLAYBOOK, styleOf);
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

/** Of the shrine's tiles, a free one is worth the most, then one of home ground. */
function holdShrine(outlook: Outlook): Tile | undefined {
  const { me, foes } = outlook;
  const shrine = nextShrine(outlook);
  if (!shrine) return undefined;
  return bestAround(shrine, 2, (tile) => {
    if (!isOnShrine(shrine, tile)) return Number.NEGATIVE_INFINITY;
    const free = foes.every((foe) => distance(foe, tile) > 0);
    return (free ? 10 : 0) + (isHome(outlook, tile) ? 5 : 0) - distance(me, tile);
  });
}

/** The nearest shrine that will still be there when the bot arrives. */
function nextShrine({ me, view, settings }: Outlook): Shrine | undefined {
  const ticksTo = (shrine: Shrine): number => distance(me, shrine) * settings.stepTicks;
  const startsToPay = (shrine: Shrine): number => Math.max(shrine.opensAt, view.tick + ticksTo(shrine));
  const inTime = view.shrines.filter((shrine) => startsToPay(shrine) < shrine.closesAt);
  return inTime.sort((a, b) => startsToPay(a) - startsToPay(b))[0];
}
