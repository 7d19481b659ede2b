// Two casual players, model-written from the docs alone.
const far = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
const least = (list, cost) => list.map((x) => [cost(x), x]).sort((a, b) => a[0] - b[0])[0]?.[1];
const foesOf = (view, me) => view.units.filter((u) => u.team !== me.team && u.hp > 0 && !u.hidden);
const order = (type, { row, col }, more) => ({ type, row, col, ...more });
const tilesOf = (view) =>
  view.rooms[0].tiles
    .flatMap((line, row) => [...line].map((ground, col) => ({ row, col, ground })))
    .filter((t) => t.ground !== "#" && !view.rocks.some((rock) => far(rock, t) === 0));

/** Where the objective wants a hero, and how many rows or columns away from there is still good enough. */
function goalOf(view, me) {
  const own = view.banners.find((b) => b.id === me.team);
  const theirs = view.banners.find((b) => b !== own);
  if (theirs?.carrier === me.id) return { row: own.homeRow, col: own.homeCol, slack: 0 };
  const banner = own && (own.carrier || own.returnsAt ? own : theirs);
  if (banner) return { ...banner, slack: banner.carrier ? 2 : 0 };
  const round = view.rounds[0];
  if (round) return { ...round, slack: Math.max(1, Math.min(3, round.row - round.nextTop)) };
  const shrine = least(view.shrines, (s) => far(s, me) + (s.closesAt < view.tick + 30 ? 99 : 0));
  if (shrine) return { ...shrine, slack: 1 };
  const ours = new Set(view.turf.filter((t) => t.team === me.team).map((t) => t.id));
  const free = tilesOf(view).filter((t) => !ours.has(t.row * 1024 + t.col));
  return { ...(least(free, (t) => Math.abs(far(t, me) - 4)) ?? me), slack: 1 };
}
const spotsOf = (view, goal) =>
  tilesOf(view).filter((t) => Math.max(Math.abs(t.row - goal.row), Math.abs(t.col - goal.col)) <= goal.slack);

export const CASUAL_SCRIPTS = {
  // Keeps three steps from the nearest enemy, likes a long weapon, and aims a step ahead of an enemy who comes at it.
  kiter: (view, me) => {
    const foe = least(foesOf(view, me), (u) => far(u, me));
    if (me.hp <= 0) return foe ? [order("skill", foe)] : [];
    const goal = goalOf(view, me);
    const isMarked = (t) =>
      view.casts.some((c) => c.id !== me.id && c.tiles.some(([r, k]) => r === t.row && k === t.col));
    const cost = (t) => (foe ? 2 * Math.abs(Math.min(far(t, foe), 6) - 3) : 0) + 9 * isMarked(t) + far(t, goal) / 2;
    const loot = view.items.find((i) => i.name === "Bow" && me.reach < 4 && me.weapon !== "Axe" && far(i, me) < 6);
    const spot = (!me.burden && !view.rounds[0] && loot) || (least(spotsOf(view, goal), cost) ?? goal);
    const orders = [order("goto", spot), { type: "strike" }];
    if (me.burden) return orders;
    const cast = (aim) => [...orders, order("skill", aim), order("skill", aim, { slot: 2 })];
    if (!foe || far(foe, me) > 5) return view.match.objective === "turf" ? cast(goal) : orders;
    const [down, right] = [me.row - foe.row, me.col - foe.col];
    const step =
      far(foe, me) < 2 ? [0, 0] : Math.abs(down) > Math.abs(right) ? [Math.sign(down), 0] : [0, Math.sign(right)];
    return cast({ row: foe.row + step[0], col: foe.col + step[1] });
  },

  // Stands on home ground by the objective, makes some with its second skill if there is none, and hits the weakest.
  homebody: (view, me) => {
    const foes = foesOf(view, me);
    const prey = least(
      foes.filter((u) => me.hp <= 0 || far(u, me) <= 5),
      (u) => u.hp,
    );
    if (me.hp <= 0) return prey ? [order("skill", prey)] : [];
    const goal = goalOf(view, me);
    const home = view.match.rules.classes[me.class].home;
    const groundAt = (t) => view.patches.find((p) => far(p, t) === 0)?.terrain[0] ?? view.rooms[0].tiles[t.row][t.col];
    const isHome = (t) => groundAt(t).toLowerCase() === home[0];
    const spot = least(spotsOf(view, goal), (t) => far(t, me) - 6 * isHome(t)) ?? goal;
    const orders = [order("goto", spot), { type: "strike" }];
    const isTurf = view.match.objective === "turf";
    // A Rampart's Land and a Wildfire's line need a direction. The other two go underfoot.
    const aim = me.class === "knight" || me.class === "pyromancer" ? (prey ?? goal) : spot;
    if (isTurf || (prey && !isHome(spot) && far(spot, me) <= 2)) orders.push(order("skill", aim, { slot: 2 }));
    else if (prey && far(prey, me) <= 2) orders.push({ type: "skill", slot: 2 });
    if (!me.burden && (prey || isTurf)) orders.push(order("skill", prey ?? goal));
    return orders;
  },
};
