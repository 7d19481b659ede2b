// Simple scripted players, such as anybody could write in an evening. They share no code with the bots: all they use
// of the package is `groundAt`. A script is given a view and its own hero, and returns orders.

import { groundAt } from "../../../shared/index.ts";

const steps = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
const goTo = ({ row, col }) => ({ type: "goto", row, col });
const castAt = ({ row, col }) => ({ type: "skill", row, col });
const least = (things, cost) => things.reduce((best, thing) => (cost(thing) < cost(best) ? thing : best), things[0]);
const STRIKE = { type: "strike" };
const CAST = { type: "skill" };

function foesOf(view, me) {
  const foes = view.units.filter((unit) => unit.team !== me.team && unit.hp > 0 && unit.shieldedUntil <= view.tick);
  return foes.sort((a, b) => steps(me, a) - steps(me, b));
}

function groundWithin(view, middle, radius) {
  const tiles = [];
  for (let row = middle.row - radius; row <= middle.row + radius; row++) {
    for (let col = middle.col - radius; col <= middle.col + radius; col++) {
      const terrain = groundAt(view, { room: 0, row, col });
      if (terrain) tiles.push({ row, col, terrain });
    }
  }
  return tiles;
}

const homeOf = (view, me) => view.match.rules.classes[me.class].home;
/** The one that is open, until the next is announced. */
const nextShrine = (view) => view.shrines.at(-1);
const openShrine = (view) => view.shrines[0];
const isMarked = (view, me, { row, col }) =>
  view.casts.some((cast) => cast.id !== me.id && cast.tiles.some((tile) => tile[0] === row && tile[1] === col));

/** The nearest tile of the shrine that is home ground, or else its nearest tile. */
function footing(view, me, shrine = openShrine(view)) {
  return least(groundWithin(view, shrine, 1), (tile) => steps(me, tile) + (tile.terrain === homeOf(view, me) ? 0 : 50));
}

const holder = (view, me) => [goTo(footing(view, me)), STRIKE, CAST];

function brawler(view, me) {
  const [foe] = foesOf(view, me);
  return foe && steps(me, foe) <= 3 ? [goTo(foe), STRIKE, castAt(foe)] : [goTo(openShrine(view)), STRIKE];
}

function hunter(view, me) {
  const [foe] = foesOf(view, me);
  return [goTo(foe ?? openShrine(view)), STRIKE, CAST];
}

const crowder = (view) => [goTo(nextShrine(view)), STRIKE, CAST];

/** Keeps to the shrine, but off marks, and as far from enemies as it can. */
function safestTile(view, me) {
  const foes = foesOf(view, me);
  const shrine = openShrine(view);
  const danger = (tile) => foes.reduce((sum, foe) => sum + ([40, 6, 1][steps(foe, tile)] ?? 0), 0);
  const offShrine = (tile) => Math.max(Math.abs(tile.row - shrine.row), Math.abs(tile.col - shrine.col)) > 1;
  const cost = (tile) =>
    danger(tile) + steps(me, tile) + (offShrine(tile) ? 15 : 0) + (isMarked(view, me, tile) ? 60 : 0);
  return least(groundWithin(view, shrine, 2), cost);
}

function dodger(view, me) {
  const tiles = groundWithin(view, openShrine(view), 1);
  const cost = (tile) =>
    steps(me, tile) + (tile.terrain === homeOf(view, me) ? 0 : 3) + (isMarked(view, me, tile) ? 9 : 0);
  return [goTo(least(tiles, cost)), STRIKE, CAST];
}

/** Chooses the class whose ground covers most of the shrine that it will return to. */
function switcher(script) {
  return (view, me) => {
    const tiles = groundWithin(view, nextShrine(view), 1);
    const classes = Object.entries(view.match.rules.classes);
    const [best] = least(classes, ([, { home }]) => -tiles.filter((tile) => tile.terrain === home).length);
    return [{ type: "setClass", class: best }, ...script(view, me)];
  };
}

const unskilled = (script) => (view, me) => script(view, me).filter((order) => order.type !== "skill");

/** Keeps its skill, and its steps, for those who are nearly dead. */
function vulture(view, me) {
  const prey = least(
    foesOf(view, me).filter((foe) => steps(me, foe) <= 5),
    (foe) => foe.hp,
  );
  if (!prey || prey.hp > 0.3 * prey.maxHp) return [goTo(safestTile(view, me)), STRIKE];
  return [goTo(prey), { type: "strike", target: prey.id }, STRIKE, castAt(prey)].toSpliced(
    steps(me, prey) <= me.reach ? 2 : 1,
    1,
  );
}

/** Fetches a weapon first, if it is lying about. */
function armed(name, script) {
  return (view, me) => {
    const item = me.weapon === "Axe" || me.weapon === name ? undefined : view.items.find((one) => one.name === name);
    return item ? [goTo(item), STRIKE, CAST] : script(view, me);
  };
}

/** Stays on home ground near the shrine, and casts and shoots from there. */
function sniper(view, me) {
  const shrine = openShrine(view);
  const cost = (tile) =>
    Math.abs(steps(shrine, tile) - 3) + steps(me, tile) / 4 + (tile.terrain === homeOf(view, me) ? 0 : 3);
  return [goTo(least(groundWithin(view, shrine, 4), cost)), STRIKE, CAST];
}

/** Leaves at a third of its HP, and comes back healed. */
function coward(view, me) {
  const foes = foesOf(view, me);
  const resting = me.hp < me.maxHp * (steps(me, openShrine(view)) > 5 ? 0.9 : 0.35);
  if (!resting || foes.length === 0) return holder(view, me);
  return [
    goTo(
      least(
        groundWithin(view, me, 3),
        (tile) => -Math.min(8, ...foes.map((foe) => steps(foe, tile))) + steps(me, tile) / 10,
      ),
    ),
  ];
}

/** Sensible ways to play, on which the classes are compared. */
export const FIGHTERS = { holder, brawler, hunter, crowder, dodger };

export const SCRIPTS = {
  ...FIGHTERS,
  "switching holder": switcher(holder),
  "switching brawler": switcher(brawler),
  "unskilled holder": unskilled(holder),
  "unskilled brawler": unskilled(brawler),
  stander: (view, me) => [goTo(footing(view, me, nextShrine(view)))],
  sidestepper: (view, me) => [goTo(safestTile(view, me))],
  skirmisher: (view, me) => [goTo(safestTile(view, me)), STRIKE, CAST],
  vulture,
  coward,
  sniper: armed("Bow", sniper),
  axeman: armed("Axe", brawler),
  archer: armed("Bow", holder),
};
