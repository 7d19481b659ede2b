import { expect, test } from "vitest";
import { firstChoice, LEAST_HOLD_MS, nextChoice } from "../../../../../client/browser/features/camera/director.ts";
import { viewOf } from "../../../../../shared/match/view.ts";
import { OUTSIDE } from "../../../../../shared/modes/dungeon/doors.ts";
import { arenaWith } from "../../support.ts";

const NORTH = [
  { row: 2, col: 2 },
  { row: 2, col: 4 },
];
const SOUTH = [
  { row: 30, col: 30 },
  { row: 30, col: 32 },
];
const viewWith = (heroes) => viewOf(arenaWith(heroes));
const blow = (attacker, target) => ({ type: "strike", attacker, target, damage: 200 });

function after(choice, view, ms, events = [], tickMs = 100) {
  const scene = { view, events, before: view };
  return Array.from({ length: ms / tickMs }).reduce((last) => nextChoice(last, scene, tickMs), choice);
}

test("the camera starts between enemies who have met, not on a loner or on a group of friends", () => {
  const friends = [10, 11, 12].map((col) => ({ row: 15, col, team: 9 }));
  const { spot } = firstChoice(viewWith([{ row: 0, col: 40 }, ...friends, ...SOUTH]));
  expect(spot).toEqual({ room: 0, row: 30, col: 31 });
});

test("people matter more than bots, and the leader more than the rest", () => {
  expect(firstChoice(viewWith([...NORTH.map((hero) => ({ ...hero, bot: true })), ...SOUTH])).spot.row).toBe(30);
  expect(firstChoice(viewWith([...NORTH, { ...SOUTH[0], points: 5 }, SOUTH[1]])).spot.row).toBe(30);
});

test.each([100, 12.5])("with ticks of %d ms it stays five seconds before it leaves for a better fight", (tickMs) => {
  const view = viewWith([...NORTH, ...SOUTH]);
  const held = after(firstChoice(view), view, LEAST_HOLD_MS, [blow(3, 4)], tickMs);
  expect(held.spot.row).toBe(2);
  expect(after(held, view, 100, [blow(3, 4)], tickMs).spot.row).toBeCloseTo(30);
});

test("it does not leave a fight for one that is only a little better", () => {
  const view = viewWith([...NORTH, ...SOUTH]);
  const blows = [blow(1, 2), { ...blow(3, 4), damage: 240 }];
  expect(after(firstChoice(view), view, 4 * LEAST_HOLD_MS, blows).spot.row).toBeCloseTo(2);
});

test("it moves with its fight", () => {
  const moved = viewWith(NORTH.map((hero) => ({ ...hero, row: 5 })));
  expect(after(firstChoice(viewWith(NORTH)), moved, 100).spot).toEqual({ room: 0, row: 5, col: 3 });
});

test("it comes to rest soon after the last blow", () => {
  const view = viewWith(NORTH);
  const cooled = after(after(firstChoice(view), view, 100, [{ ...blow(9, 2), damage: 900 }]), view, 10_000);
  expect(after(cooled, view, 100).spot).toEqual(cooled.spot);
});

test("it lingers on the fallen for a moment, and then goes to the living", () => {
  const view = viewWith([...NORTH.map((hero) => ({ ...hero, hp: 0 })), ...SOUTH]);
  const fallen = after(firstChoice(viewWith(NORTH)), view, 100, [{ type: "death", unit: 1, killer: 2 }]);
  expect(after(fallen, view, 1000).spot.row).toBeCloseTo(2);
  expect(after(fallen, view, 2500).spot.row).toBe(30);
});

test("it follows a party into the next room at once, and never out of the dungeon", () => {
  const view = viewWith([{ room: OUTSIDE }, { room: 3, row: 2, col: 3 }]);
  expect(after(firstChoice(viewWith(NORTH)), view, 100).spot).toEqual({ room: 3, row: 2, col: 3 });
});

test("after a jump in a replay it chooses afresh, and with no heroes it has nothing to show", () => {
  const scene = { view: viewWith([{ row: 2, col: 2 }, ...SOUTH]), events: [], before: null };
  expect(nextChoice(firstChoice(viewWith(NORTH)), scene, 100).spot.row).toBe(30);
  expect(firstChoice(viewWith([])).spot).toBeNull();
});
