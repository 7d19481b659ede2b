// What an expert does in a tick. Its weights, here and in the files beside this one, come from matches between experts
// who each had slightly different ones.

import { LEVELS } from "../../../bots/levels.ts";
import { isDue, type Outlook } from "../../../bots/outlook.ts";
import { cast, type Judgement } from "../../../bots/skills.ts";
import { distance, type Tile } from "../../../rules/grid.ts";
import { hasClearShot } from "../../../rules/lines.ts";
import type { Order } from "../../../rules/orders.ts";
import type { UnitView, View } from "../../../rules/view.ts";
import { isAlive } from "../../../rules/world.ts";
import { objectiveOf } from "../objectives/all.ts";
import { expertJudgement } from "./aiming.ts";
import { fightsOf, type Temper } from "./fights.ts";
import { nextTile } from "./footwork.ts";
import { rivalOf } from "./rival.ts";

const USUAL_TEMPER: Temper = { haste: 2, boldness: 1, caution: 1, patience: 3.5 };
/** Of two enemies in reach, it strikes the one to beat, unless that has over three times the HP. */
const RIVAL_HP = 0.3;

/** Between its steps it thinks only while its weapon is ready. */
export function isAlert(view: View, bot: UnitView): boolean {
  return bot.botLevel === "expert" && isAlive(bot) && isDue(view, bot.strikeAt);
}

/** The view does not say when a hero may step again. So an expert steps only on its own beat, and then it knows. */
export function isOnBeat({ me, view, settings }: Outlook): boolean {
  return (view.tick + me.id) % settings.stepTicks === 0;
}

export function expertOrders(outlook: Outlook, goal: Tile, usual: Judgement): Order[] {
  const { me, view } = outlook;
  const temper = { ...USUAL_TEMPER, ...objectiveOf(view.match)?.temper?.(outlook) };
  const fights = fightsOf(outlook, usual, temper);
  const isFree = isDue(view, me.heldUntil);
  const next = isFree ? nextTile(outlook, goal, usual.liking, fights, temper.haste) : me;
  // Even an order to stay is sent, since it ends the last walk.
  const walk: Order[] = isFree ? [{ type: "goto", row: next.row, col: next.col }] : [];
  const judgement = expertJudgement(outlook, usual, fights, temper.patience, next);
  return [...walk, ...cast(outlook, LEVELS.expert, judgement), ...expertStrike(outlook, next)];
}

/** Steps come before strikes, so it aims from where it is going. With nobody in reach, it strikes whoever steps in. */
export function expertStrike(outlook: Outlook, from: Tile): Order[] {
  const { me, view, foes, tiles } = outlook;
  const near = isDue(view, me.strikeAt) ? foes.filter((foe) => distance(from, foe) <= me.reach + 1) : [];
  if (near.length === 0) return [];
  const rival = rivalOf(outlook);
  const { isWanted } = objectiveOf(view.match) ?? {};
  const cost = (foe: UnitView): number => (isWanted?.(view, foe) ? 0 : foe.hp * (foe.team === rival ? RIVAL_HP : 1));
  const [target] = near
    .filter((foe) => distance(from, foe) <= me.reach && hasClearShot(tiles, from, foe))
    .sort((a, b) => cost(a) - cost(b));
  return [target ? { type: "strike", target: target.id } : { type: "strike" }];
}
