import type { Playbook } from "../../bots/drive.ts";
import { driveBots, strikeTargets, walk } from "../../bots/drive.ts";
import { bestAround } from "../../bots/nearby.ts";
import type { Outlook } from "../../bots/outlook.ts";
import { DUELLIST_PLANS, goalOf } from "../../bots/plans.ts";
import type { Command } from "../../rules/commands.ts";
import { forecastDuel } from "../../rules/forecast.ts";
import type { Tile } from "../../rules/grid.ts";
import { isWalkable } from "../../rules/grid.ts";
import type { Order } from "../../rules/orders.ts";
import type { View } from "../../rules/view.ts";

const PLAYBOOK: Playbook = {
  strideOf: () => 1,
  judge: forecastDuel,
  ordersOf(outlook) {
    const strikes: Order[] = strikeTargets(outlook).length > 0 ? [{ type: "strike" }] : [];
    return [...walk(outlook, stepToward(outlook, goalOf(outlook, DUELLIST_PLANS))), ...strikes];
  },
};

export function classicBotCommands(view: View): Command[] {
  return driveBots(view, PLAYBOOK);
}

/** As the crow flies, so that a bot cuts across the map and does not walk an L. */
function stepToward({ me, tiles }: Outlook, goal: Tile): Tile {
  return bestAround(me, 1, (tile) =>
    isWalkable(tiles, tile) ? -((tile.row - goal.row) ** 2 + (tile.col - goal.col) ** 2) : Number.NEGATIVE_INFINITY,
  );
}
