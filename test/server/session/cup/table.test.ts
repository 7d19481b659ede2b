import { expect, test } from "vitest";
import { awardsOf, scoreMatch } from "../../../../server/session/cup/table.ts";
import { tallyTick } from "../../../../server/session/cup/tally.ts";
import { createWorld, standingsOf, step, viewOf } from "../../../../shared/index.ts";

const newCup = () => ({ matches: 3, played: 0, handicaps: true, competitors: [], threats: [], offers: [], votes: [] });

function arena(names) {
  const heroes = names.map((name, index) => ({ id: index + 1, name, class: "pyromancer" }));
  return createWorld({ mode: "arena", seed: 1, map: Array(12).fill("L".repeat(12)), heroes });
}

test("the table holds a sole leader back, and helps those far behind", () => {
  const [cup, world] = [newCup(), arena(["A", "B", "C", "D", "E", "F"])];
  for (const hero of world.units) hero.points = 10 - hero.id;
  scoreMatch(cup, world, standingsOf(viewOf(world)));
  expect(cup.competitors.map(({ points }) => points)).toEqual([6, 5, 4, 3, 2, 1]);
  expect(cup.competitors.map(({ handicap }) => handicap)).toEqual([75, 100, 125, 125, 150, 150]);
});

test("a dodge is a step off a skill's marks, and a hero who stays on them is hit", () => {
  const [cup, world] = [newCup(), arena(["Caster", "Dodger", "Sitter"])];
  const places = [3, 6, 6].map((col) => ({ row: 5, col, shieldedUntil: 0, battleAt: 1000 }));
  for (const [index, hero] of world.units.entries()) Object.assign(hero, places[index]);
  const play = (commands = []) => tallyTick(cup, world, step(world, commands));
  play([{ type: "skill", unit: 1, row: 5, col: 6 }]);
  world.units[1].row = 11;
  while (world.casts.length > 0) play();
  const counts = cup.competitors.map(({ feats }) => [feats.skillHits, feats.dodges]);
  expect(counts).toEqual([
    [1, 0],
    [0, 1],
    [0, 0],
  ]);
});

test("an award says 'most' only of a player whom nobody equals, and one who did nothing still gets a true one", () => {
  const none = { carry: 0, dodges: 0, kills: 0, skillHits: 0, life: 0, damage: 0, steps: 0, comebacks: 0 };
  const players = [{ carry: 125, kills: 4 }, { kills: 4, carry: 20 }, {}].map((feats, index) => ({
    identity: String(index),
    matches: 2,
    feats: { ...none, ...feats },
  }));
  expect([...awardsOf(players, 10).values()]).toEqual([
    { feat: "carry", amount: 12, isBest: true },
    { feat: "kills", amount: 4, isBest: false },
    { feat: "matches", amount: 2, isBest: false },
  ]);
});
