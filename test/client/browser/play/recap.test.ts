import { expect, test } from "vitest";
import { describeBlow, extendRecap } from "../../../../client/browser/play/recap.ts";
import { arenaWith, nextScene } from "../support.ts";

const HERE = { row: 1, col: 1 };

function duelToTheDeath() {
  const world = arenaWith(
    [
      { ...HERE, class: "rogue" },
      { ...HERE, class: "pyromancer" },
    ],
    "V",
  );
  let rows = [];
  let scene;
  while (world.units[0].hp > 0) {
    scene = nextScene(world);
    rows = extendRecap(rows, scene, 1);
  }
  return { world, rows, view: scene.view };
}

test("the recap accounts for all the HP that was lost, the worst cause first", () => {
  const { rows, view } = duelToTheDeath();
  const totals = rows.map(({ blow, count }) => count * blow.damage);
  expect(totals.reduce((sum, total) => sum + total)).toBeGreaterThanOrEqual(view.units[0].maxHp);
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  expect(rows.map(({ blow }) => `${blow.type} ${blow.ability}`).sort()).toEqual([
    "hit fireblast",
    "hit ignite",
    "pulse ignite",
  ]);
});

test("the factors that a hit is told in multiply to its damage", () => {
  const {
    rows: [{ blow }],
    view,
  } = duelToTheDeath();
  const { title, detail } = describeBlow(blow, view, view.units[0]);
  expect(title).toBe("Hero 2's Fireblast");
  expect(detail).toMatch(/^\d+ × [\d.]+ on Volcanic × 0.8 against Rogues$/);
  const product = detail.split("×").reduce((total, factor) => total * Number.parseFloat(factor), 1);
  expect(product / blow.damage).toBeCloseTo(1, 1);
});

test("the recap starts afresh when the hero is whole again", () => {
  const { world, rows } = duelToTheDeath();
  let scene = nextScene(world);
  while (world.units[0].hp === 0) scene = nextScene(world);
  expect(extendRecap(rows, scene, 1)).toEqual([]);
});
