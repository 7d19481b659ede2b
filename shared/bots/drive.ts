import type { Command } from "../rules/commands.ts";
import type { Tile } from "../rules/grid.ts";
import { distance } from "../rules/grid.ts";
import { hasClearShot } from "../rules/lines.ts";
import type { Order } from "../rules/orders.ts";
import { ownRows, SPECTATORS, sideView, signalsOf } from "../rules/sightings.ts";
import type { UnitView, View } from "../rules/view.ts";
import { isAlive } from "../rules/world.ts";
import type { Judge, Outlook, Scene } from "./outlook.ts";
import { isDue, outlookOf, sceneOf, withOwnRows } from "./outlook.ts";
import { STYLES, styleOfId } from "./styles.ts";
/** How a mode's bots behave. */
export interface Playbook {
  /** How many steps' time passes between a bot's thoughts. */
  strideOf(bot: UnitView): number;
  /** Whether it has a reason to think before that. */
  isAlert?(view: View, bot: UnitView): boolean;
  ordersOf(outlook: Outlook): Order[];
  judge: Judge;
}

/** Even from a whole view, each bot is shown only what its own side may know. */
export function driveBots(view: View, playbook: Playbook): Command[] {
  const { stepTicks, fallenSkill } = view.match.rules.settings;
  const thinks = (bot: UnitView): boolean =>
    (view.tick + bot.id) % (playbook.strideOf(bot) * stepTicks) === 0 || playbook.isAlert?.(view, bot) === true;
  const bots = view.units.filter((unit) => unit.bot && (isAlive(unit) || fallenSkill) && thinks(unit));
  if (bots.length === 0) return [];
  const common = sceneOf(sideView(view, SPECTATORS), playbook.judge);
  const scenes = new Map<number, Scene>();
  for (const [team, rows] of ownRows(view)) scenes.set(team, withOwnRows(common, rows, signalsOf(view, team)));
  return bots.flatMap((bot) =>
    playbook
      .ordersOf(outlookOf(scenes.get(bot.team) ?? common, bot, STYLES[styleOfId(bot.id)]))
      .map((order) => ({ ...order, unit: bot.id })),
  );
}

export function walk({ me, view }: Outlook, { row, col }: Tile): Order[] {
  return isDue(view, me.heldUntil) && (row !== me.row || col !== me.col) ? [{ type: "goto", row, col }] : [];
}

/** The enemies that a strike ordered now could hit, the nearest first. */
export function strikeTargets({ me, view, foes, tiles, settings }: Outlook): UnitView[] {
  if (me.weaponDamage === 0 || !isDue(view, me.strikeAt) || !isDue(view, me.shieldedUntil)) return [];
  return foes.filter(
    (foe) => distance(me, foe) <= me.reach && (!settings.rockStopsShots || hasClearShot(tiles, me, foe)),
  );
}
