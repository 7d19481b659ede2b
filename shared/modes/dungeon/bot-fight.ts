import { bestAround } from "../../bots/nearby.ts";
import { isDue, whim } from "../../bots/outlook.ts";
import { stanceOf } from "../../rules/aim.ts";
import { distance, neighbour, type Place, samePlace, type Tile, terrainAt } from "../../rules/grid.ts";
import type { Order } from "../../rules/orders.ts";
import { findRoute } from "../../rules/path.ts";
import { monsterOf } from "../../rules/ruleset.ts";
import type { UnitView, View } from "../../rules/view.ts";
import { isAlive, tilesOf } from "../../rules/world.ts";
import { LEVELS } from "./bot-levels.ts";
import type { Mark } from "./fields.ts";
import { secondSkillAim } from "./second-skill.ts";

/** How far a bot looks for ground that no mark covers. */
const DODGE_STEPS = 3;

export function goTo({ row, col }: Tile): Order {
  return { type: "goto", row, col };
}

/** The same, but off the marks that the bot has noticed. */
export function goSafely(view: View, bot: UnitView, goal: Tile): Order {
  const marks = noticedMarks(view, bot);
  return goTo(marks.length > 0 ? safeGround(view, bot, goal, marks) : goal);
}

/** `foes` are those in the bot's room, and there is at least one. */
export function fightOrders(view: View, party: readonly UnitView[], bot: UnitView, foes: readonly UnitView[]): Order[] {
  const level = LEVELS[bot.botLevel];
  const target = targetOf(view, bot, foes);
  const orders = [goSafely(view, bot, personToRaise(party, bot) ?? target)];
  if (bot.potions > 0 && bot.hp < bot.maxHp * level.drinksBelow) orders.push({ type: "drink" });
  if (whim(bot, view.tick) >= level.eagerness) return orders;
  if (isDue(view, bot.strikeAt)) orders.push({ type: "strike" });
  // A skill may root its caster, carry it onto a mark, or wall it in on one.
  if (!view.match.rules.skills || noticedMarks(view, bot).length > 0) return orders;
  if (isDue(view, bot.skillAt)) orders.push({ type: "skill" });
  // This does nothing if the first skill, which hits harder, has just been cast.
  const second = isDue(view, bot.secondSkillAt) && stanceOf(view, view.match.rules, bot, 2);
  const aim = second && secondSkillAim(second, target, foes);
  if (aim) orders.push({ type: "skill", slot: 2, row: aim.row, col: aim.col });
  return orders;
}

/** Raising a friend in a fight is seldom worth the time, but a person should not have to lie and watch. */
function personToRaise(party: readonly UnitView[], bot: UnitView): UnitView | undefined {
  const here = party.filter(({ room }) => room === bot.room);
  const isMedic = here.findLast((hero) => hero.bot && isAlive(hero)) === bot;
  return isMedic ? here.find((hero) => !hero.bot && !isAlive(hero)) : undefined;
}

/** A choosy bot goes for a healer first and then for the weakest, so that a party's blows fall on one monster. */
function targetOf({ match }: View, bot: UnitView, foes: readonly UnitView[]): UnitView {
  const cost = (foe: UnitView): number => {
    if (!LEVELS[bot.botLevel].choosy) return distance(bot, foe);
    const monster = monsterOf(match.rules, foe);
    // One that outruns a hero is met when it comes back.
    if (monster?.tactic === "raid") return Number.MAX_SAFE_INTEGER;
    return monster?.mends ? 0 : foe.hp;
  };
  return foes.reduce((best, foe) => (cost(foe) < cost(best) ? foe : best));
}

function noticedMarks(view: View, bot: UnitView): Mark[] {
  const { noticeTicks, overlooks } = LEVELS[bot.botLevel];
  return view.marks.filter(
    ({ room, markedAt }) =>
      room === bot.room && view.tick >= markedAt + noticeTicks && whim(bot, -markedAt) >= overlooks,
  );
}

/** Off the marks by the shortest way. Once off them, a bot waits, unless its way to the goal is clear of them. */
function safeGround(view: View, bot: UnitView, goal: Tile, marks: readonly Mark[]): Tile {
  const tiles = tilesOf(view, bot);
  const isMarked = ({ row, col }: Tile): boolean =>
    marks.some((mark) => mark.tiles.some((tile) => tile[0] === row && tile[1] === col));
  if (!isMarked(bot)) {
    const [step] = findRoute(tiles, bot, goal) ?? [];
    return step && !isMarked(neighbour(bot, step)) ? neighbour(bot, step) : bot;
  }
  const isTrap = (place: Place): boolean => view.items.some((item) => item.kind === "trap" && samePlace(item, place));
  return bestAround(bot, DODGE_STEPS, (place) => {
    const route = terrainAt(tiles, place) && !isMarked(place) && !isTrap(place) && findRoute(tiles, bot, place);
    return route ? -route.length - distance(place, goal) / 10 : Number.NEGATIVE_INFINITY;
  });
}
