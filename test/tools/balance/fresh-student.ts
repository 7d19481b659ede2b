// Model-written from the docs alone, after the experts had been tuned, in 157 lines before formatting.
// Its idea: price every tile in HP (the objective, battles, weapons, marks), take
// the first step of the best four-step walk, and cast where an enemy cannot get away or where it paints the most turf.
const RELICS = `farLens fallenStar longChain barbedHook spikedWall sinkhole brambleSeed longLance emberHeart sunGlass
  hawkFeather thornMail hourglass phoenixFeather hearthStone healingMoss mercyBell tarPot swiftBoots`.split(/\s+/);
const WEAPONS = { Dagger: 0, Spear: 1, Sword: 2, Bow: 3, Axe: 4 },
  BLOWS = { knight: 325, pyromancer: 270, rogue: 440 };
const memories = new Map(),
  { abs, min, max, sign, floor } = Math;
const steps = (a, b) => abs(a.row - b.row) + abs(a.col - b.col);
const best = (list, score) => list.map((item) => [score(item), item]).sort((a, b) => b[0] - a[0])[0]?.[1];
export function student(view, me) {
  const {
      tick,
      match: { rules, objective },
    } = view,
    map = view.rooms[0].tiles,
    width = map[0].length + 1;
  const at = (place) => place.row * width + place.col,
    here = at(me),
    moves = [0, 1, -1, width, -width];
  let memory = memories.get(me.id);
  if (!memory || tick <= memory.tick) memory = { here, stepAt: 0, letters: [...map.join("#")] };
  memories.set(me.id, memory);
  memory.places ??= memory.letters.map((_, i) => ({ row: floor(i / width), col: i % width }));
  const { places } = memory;
  const paceOf = (unit) => (3 + unit.burden) * (unit.slowedUntil > tick ? 2 : 1),
    pace = paceOf(me);
  const homeOf = (unit) => rules.classes[unit.class].home[0].toUpperCase(),
    home = homeOf(me);
  if (moves.includes(here - memory.here, 1)) memory.stepAt = tick + pace - (me.relics.includes("swiftBoots") ? 1 : 0);
  Object.assign(memory, { tick, here });
  const foes = view.units.filter((unit) => unit.team !== me.team && unit.hp > 0 && unit.shieldedUntil < tick + 8);
  const orders = [],
    round = view.rounds[0],
    isTurf = objective === "turf";
  if (me.offer.length)
    orders.push({ type: "takeRelic", relic: RELICS.find((r) => me.offer.includes(r)) ?? me.offer[0] });
  const leader = me.hp === 0 && round && best(foes, (foe) => foe.hp);
  if (me.hp === 0) return leader ? [...orders, { type: "skill", row: leader.row, col: leader.col }] : orders;
  const victim = best(
    foes.filter((foe) => !foe.hidden && steps(me, foe) <= me.reach),
    (foe) => foe.burden * 9e3 + (round ? foe.hp : -foe.hp),
  );
  const resting = round && foes.length > 1 && me.hp < me.maxHp * 0.97 && tick < round.startsAt + 270;
  if (tick + 1 >= me.strikeAt && !resting)
    orders.push(...(victim ? [{ type: "strike", target: victim.id }] : []), { type: "strike" });
  if (tick + 1 < memory.stepAt) return orders;
  const ground = memory.letters.slice(),
    owned = [],
    near = foes.filter((foe) => steps(me, foe) <= 8);
  for (const patch of view.patches) ground[at(patch)] = patch.terrain[0].toUpperCase();
  for (const rock of view.rocks) ground[at(rock)] = "#";
  const rival = best(foes, (foe) => (round ? foe.hp : foe.points)),
    myCast = view.casts.find((cast) => cast.id === me.id);
  for (const tile of view.turf)
    owned[at(tile)] = tile.worth * (tile.team === me.team ? 1 : tile.team === rival?.team ? -0.5 : -0.1);
  if (isTurf && myCast) for (const [row, col] of myCast.tiles) owned[row * width + col] = 2;
  const open = (i) => i >= 0 && i < ground.length && ground[i] !== "#";
  const paint = (i) => (isTurf && open(i) ? max(0, (ground[i] === home ? 2 : 1) - (owned[i] ?? 0)) : 0);
  const flood = (start) => {
    const far = new Int8Array(ground.length).fill(99),
      queue = [start];
    far[start] = 0;
    for (const i of queue)
      for (const move of moves)
        if (far[i + move] === 99 && open(i + move)) {
          far[i + move] = far[i] + 1;
          queue.push(i + move);
        }
    return far;
  };
  // The goal, and how much a step toward it is worth.
  let goal = round ?? me,
    pull = round ? 6 : 60,
    slack = round ? 2 : 0;
  if (objective === "shrine")
    goal =
      best(view.shrines, (shrine) => {
        const rivals = foes.filter((foe) => steps(foe, shrine) <= 3),
          time = shrine.closesAt - tick;
        const crowd = rivals.reduce((sum, foe) => sum + 0.3 + (0.6 * foe.hp) / max(me.hp, 5000), 1);
        return (
          (min(150, time) / crowd) * (1 - min(1, (3.6 * max(0, steps(me, shrine) - 2)) / min(150, time))) -
          steps(me, shrine) +
          (shrine.id === memory.shrine ? 8 : 0)
        );
      }) ?? me;
  memory.shrine = goal.id;
  if (isTurf && (!memory.goal || tick % 15 < 3))
    memory.goal = best(
      places.filter((_, i) => i % 2 && open(i)),
      (place) => moves.reduce((sum, move) => sum + paint(at(place) + move), 0) / (6 + steps(me, place)),
    );
  if (isTurf) [goal, pull] = [memory.goal, 8];
  if (objective === "banner") {
    const ours = view.banners.find((flag) => flag.id === me.team),
      theirs = view.banners.find((flag) => flag !== ours);
    const rescues = (ours.carrier || ours.returnsAt) && (theirs.carrier || steps(me, ours) < steps(me, theirs) + 6);
    goal = me.burden ? { row: ours.homeRow, col: ours.homeCol } : rescues ? ours : theirs;
    pull = 110;
    if (goal === theirs && theirs.carrier) goal = best(foes, (foe) => -steps(foe, theirs)) ?? theirs;
  }
  const lava = ({ row, col }, soon) =>
    round &&
    (soon
      ? row < round.nextTop || row > round.nextBottom || col < round.nextLeft || col > round.nextRight
      : row < round.top || row > round.bottom || col < round.left || col > round.right);
  const loot = best(
    view.items.filter(
      (item) =>
        WEAPONS[item.name] > max(WEAPONS[me.weapon], 1) &&
        !lava(item, true) &&
        steps(me, item) <= (round ? 9 : objective === "banner" ? 3 : 6),
    ),
    (item) => 3 * WEAPONS[item.name] - steps(me, item),
  );
  if (loot && !me.burden) [goal, pull, slack] = [loot, 70, 0];
  const far = flood(at(goal)),
    prices = [],
    marks = [[], [], [], []],
    walk = [];
  const blow = (unit, i) =>
    (BLOWS[unit.class] ?? 400) *
    (1 + 0.07 * unit.level) *
    (ground[i] === homeOf(unit) ? rules.classes[unit.class].homeBonus * rules.classes[unit.class].homeFactor : 1);
  const zeal = round ? (foes.length > 1 ? 0.3 : 1.1) : isTurf ? 0.4 : me.burden ? 0.2 : 1;
  const priceOf = (i) => {
    const place = places[i],
      onShrine = goal.closesAt && !round && max(abs(place.row - goal.row), abs(place.col - goal.col)) < 2;
    let price = (onShrine ? 120 : -pull * max(0, far[i] - slack)) + (ground[i] === home ? (near.length ? 35 : 3) : 0);
    if (lava(place, round?.closesAt < tick + 12)) price -= 70;
    for (const foe of near) {
      const gap = steps(place, foe),
        want = zeal * (foe.burden ? 2.5 : round ? (foe === rival && !resting ? 2 : 0.3) : foe.hp < 2500 ? 1.8 : 1);
      const edge =
        gap > 2
          ? 0
          : want * blow(me, i) -
            blow(foe, i) -
            (foe.skillAt < tick + 6 && /knight|rogue/.test(foe.class) ? 500 : 0) +
            (me.skillAt < tick + 6 && /knight|rogue/.test(me.class) ? 700 * want : 0);
      price +=
        edge * (gap === 0 ? 0.35 : edge < 0 ? 0.15 / gap / gap : 0.03) -
        (round && zeal < 1 ? (gap ? 8 * max(0, 6 - gap) : 250) : 0);
      if (gap <= me.reach && me.strikeAt < tick + 5)
        price += 0.35 * want * me.weaponDamage + (me.claimUntil < tick + 15 && onShrine ? 90 : 0);
      if (gap <= foe.reach + 1 && foe.strikeAt < tick + 7) price -= (gap > foe.reach ? 0.1 : 0.3) * foe.weaponDamage;
    }
    for (const hazard of view.hazards)
      if (hazard.team !== me.team && at(hazard) === i) price -= hazard.burns * 0.45 + 50 * hazard.slows;
    return price;
  };
  for (const cast of view.casts)
    if (foes.some((foe) => foe.id === cast.id))
      for (const [row, col] of cast.tiles) {
        const slot = marks[min(3, max(0, floor((cast.landsAt - tick - 1) / pace)))],
          i = row * width + col;
        const rim = cast.tiles.length === 13 && steps(cast, places[i]) === 2;
        slot[i] = (slot[i] ?? 0) + (rules.skills[cast.skill].damage.base || 150) * (rim ? 0.6 : 1.2);
      }
  const burns = (i, from) => (4 - ((from + 4) % 5) < pace && lava(places[i], round.closesAt < from + pace) ? 750 : 0);
  const worth = (i, depth) => {
    prices[i] ??= priceOf(i);
    const gain =
      prices[i] * (1 - 0.2 * depth) -
      (marks[depth][i] ?? 0) -
      (round ? burns(i, tick + 1 + depth * pace) : 0) +
      (isTurf && !walk.includes(i) ? (110 - 12 * depth) * paint(i) : 0);
    if (depth === 3) return gain;
    let top = -1e9;
    walk.push(i);
    for (const move of moves) if (open(i + move)) top = max(top, worth(i + move, depth + 1));
    walk.pop();
    return gain + top;
  };
  const next =
    here +
    (best(
      moves.filter((move) => open(here + move)),
      (move) => worth(here + move, 0) + (move ? 0 : 1),
    ) ?? 0);
  orders.push({ type: "goto", ...places[next] });
  if (myCast || resting) return orders;
  for (const slot of [1, 2]) {
    if (tick + 1 < (slot === 1 ? me.skillAt : me.secondSkillAt)) continue;
    const name = rules.classes[me.class][slot === 1 ? "skill" : "secondSkill"],
      side = ground[here] === home ? "atHome" : "away";
    const skill = Object.assign(
      {},
      rules.skills[name],
      ...me.relics.map((r) => rules.relics[r].forSkill === name && rules.relics[r].skill),
    );
    const shape = skill.shape[side] ?? skill.shape,
      reach = skill.reach[side] ?? skill.reach;
    if (round && name === "hook" && side === "away" && foes.length > 2 && tick < round.endsAt - 16) continue;
    if (me.burden && (name === "charge" || name === "swap" || skill.adds?.some((effect) => effect.dash))) continue;
    const tilesOf = (aim) => {
      const rows = aim.row - me.row,
        cols = aim.col - me.col,
        across = abs(cols) >= abs(rows) ? width : 1,
        line = [here];
      if (shape === "wall") return [at(aim) - across, at(aim), at(aim) + across];
      const corners = shape === "cross" ? [] : [width + 1, width - 1, 1 - width, -1 - width];
      const rim = shape === "diamond" ? moves.slice(1).map((move) => 2 * move) : [];
      if (shape !== "run" && shape !== "line") return [...moves, ...corners, ...rim].map((move) => at(aim) + move);
      for (let r = 0, c = 0, i = here; r + c < (shape === "run" ? steps(me, aim) : reach); line.push(i)) {
        if ((2 * r + 1) * abs(cols) <= (2 * c + 1) * abs(rows) && rows) [r, i] = [r + 1, i + sign(rows) * width];
        else [c, i] = [c + 1, i + sign(cols)];
        if (!open(i)) break;
      }
      return line;
    };
    const stuck = (foe) => foe.heldUntil >= tick + (/line|run|wall/.test(shape) ? 11 : 8) || paceOf(foe) > 4;
    const eager = objective === "shrine" && /hook|charge/.test(name) && me.claimUntil > tick + 10 ? 0.5 : 1.1;
    const score = (aim) => {
      const tiles = tilesOf(aim),
        dash = name === "charge" && places[tiles.at(-1)];
      let sum = tiles.reduce((total, i) => total + paint(i), 0) * (slot === 1 && shape !== "diamond" ? 0.2 : 0.22);
      for (const foe of near)
        if (!foe.hidden && tiles.includes(at(foe)))
          sum +=
            (stuck(foe) ? 4 : eager) +
            foe.burden +
            (round && foe === rival ? 1 : 0) -
            (/line|run/.test(shape) ? 0 : 0.2 * steps(foe, aim));
      if (name === "overgrow" && victim && tiles.includes(here)) sum += 1;
      return !dash ? sum : lava(dash, true) ? -9 : sum - (isTurf ? 0 : 0.08 * (far[at(dash)] - far[here]));
    };
    const aims =
      isTurf || (name === "charge" && far[here] > 5) ? places.filter((p, i) => steps(me, p) <= reach && open(i)) : [];
    const aim = best([...aims, ...near.filter((foe) => steps(me, foe) <= reach)], score);
    if (aim && score(aim) >= (name === "charge" && far[here] > 5 && !round ? 0.3 : 0.8))
      return [...orders, { type: "skill", slot, row: aim.row, col: aim.col }];
  }
  return orders;
}
