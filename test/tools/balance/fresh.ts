// Model-written from the docs alone, after the classes had been tuned.
const steps = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
const nearest = (from, places) => [...places].sort((a, b) => steps(from, a) - steps(from, b))[0];
const goto = ({ row, col }) => ({ type: "goto", row, col });
const cast = (slot, { row, col }) => ({ type: "skill", slot, row, col });
const foesOf = (view, me) => view.units.filter((unit) => unit.team !== me.team && unit.hp > 0 && !unit.hidden);
const floorOf = (view) =>
  view.rooms[0].tiles.flatMap((line, row) => [...line].flatMap((tile, col) => (tile === "#" ? [] : [{ row, col }])));
const inLava = ([round], { row, col }) =>
  round && (row < round.nextTop || row > round.nextBottom || col < round.nextLeft || col > round.nextRight);

function objectiveOf(view, me, pickShrine) {
  if (view.match.objective === "shrine") {
    const lasting = view.shrines.filter((shrine) => shrine.closesAt > view.tick + 20);
    return pickShrine(lasting.length ? lasting : view.shrines) ?? me;
  }
  if (view.match.objective === "banner") {
    const ours = view.banners.find((banner) => banner.id === me.team);
    const theirs = view.banners.find((banner) => banner.id !== me.team);
    if (theirs.carrier === me.id) return { row: ours.homeRow, col: ours.homeCol };
    return (ours.carrier || ours.returnsAt) && (theirs.carrier || steps(me, ours) < steps(me, theirs)) ? ours : theirs;
  }
  if (view.match.objective === "last-stand") return view.rounds[0] ?? me;
  const owned = new Set(view.turf.filter((tile) => tile.team === me.team).map((tile) => tile.id));
  const fresh = floorOf(view).filter((tile) => !owned.has(tile.row * 1024 + tile.col) && steps(me, tile) >= 4);
  return nearest(me, fresh) ?? me;
}

export const FRESH_SCRIPTS = {
  // Runs at the weakest enemy nearby, presses every button as soon as it lights up, and never dodges.
  bully: (view, me) => {
    const foes = foesOf(view, me).sort((a, b) => a.hp - b.hp);
    if (me.hp === 0) return view.rounds.length && foes.length ? [cast(1, foes[0])] : [];
    const prey = foes.find((foe) => steps(me, foe) <= 4);
    const goal = objectiveOf(view, me, (shrines) => nearest(me, shrines));
    const strays = prey && view.match.objective === "shrine" && steps(prey, goal) > 3;
    const chases = prey && !strays && !me.burden && !inLava(view.rounds, prey) && prey.hp <= me.hp * 1.2;
    const orders = [goto(chases ? prey : goal), { type: "strike" }];
    if (prey && !me.burden && view.tick >= me.skillAt) orders.push(cast(1, prey));
    else if (prey && view.tick >= me.secondSkillAt) orders.push(cast(2, prey));
    return orders;
  },
  // Minds the objective, picks up better weapons on the way, sidesteps the marks it sees, and backs off when hurt.
  errandRunner: (view, me) => {
    const foes = foesOf(view, me);
    const foe = nearest(me, foes);
    if (me.hp === 0) return view.rounds.length && foe ? [cast(1, foe)] : [];
    const bother = (shrine) => steps(me, shrine) + 5 * foes.filter((other) => steps(other, shrine) <= 2).length;
    let goal = objectiveOf(view, me, (shrines) => [...shrines].sort((a, b) => bother(a) - bother(b))[0]);
    const damageOf = (item) => view.match.rules.weapons[item.name]?.damage ?? 0;
    const loot = nearest(
      me,
      view.items.filter((item) => damageOf(item) > me.weaponDamage),
    );
    if (loot && steps(me, loot) <= 5 && !me.burden && !inLava(view.rounds, loot)) goal = loot;
    const marks = view.casts.filter((mark) => foes.some((other) => other.id === mark.id)).flatMap((mark) => mark.tiles);
    const marked = (tile) => marks.some(([row, col]) => row === tile.row && col === tile.col);
    const safeTiles = () => floorOf(view).filter((tile) => !marked(tile) && !inLava(view.rounds, tile));
    if (marked(me)) goal = nearest(me, safeTiles()) ?? goal;
    else if (foe && steps(me, foe) <= 3 && me.hp < me.maxHp * 0.25 && !me.burden) {
      goal =
        nearest(
          me,
          safeTiles().filter((tile) => steps(tile, foe) >= 6),
        ) ?? goal;
    }
    const orders = [goto(goal), { type: "strike" }];
    const target = foe && steps(me, foe) <= 4 ? foe : view.match.objective === "turf" ? goal : null;
    if (target && !me.burden && view.tick >= me.skillAt) orders.push(cast(1, target));
    else if (target && view.tick >= me.secondSkillAt) orders.push(cast(2, target));
    if (me.offer.length) orders.push({ type: "takeRelic", relic: me.offer[me.offer.length - 1] });
    return orders;
  },
};
