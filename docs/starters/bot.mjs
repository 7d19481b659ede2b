// A Tilefray bot. Try it with: tilefray contest --bot "node bot.mjs" --bot easy
import { createInterface } from "node:readline";

const LETTERS = { land: "L", volcanic: "V", woods: "W", desert: "D" };

const steps = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
const best = (list, worth) => list.toSorted((a, b) => worth(b) - worth(a))[0];

/** Points come from the 3 x 3 tiles of a shrine. Without one, go for the nearest enemy. */
function bestTile(view, me, enemies) {
  const lasting = view.shrines.filter((shrine) => shrine.closesAt > view.tick + 30);
  const shrine = best(lasting.length > 0 ? lasting : view.shrines, (one) => -steps(me, one));
  if (!shrine) return best(enemies, (enemy) => -steps(me, enemy)) ?? me;
  const tiles = [-1, 0, 1].flatMap((r) => [-1, 0, 1].map((c) => ({ row: shrine.row + r, col: shrine.col + c })));
  const home = LETTERS[view.match.rules.classes[me.class].home];
  const marked = view.casts.filter((cast) => cast.id !== me.id).flatMap((cast) => cast.tiles);

  return best(tiles, (tile) => {
    let score = -steps(me, tile);
    // A hero hits harder on its home ground.
    if (view.rooms[0].tiles[tile.row][tile.col] === home) score += 5;
    // A shrine pays those who fight for it.
    if (enemies.some((enemy) => steps(tile, enemy) <= me.reach)) score += 3;
    // A skill is about to land here.
    if (marked.some(([row, col]) => row === tile.row && col === tile.col)) score -= 10;
    return score;
  });
}

function decide(view, me) {
  const others = view.units.filter((unit) => unit.team !== me.team && unit.room === me.room && unit.hp > 0);
  // An enemy in a thicket is listed where you last saw it, and may have moved since.
  const enemies = others.filter((unit) => !unit.hidden);
  const { row, col } = bestTile(view, me, enemies);
  const orders = [{ type: "goto", row, col }];
  // Without a target, these two aim at the nearest enemy, and do nothing if none is near enough.
  if (view.tick + 1 >= me.strikeAt) orders.push({ type: "strike" });
  if (view.tick + 1 >= me.skillAt) orders.push({ type: "skill" });
  return orders;
}

// One line in, one line out. Print anything else with console.error.
for await (const line of createInterface({ input: process.stdin })) {
  const { view, you } = JSON.parse(line);
  const me = view.units.find((unit) => unit.id === you);
  console.log(JSON.stringify(me.hp > 0 ? decide(view, me) : []));
}
