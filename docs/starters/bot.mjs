// A Tilefray bot. Try it with: tilefray contest --bot "node bot.mjs" --bot easy
import { createInterface } from "node:readline";

const steps = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
const best = (list, worth) => list.toSorted((a, b) => worth(b) - worth(a))[0];

function around({ row, col }, far) {
  const span = Array.from({ length: 2 * far + 1 }, (_, index) => index - far);
  return span.flatMap((r) => span.map((c) => ({ row: row + r, col: col + c })));
}

/** The tiles where the points are. Only the table of the match's own objective has rows. */
function goals({ match, tick, turf, banners, shrines, rounds }, me) {
  const isOurs = (tile) => turf.some((taken) => taken.team === me.team && steps(taken, tile) === 0);
  if (match.objective === "turf") return around(me, 4).filter((tile) => !isOurs(tile) && steps(me, tile) > 0);
  const own = banners.find((banner) => banner.id === me.team);
  if (banners.some((banner) => banner.carrier === me.id)) return [{ row: own.homeRow, col: own.homeCol }];
  // An enemy's banner is worth going to, and so is ours when it is away from home.
  if (own) return banners.filter((banner) => banner !== own || own.carrier || own.returnsAt);
  const lasting = shrines.filter((shrine) => shrine.closesAt > tick + 30);
  const place = best(lasting.length > 0 ? lasting : [...shrines, ...rounds], (one) => -steps(me, one));
  return place ? around(place, 1) : [];
}

function decide(view, me) {
  const others = view.units.filter((unit) => unit.team !== me.team && unit.room === me.room);
  // An enemy in a thicket is listed where you last saw it, and may have moved since.
  const enemies = others.filter((unit) => unit.hp > 0 && !unit.hidden);
  const groundAt = (tile) => view.rooms[0].tiles[tile.row]?.[tile.col] ?? "#";
  const home = view.match.rules.classes[me.class].home[0].toUpperCase();
  const marked = view.casts.filter((cast) => others.some((unit) => unit.id === cast.id)).flatMap((cast) => cast.tiles);

  function worth(tile) {
    let score = -steps(me, tile);
    // A hero hits harder on its home ground.
    if (groundAt(tile) === home) score += 5;
    // A shrine pays those who fight for it.
    if (enemies.some((enemy) => steps(tile, enemy) <= me.reach)) score += 3;
    // An enemy's skill is about to land here.
    if (marked.some(([row, col]) => row === tile.row && col === tile.col)) score -= 10;
    return score;
  }

  const tiles = goals(view, me).filter((tile) => groundAt(tile) !== "#");
  const { row, col } = best(tiles, worth) ?? best(enemies, worth) ?? me;
  // These aim at the nearest enemy. They do nothing if none is near enough, or if they are not ready.
  const attacks = [{ type: "strike" }, { type: "skill" }, { type: "skill", slot: 2 }];
  const relics = me.offer.slice(0, 1).map((relic) => ({ type: "takeRelic", relic }));
  return [{ type: "goto", row, col }, ...attacks, ...relics];
}

// One line in, one line out. Print anything else with console.error.
for await (const line of createInterface({ input: process.stdin })) {
  const { view, you } = JSON.parse(line);
  const me = view.units.find((unit) => unit.id === you);
  console.log(JSON.stringify(decide(view, me)));
}
