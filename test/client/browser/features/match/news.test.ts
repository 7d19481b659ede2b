import { expect, test } from "vitest";
import { newsOf } from "../../../../../client/browser/features/match/news.ts";
import { cuesOf } from "../../../../../client/browser/sound/cues.ts";
import { arenaWith, nextScene } from "../../support.ts";

const aKill = () =>
  nextScene(
    arenaWith([
      { row: 1, col: 1 },
      { row: 1, col: 1, hp: 1 },
      { row: 30, col: 30 },
    ]),
  );

test.each([
  ["the killer", 1, { tone: "good", urgent: true }],
  ["the victim", 2, { tone: "bad", urgent: true }],
  ["a bystander", 3, { tone: "plain", urgent: false }],
  ["a spectator", null, { tone: "plain", urgent: true }],
])("a kill is news to %s", (_, you, telling) => {
  expect(newsOf(aKill(), you, {})).toContainEqual(
    expect.objectContaining({ text: "Hero 1 defeated Hero 2.", ...telling }),
  );
});

test("a fight is heard by those in it, and not from across the map", () => {
  expect([...cuesOf(aKill(), 2)]).toEqual(expect.arrayContaining(["execute", "slam", "death"]));
  expect([...cuesOf(aKill(), 3)]).toEqual([]);
});

test("a snapshot is neither news nor noise", () => {
  const snapshot = { ...aKill(), before: null };
  expect([...newsOf(snapshot, 1, {}), ...cuesOf(snapshot, 1)]).toEqual([]);
});
