// Simple scripted players, such as anybody could write in an evening. They share no code with the bots: all they use
// of the package is `groundAt`. A script is given a view and its own hero, and returns orders.

import { foesOf, goalOf, goTo, groundWithin, homeOf, isMarked, least, steps } from "./script-parts.ts";

const STRIKE = { type: "strike" };
/** A hero winds up one skill at a time, so the first that is ready goes. */
const CASTS = [{ type: "skill" }, { type: "skill", slot: 2 }];
const castsAt = ({ row, col }) => CASTS.map((cast) => ({ ...cast, row, col }));
const fightAt = (tile) => [goTo(tile), STRIKE, ...CASTS];

/** The nearest tile of its goal that is home ground, or else its nearest tile. */
function footing(view, me) {
  const goal = goalOf(view, me);
  const cost = (tile) => steps(me, tile) + (tile.terrain === homeOf(view, me) ? 0 : 50);
  return least(groundWithin(view, goal, goal.radius), cost) ?? goal;
}

const holder = (view, me) => fightAt(footing(view, me));

function brawler(view, me) {
  const [foe] = foesOf(view, me);
  const goal = goalOf(view, me);
  if (!foe || steps(me, foe) > 3 || goal.isUrgent) return fightAt(goal);
  return [goTo(foe), STRIKE, ...castsAt(foe)];
}

function hunter(view, me) {
  const goal = goalOf(view, me);
  return fightAt(goal.isUrgent ? goal : (foesOf(view, me)[0] ?? goal));
}

/** Keeps to its goal, but off marks, and as far from enemies as it can. */
function safestTile(view, me) {
  const foes = foesOf(view, me);
  const goal = goalOf(view, me);
  const danger = (tile) => foes.reduce((sum, foe) => sum + ([40, 6, 1][steps(foe, tile)] ?? 0), 0);
  const isOff = (tile) => Math.max(Math.abs(tile.row - goal.row), Math.abs(tile.col - goal.col)) > goal.radius;
  const cost = (tile) => danger(tile) + steps(me, tile) + (isOff(tile) ? 15 : 0) + (isMarked(view, me, tile) ? 60 : 0);
  return least(groundWithin(view, goal, goal.radius + 1), cost) ?? goal;
}

/** Walks to its goal, but steps off any mark that it is on, and waits beside one that lies in its way. */
function dodger(view, me) {
  const goal = footing(view, me);
  const near = groundWithin(view, me, 2).filter((tile) => steps(me, tile) <= 2);
  if (!near.some((tile) => isMarked(view, me, tile))) return fightAt(goal);
  const cost = (tile) => 3 * steps(me, tile) + steps(tile, goal) + (isMarked(view, me, tile) ? 99 : 0);
  const orders = fightAt(least(near, cost));
  // A Knight who winds up cannot step away.
  return isMarked(view, me, me) ? orders.slice(0, 2) : orders;
}

/** Chooses the class whose ground covers most of its goal. */
function switcher(view, me) {
  const tiles = groundWithin(view, goalOf(view, me), 1);
  const classes = Object.entries(view.match.rules.classes);
  const [best] = least(classes, ([, { home }]) => -tiles.filter((tile) => tile.terrain === home).length);
  return [{ type: "setClass", class: best }, ...holder(view, me)];
}

/** Keeps its skills, and its steps, for those who are nearly dead. */
function vulture(view, me) {
  const prey = least(
    foesOf(view, me).filter((foe) => steps(me, foe) <= 5),
    (foe) => foe.hp,
  );
  if (!prey || prey.hp > 0.3 * prey.maxHp) return [goTo(safestTile(view, me)), STRIKE];
  return [goTo(prey), steps(me, prey) <= me.reach ? { type: "strike", target: prey.id } : STRIKE, ...castsAt(prey)];
}

/** Fetches a weapon first, if it is lying about. */
function armed(name, script) {
  return (view, me) => {
    const item = me.weapon === "Axe" || me.weapon === name ? undefined : view.items.find((one) => one.name === name);
    return item && !goalOf(view, me).isUrgent ? fightAt(item) : script(view, me);
  };
}

/** Stays on home ground near its goal, and casts and shoots from there. */
function sniper(view, me) {
  const goal = goalOf(view, me);
  const cost = (tile) =>
    Math.abs(steps(goal, tile) - 3) + steps(me, tile) / 4 + (tile.terrain === homeOf(view, me) ? 0 : 3);
  return fightAt(goal.isUrgent ? goal : least(groundWithin(view, goal, 4), cost));
}

/** Leaves at a third of its HP, and comes back healed. */
function coward(view, me) {
  const foes = foesOf(view, me);
  const resting = me.hp < me.maxHp * (foes[0] && steps(me, foes[0]) > 5 ? 0.9 : 0.35);
  if (!resting || foes.length === 0 || goalOf(view, me).isUrgent) return holder(view, me);
  const cost = (tile) => -Math.min(8, ...foes.map((foe) => steps(foe, tile))) + steps(me, tile) / 10;
  return [goTo(least(groundWithin(view, me, 3), cost))];
}

/** Sits in a thicket, and never gives itself away. It leaves one only for another, ahead of the lava. */
function hider(view, me) {
  const [round] = view.rounds;
  const isSafe = ({ row, col }) =>
    !round || (row >= round.nextTop && row <= round.nextBottom && col >= round.nextLeft && col <= round.nextRight);
  return [goTo(least(view.thickets.filter(isSafe), (tile) => steps(me, tile)) ?? round ?? me)];
}

/** Sensible ways to play, on which the classes are compared. */
export const FIGHTERS = { holder, brawler, hunter, dodger };

/** Ways to win without playing the game. */
export const CHEAP_PLANS = {
  stander: (view, me) => [goTo(footing(view, me))],
  sidestepper: (view, me) => [goTo(safestTile(view, me))],
  skirmisher: (view, me) => fightAt(safestTile(view, me)),
  switcher,
  vulture,
  coward,
  sniper: armed("Bow", sniper),
  axeman: armed("Axe", brawler),
  archer: armed("Bow", holder),
  hider,
};
