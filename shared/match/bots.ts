import { bestAround } from "../bots/nearby.ts";
import { isDue, type Outlook, outlookOf, sceneOf } from "../bots/outlook.ts";
import { goalOf } from "../bots/plans.ts";
import { STYLES, type StyleName, styleOfId } from "../bots/styles.ts";
import { dungeonBotCommands } from "../modes/dungeon/bots.ts";
import { MODES } from "../modes/index.ts";
import type { Command } from "../rules/commands.ts";
import { distance, isWalkable, type Tile } from "../rules/grid.ts";
import type { View } from "../rules/view.ts";
import { isAlive } from "../rules/world.ts";

/**
 * How many steps a bot orders at a time. It thinks again when they are taken, so it needs no memory of its last order,
 * and in the arena it is about as slow to react as a person.
 */
const STRIDE = { arena: 2, classic: 1 };

/** This tick's commands for every unit that the view marks as a bot. The same view always gives the same commands. */
export function botCommands(view: View, styleOf: (id: number) => StyleName = styleOfId): Command[] {
  const { mode, over } = view.match;
  if (over) return [];
  if (mode === "dungeon") return dungeonBotCommands(view);
  const thinkTicks = STRIDE[mode] * MODES[mode].settings.stepTicks;
  const bots = view.units.filter((unit) => unit.bot && isAlive(unit) && (view.tick + unit.id) % thinkTicks === 0);
  if (bots.length === 0) return [];
  const scene = sceneOf(view);
  return bots.flatMap((bot) => {
    const outlook = outlookOf(scene, bot, STYLES[styleOf(bot.id)]);
    return [...walk(outlook, STRIDE[mode]), ...strike(outlook)];
  });
}

function walk(outlook: Outlook, stride: number): Command[] {
  const { me, view, tiles } = outlook;
  if (!isDue(view, me.heldUntil)) return [];
  const goal = goalOf(outlook);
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
