import type { Command } from "../rules/commands.ts";
import type { Tile } from "../rules/grid.ts";
import { distance, isWalkable } from "../rules/grid.ts";
import type { UnitView, View } from "../rules/view.ts";
import { isAlive } from "../rules/world.ts";
import { bestAround } from "./nearby.ts";
import type { Outlook } from "./outlook.ts";
import { isDue, outlookOf, sceneOf } from "./outlook.ts";
import type { Plan } from "./plans.ts";
import { goalOf } from "./plans.ts";
import type { StyleOf } from "./styles.ts";
import { STYLES } from "./styles.ts";

/** How a mode's bots behave. */
export interface Playbook {
  /** How many steps a bot orders at a time. It thinks again when they are taken, so it needs no memory. */
  stride: number;
  /** The first plan that applies decides where it goes. */
  plansOf(bot: UnitView): readonly Plan[];
}

export function driveBots(view: View, playbook: Playbook, styleOf: StyleOf): Command[] {
  const thinkTicks = playbook.stride * view.match.rules.settings.stepTicks;
  const bots = view.units.filter((unit) => unit.bot && isAlive(unit) && (view.tick + unit.id) % thinkTicks === 0);
  if (bots.length === 0) return [];
  const scene = sceneOf(view);
  return bots.flatMap((bot) => {
    const outlook = outlookOf(scene, bot, STYLES[styleOf(bot.id)]);
    return [...walk(outlook, playbook), ...strike(outlook)];
  });
}

function walk(outlook: Outlook, { stride, plansOf }: Playbook): Command[] {
  const { me, view, tiles } = outlook;
  if (!isDue(view, me.heldUntil)) return [];
  const goal = goalOf(outlook, plansOf(me));
  const { row, col } = bestAround(me, stride, (tile) =>
    isWalkable(tiles, tile) ? -squaredDistance(tile, goal) : Number.NEGATIVE_INFINITY,
  );
  return row === me.row && col === me.col ? [] : [{ type: "goto", unit: me.id, row, col }];
}

function strike({ me, view, foes }: Outlook): Command[] {
  const ready = me.weaponDamage > 0 && isDue(view, me.strikeAt) && isDue(view, me.shieldedUntil);
  return ready && foes.some((foe) => distance(me, foe) <= me.reach) ? [{ type: "strike", unit: me.id }] : [];
}

/** As the crow flies, so that a bot cuts across the map and does not walk an L. */
function squaredDistance(a: Tile, b: Tile): number {
  return (a.row - b.row) ** 2 + (a.col - b.col) ** 2;
}
