// What the scripted players share: reading a view, and the plainest idea of each objective.

import { groundAt } from "../../../shared/index.ts";

export const steps = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
export const goTo = ({ row, col }) => ({ type: "goto", row, col });
export const homeOf = (view, me) => view.match.rules.classes[me.class].home;

export function least(things, cost) {
  const costs = things.map(cost);
  return things[costs.indexOf(Math.min(...costs))];
}

/** The enemies that it sees, the nearest first. */
export function foesOf(view, me) {
  const isFoe = (unit) => unit.team !== me.team && unit.hp > 0 && unit.shieldedUntil <= view.tick && !unit.hidden;
  return view.units.filter(isFoe).sort((a, b) => steps(me, a) - steps(me, b));
}

export function groundWithin(view, middle, radius) {
  const tiles = [];
  for (let row = middle.row - radius; row <= middle.row + radius; row++) {
    for (let col = middle.col - radius; col <= middle.col + radius; col++) {
      const terrain = groundAt(view, { room: 0, row, col });
      if (terrain) tiles.push({ row, col, terrain });
    }
  }
  return tiles;
}

export function marks(cast, { row, col }) {
  return cast.tiles.some((tile) => tile[0] === row && tile[1] === col);
}

export function isMarked(view, me, tile) {
  return view.casts.some((cast) => marks(cast, tile) && view.units.find(({ id }) => id === cast.id)?.team !== me.team);
}

/** Where the objective wants a hero: within `radius` rows and columns of a tile. One that `isUrgent` comes before any fight. */
export function goalOf(view, me) {
  return GOALS[view.match.objective](view, me);
}

const GOALS = {
  shrine(view, me) {
    const open = view.shrines.filter(({ opensAt }) => opensAt <= view.tick);
    return { ...(least(open, (shrine) => steps(me, shrine)) ?? me), radius: 1 };
  },

  banner(view, me) {
    const own = view.banners.find(({ id }) => id === me.team);
    if (view.banners.some(({ carrier }) => carrier === me.id))
      return { row: own.homeRow, col: own.homeCol, radius: 0, isUrgent: true };
    const wanted = view.banners.filter((one) => (one === own ? one.carrier || one.returnsAt : !one.carrier));
    return { ...(least(wanted, (banner) => steps(me, banner)) ?? own), radius: 0 };
  },

  "last-stand"({ rounds: [round] }, { row, col }) {
    const isUrgent = row < round.nextTop || row > round.nextBottom || col < round.nextLeft || col > round.nextRight;
    return { row: round.row, col: round.col, radius: isUrgent ? 0 : 1, isUrgent };
  },

  /** A tile a few steps off that is not its side's, home ground if there is any. */
  turf(view, me) {
    const isNear = (tile) => steps(me, tile) <= 6;
    const key = ({ row, col }) => row * 1024 + col;
    const taken = new Set(
      [...view.turf.filter((tile) => tile.team === me.team), ...view.thickets].filter(isNear).map(key),
    );
    const free = groundWithin(view, me, 3).filter((tile) => !taken.has(key(tile)));
    const cost = (tile) => Math.abs(steps(me, tile) - 3) + (tile.terrain === homeOf(view, me) ? 0 : 1);
    const afar = view.turf.filter((tile) => tile.team !== me.team);
    return { ...(least(free, cost) ?? least(afar, (tile) => steps(me, tile)) ?? me), radius: 0 };
  },
};
