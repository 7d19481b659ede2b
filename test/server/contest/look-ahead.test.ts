import { expect, test, vi } from "vitest";
import { answerTo } from "../../../server/contest/look-ahead.ts";
import { TurnClock } from "../../../server/contest/turn-clock.ts";
import { createWorld, step, viewOf } from "../../../shared/index.ts";

const HEROES = ["knight", "rogue"].map((heroClass, index) => ({ id: index + 1, name: heroClass, class: heroClass }));
const worldOf = (mode = "arena") =>
  createWorld({ mode, seed: 4, heroes: HEROES, ...(mode === "arena" && { map: "open" }) });
const ask = (question, view = viewOf(worldOf(), 1), number = 1) =>
  JSON.parse(answerTo(JSON.stringify({ type: "lookAhead", ...question }), number, view, 1));
const places = ({ units }) => units.map(({ row, col }) => [row, col]);

test("a look-ahead ends where the same orders really lead, for its own hero and for another", () => {
  const world = worldOf();
  const view = viewOf(world, 1);
  const before = JSON.stringify(view);
  const [goto, later] = [
    { type: "goto", row: 8, col: 8 },
    { type: "goto", row: 3, col: 3, unit: 2 },
  ];
  const answer = ask({ ticks: 12, orders: [goto, { ...later, after: 5 }] }, view);
  expect(JSON.stringify(view)).toBe(before);
  for (let done = 0; done < 12; done++) step(world, { 0: [{ ...goto, unit: 1 }], 5: [later] }[done]);
  expect([answer.view.tick, places(answer.view)]).toEqual([12, places(world)]);
  expect(places(world)).not.toEqual(places(view));
});

test("other heroes get no orders, unless the built-in bot is asked to play them", () => {
  const [own, other] = places(worldOf());
  expect(places(ask({ ticks: 20 }).view)).toEqual([own, other]);
  expect(places(ask({ ticks: 20, others: "hard" }).view)).toEqual([own, expect.not.objectContaining(other)]);
});

test.each([
  [{}, "ticks must be a whole number, and is missing"],
  [{ ticks: 51 }, "ticks must be at most 50, and is 51"],
  [{ type: "lookahead", ticks: 1 }, 'type must be lookAhead, and is the string "lookahead"'],
  [{ ticks: 1, orders: { type: "strike" } }, "orders must be a list, and is an object"],
  [
    { ticks: 1, orders: Array(201).fill({ type: "strike" }) },
    "orders must be no longer than 200, and is a list of 201",
  ],
  [{ ticks: 1, orders: [{ type: "strike" }, { type: "goto", row: 1 }] }, "order 2: col is missing"],
  [{ ticks: 1, orders: [null] }, "order 1: it must be an object"],
  [{ ticks: 1, orders: [{ type: "setBot", bot: true }] }, "order 1: type must be move, goto"],
  [{ ticks: 1, orders: [{ type: "strike", unit: 9 }] }, "unit must be the id of a hero in the view, and is 9"],
  [{ ticks: 3, orders: [{ type: "strike", after: 3 }] }, "after must be less than ticks"],
  [{ ticks: 1, others: "good" }, "others must be easy, normal, hard or expert"],
])("bad question %# is answered with what to mend", (question, advice) => {
  expect(ask(question)).toEqual({ type: "lookAhead", error: expect.stringContaining(advice) });
});

test("a dungeon has no look-ahead, and nor has a turn's 101st question", () => {
  expect(ask({ ticks: 1 }, viewOf(worldOf("dungeon"))).error).toContain("dungeon");
  expect(ask({ ticks: 1 }, undefined, 101).error).toBe("a turn has at most 100 questions");
});

test("a look-ahead's time counts against the bot that asked, and no other", () => {
  let nowMs = 1000;
  vi.spyOn(performance, "now").mockImplementation(() => nowMs);
  const workload = { busyMs: 0 };
  const [asker, other] = [new TurnClock(100, workload), new TurnClock(100, workload)];
  nowMs += 5;
  asker.charge(() => (nowMs += 300));
  other.charge(() => (nowMs += 20));
  expect([asker.leftMs, other.leftMs]).toEqual([-205, 75]);
});
