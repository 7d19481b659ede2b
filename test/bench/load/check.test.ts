import { expect, test } from "vitest";
import { checkViews, findMissingDiff } from "./check.js";

const moment = (tick, hp, events = []) => ({ tick, view: { tick, units: [{ id: 1, hp }] }, events });
const sessionOf = (...clients) => [{ id: "s", clients }];

test("a client with one diff too few fails the run", () => {
  expect(findMissingDiff(sessionOf({ diffs: 9 }, { diffs: 9 }), { s: 9 })).toBeNull();
  expect(findMissingDiff(sessionOf({ diffs: 9 }, { diffs: 8 }), { s: 9 })).toMatch(/client 1 .* 8 diffs for 9 ticks/);
});

test("a session that never ticked fails the run, and so does a client that was dropped", () => {
  expect(findMissingDiff(sessionOf({ diffs: 0 }), {})).toMatch(/0 diffs/);
  expect(findMissingDiff(sessionOf({ diffs: 9, failure: "closed" }), { s: 9 })).toMatch(/closed/);
});

test("a sampled client must hold the server's view and events at every kept tick", () => {
  const death = { type: "death", unit: 1 };
  const truths = [moment(2, 0, [death])];
  expect(checkViews([moment(1, 5), moment(2, 0, [death])], truths, "s")).toEqual([death]);
  expect(() => checkViews([moment(2, 1, [death])], truths, "s")).toThrow(/in units at tick 2/);
  expect(() => checkViews([moment(2, 0)], truths, "s")).toThrow(/in events at tick 2/);
  expect(() => checkViews([moment(1, 5)], truths, "s")).toThrow(/never saw tick 2/);
  expect(() => checkViews([moment(1, 5)], [], "s")).toThrow(/kept no view/);
});
