// Model-written from the docs alone, as a keen student would, in 129 lines before formatting.
// It values every tile, then tries every short walk against the marks on the ground.
const DIRS = [
  [0, 0],
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const HOME = { knight: "L", pyromancer: "V", rogue: "W", wizard: "D" };
const BATTLE = { knight: [290, 980], pyromancer: [220, 540], rogue: [420, 760], wizard: [430, 1100] };
const WEAPONS = { Dagger: 0, Spear: 6, Sword: 6, Bow: 16, Axe: 16 }; // The steps that each is worth
const RELICS = (
  "sinkhole spikedWall barbedHook fallenStar farLens longChain hawkFeather swiftBoots thornMail " +
  "tarPot healingMoss hearthStone lodestone emberHeart ploughshare longLance brambleSeed sunGlass"
).split(" ");
const { abs, max, min, sign } = Math,
  far = (a, b) => abs(a.row - b.row) + abs(a.col - b.col),
  memory = new Map();
const best = (list, worth) => list.map((x) => [worth(x), x]).reduce((a, b) => (b[0] > a[0] ? b : a), [-1e9])[1];
const sum = (list, worth) => list.reduce((total, x) => total + worth(x), 0);

export function student(view, me) {
  const {
      tick,
      match: { objective, rules },
    } = view,
    map = view.rooms[0].tiles,
    W = map[0].length,
    orders = [];
  const foes = view.units.filter((u) => u.team !== me.team && u.hp > 0),
    seen = foes.filter((u) => !u.hidden);
  const pace = (u) => (3 + u.burden) * (u.slowedUntil > tick ? 2 : 1),
    kit = rules.classes[me.class];
  let mem = memory.get(me.id); // The view does not say when I can step again
  if (!mem || tick < mem.tick) mem = { row: me.row, col: me.col, moved: -9 };
  memory.set(me.id, mem);
  Object.assign(mem, { tick, row: me.row, col: me.col, moved: far(mem, me) === 1 ? tick : mem.moved });
  if (me.offer[0]) orders.push({ type: "takeRelic", relic: RELICS.find((r) => me.offer.includes(r)) ?? me.offer[0] });
  if (me.hp <= 0) {
    const prey = best(seen, (u) => u.hp + 5000 * (view.wins.find((w) => w.id === u.team)?.count ?? 0)) ?? me;
    if (me.class !== "wizard") orders.push({ type: "setClass", class: "wizard" });
    return [...orders, { type: "skill", row: prey.row, col: prey.col }];
  }
  for (const u of seen.filter((u) => far(u, me) <= me.reach).sort((a, b) => a.hp - b.hp))
    orders.push({ type: "strike", target: u.id });
  if (tick + 1 < mem.moved + pace(me) && !(pace(me) > 3 && tick % 3 === 0)) return orders;
  const grid = [...map.join("")].map((ground, i) => ({
    i,
    row: (i / W) | 0,
    col: i % W,
    ground,
    marks: [],
    burn: 0,
    next: null,
    worth: null,
    lasts: null,
  }));
  const cell = (row, col) => (col >= 0 && col < W ? grid[row * W + col] : undefined),
    at = (p) => cell(p.row, p.col);
  for (const p of view.patches) at(p).ground = p.terrain[0].toUpperCase();
  for (const p of view.rocks) at(p).ground = "#";
  for (const p of view.turf) at(p).owner = p;
  for (const p of view.hazards) if (p.team !== me.team) at(p).burn = p.burns * 0.4 + (p.slows ? 80 : 0);
  for (const cast of view.casts.filter((c) => view.units.find((u) => u.id === c.id)?.team !== me.team))
    for (const [r, c] of cast.tiles) cell(r, c)?.marks.push([cast.landsAt, rules.skills[cast.skill].damage.base + 200]);
  const isOpen = (t) => t && t.ground !== "#",
    open = grid.filter(isOpen),
    here = at(me);
  const next = (t) => (t.next ??= DIRS.map(([r, c]) => cell(t.row + r, t.col + c)).filter(isOpen));
  function walk(from) {
    const steps = grid.map((t) => (t === at(from) ? 0 : 99)),
      queue = [at(from)];
    for (const t of queue)
      for (const u of next(t))
        if (steps[u.i] === 99) {
          steps[u.i] = steps[t.i] + 1;
          queue.push(u);
        }
    return (p) => steps[at(p).i];
  }
  const isHome = (u, t) => HOME[u.class] === t.ground;
  // Where to go, and what a tile is worth. All worths are in HP for the time of one step.
  const steps = walk(me),
    round = view.rounds[0],
    turf = objective === "turf",
    leader = best(foes, (u) => u.points);
  const lasts = (t) => (t.lasts ??= 1.6 / (1 + sum(foes, (u) => 2 * 0.75 ** far(u, t)))); // Far tiles last
  const paint = (t, home = isHome(me, t), o = t.owner) =>
    !turf || !isOpen(t)
      ? 0
      : lasts(t) *
        max(0, 1 + home + (!o ? 0 : o.worth * (o.team === me.team ? -1 : o.team === leader?.team ? 0.7 : 0.15)));
  for (const t of grid) t.paint = paint(t);
  for (const p of view.thickets) at(p).paint = 0;
  let goal = here,
    slack = 0,
    pull = 60,
    bold = 1,
    prize = 0;
  if (objective === "shrine") {
    const crowd = (s) => sum(foes, (u) => (best(all, (o) => -far(u, o)) === s ? (far(u, s) < 5 ? 1 : 0.7) : 0));
    const left = (s) => s.closesAt - max(s.opensAt, tick + 3 * max(0, steps(s) - 1));
    const soon = view.shrines.filter((s) => s.opensAt > tick && s.opensAt - tick <= 3 * steps(s) + 3);
    const all = soon.length ? soon : view.shrines.filter((s) => s.opensAt <= tick);
    goal = best(all, (s) => (left(s) / (1 + crowd(s))) * (s.id === mem.shrine ? 1.2 : 1) - steps(s)) ?? here;
    [mem.shrine, prize] = [goal.id, 200];
  } else if (round) [goal, slack, pull, bold] = [round, max(1, (round.nextBottom - round.nextTop) / 2), 25, 0.4];
  else if (turf) [goal, pull, bold] = [best(open, (t) => sum(next(t), (n) => n.paint) ** 2 / (steps(t) + 10)), 35, 0.6];
  else {
    const own = view.banners.find((b) => b.id === me.team),
      theirs = view.banners.find((b) => b !== own);
    goal =
      theirs.carrier === me.id
        ? cell(own.homeRow, own.homeCol)
        : theirs.carrier ||
            theirs.readyAt > tick + 50 ||
            ((own.carrier || own.returnsAt) && steps(own) < 3 * steps(theirs))
          ? own
          : theirs;
    pull = goal.carrier ? 70 : 130;
  }
  const loot = view.items.find((i) => /Bow|Spear/.test(i.name) && WEAPONS[i.name] - WEAPONS[me.weapon] > steps(i));
  if (loot && !me.burden && !turf && !(round && tick > round.startsAt + 80))
    [goal, slack, prize, pull] = [loot, 0, 0, 99];
  const toGoal = walk(goal),
    battle = (u, t) => BATTLE[u.class][+isHome(u, t)] * (1 + 0.07 * u.level);
  const onShrine = (t) => prize && abs(t.row - goal.row) < 2 && abs(t.col - goal.col) < 2;
  const edges = ["Top", "Bottom", "Left", "Right"].map(
    (e) => round?.[round.closesAt - tick < 14 ? `next${e}` : e.toLowerCase()],
  );
  function worth(t) {
    let score = (onShrine(t) ? prize : -pull * max(0, toGoal(t) - slack)) - t.burn + 25 * isHome(me, t),
      hit = 0;
    if (t.row < edges[0] || t.row > edges[1] || t.col < edges[2] || t.col > edges[3]) score -= 500;
    for (const u of foes) {
      const d = far(t, u),
        keen = u.hp < min(3000, me.hp) || u.burden ? 2.5 : bold;
      const edge = keen * battle(me, t) - battle(u, t) * (me.hp < min(4000, u.hp) ? 2.5 : 1);
      const claim = prize && me.claimUntil < tick + 20 ? 120 : 0;
      score += 0.37 * edge * (d === 0 ? 1 : d === 1 && edge < 0 ? 0.5 : 0) - (d <= u.reach ? u.weaponDamage * 0.15 : 0);
      if (prize && me.reach > u.reach && u.claimUntil < tick + 30) score -= 50 * max(0, u.reach + 2 - d);
      if (d <= me.reach && !u.hidden) hit = max(hit, me.weaponDamage * 0.25 * keen + claim);
    }
    return score + hit;
  }
  const start = max(tick + 1, mem.moved + pace(me), me.heldUntil),
    path = [here];
  function search(n, k) {
    n.worth ??= worth(n);
    let score = n.worth + (path.includes(n) ? 0 : 150 * n.paint),
      rest = -1e9;
    for (const [lands, damage] of n.marks) if (Math.floor((lands - start) / pace(me)) === k) score -= damage;
    if (k === (turf ? 5 : 3)) return score;
    path.push(n);
    for (const m of next(n)) if (!turf || k < 2 || !path.includes(m)) rest = max(rest, search(m, k + 1));
    path.pop();
    return score + 0.9 * max(rest, -1e4);
  }
  const to = start > tick + 1 ? here : (best(next(here), (n) => search(n, 0)) ?? here);
  orders.push({ type: "goto", row: to.row, col: to.col });
  // Skills: try every aim, and count for most those who cannot get away.
  for (const slot of [1, 2].filter((s) => tick + 1 >= (s === 1 ? me.skillAt : me.secondSkillAt))) {
    const name = slot === 1 ? kit.skill : kit.secondSkill,
      side = (x) => x[isHome(me, here) ? "atHome" : "away"] ?? x;
    const changes = me.relics.map((r) => rules.relics[r].forSkill === name && rules.relics[r].skill);
    const skill = Object.assign({}, rules.skills[name], ...changes);
    const shape = side(skill.shape),
      reach = side(skill.reach);
    if ((me.burden && (name === "swap" || name === "charge")) || (shape === "run" && here.marks.length)) continue;
    if (skill.shape.atHome === "diamond" && shape !== "diamond" && isHome(me, to)) continue;
    const near = open.filter((t) => far(t, me) <= reach + 2),
      size = { cross: 1, square: 1.5, diamond: 2 }[shape];
    function tiles(a) {
      const dr = a.row - me.row,
        dc = a.col - me.col,
        n = far(a, me),
        line = [here],
        tall = abs(dr) <= abs(dc);
      if (size) return near.filter((t) => (t.row - a.row) ** 2 + (t.col - a.col) ** 2 <= size * size);
      if (shape === "wall") return near.filter((t) => far(t, a) < 2 && (tall ? t.col === a.col : t.row === a.row));
      for (let i = 1; n && i <= (shape === "run" ? n : reach) && isOpen(line.at(-1)); i++) {
        const down = Math.round((i * abs(dr)) / n);
        line.push(cell(me.row + down * sign(dr), me.col + (i - down) * sign(dc)));
      }
      return line.filter(isOpen);
    }
    const stuck = (u) =>
      u.heldUntil > tick + 7 || view.casts.some((c) => c.id === u.id && c.skill === "charge" && c.landsAt > tick + 7);
    const odds = (u, a) =>
      (stuck(u) ? 4 : shape === "run" && (!onShrine(a) || far(u, me) < 1) ? 0 : pace(u) > 3 ? 2 : 1) - 0.1 * far(a, u);
    const gain = (a, hit = tiles(a)) =>
      sum(hit, (t) => paint(t, !!skill.leaves || isHome(me, t))) * 0.5 +
      (name === "overgrow"
        ? +(a === to && seen.some((u) => far(u, me) < 3))
        : sum(seen, (u) => (hit.includes(at(u)) ? odds(u, a) : 0)));
    const aim = best(
      near.filter((t) => far(t, me) <= reach),
      gain,
    );
    if (aim && gain(aim) > (turf ? 2 : 0.6)) orders.push({ type: "skill", slot, row: aim.row, col: aim.col });
  }
  return orders;
}
