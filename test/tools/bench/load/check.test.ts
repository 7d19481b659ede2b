import { expect, test } from "vitest";
import { checkedMoments, findMissingDiff, takeShownMoves } from "./check.js";

const moment = (tick, hp, events = []) => ({ tick, view: { tick, units: [{ id: 1, hp }] }, events });
const checkViews = (frames, truths, session) =>
  [...checkedMoments({ frames, decode: (frame) => frame, sentOf: (view) => view }, truths, session)].flatMap(
    ({ events }) => events,
  );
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

test("a move's wait ends with the first diff that shows it, or a later move of the same player", () => {
  const times = { sent: new Map([1, 2, 3].map((seq) => [seq, 100 * seq])), heard: { 5: 150, 6: 380, 7: 480 } };
  const waitsAt = (tick, seq) =>
    takeShownMoves({ tick, units: [{ id: 1, seq }] }, [{ times }]).map(({ waitMs }) => waitMs);
  expect([waitsAt(4, 0), waitsAt(5, 1), waitsAt(6, 3), waitsAt(7, 3)]).toEqual([[], [50], [180, 80], []]);
});

test("the moves that a hero made while hidden are not counted as late when it is seen again", () => {
  const times = { sent: new Map([1, 2].map((seq) => [seq, 100 * seq])), heard: { 5: 150, 6: 250 } };
  const shownAt = (tick, unit) => takeShownMoves({ tick, units: [{ id: 1, ...unit }] }, [{ times }]);
  expect(shownAt(5, { seq: 0, hidden: true })).toEqual([]);
  expect(shownAt(6, { seq: 2, hidden: false })).toEqual([{ sentAtMs: 200, waitMs: 50 }]);
});
