import { expect, test } from "vitest";
import { focusOf, viewpointOf } from "../../../../../client/browser/features/camera/viewpoint.ts";
import { viewOf } from "../../../../../shared/match/view.ts";
import { OUTSIDE } from "../../../../../shared/modes/dungeon/doors.ts";
import { MODES } from "../../../../../shared/modes/index.ts";
import { arenaWith } from "../../support.ts";

const viewIn = (mode, first) => {
  const view = viewOf(arenaWith([first, {}]));
  return { ...view, match: { ...view.match, mode, rules: MODES[mode].rules } };
};

test("a spectator gets the action until they choose a hero or the whole map, and again when that hero leaves", () => {
  const view = viewIn("arena", {});
  expect(viewpointOf(view, null, null)).toMatchObject({ chosen: undefined, directed: true, framing: "near" });
  expect(viewpointOf(view, null, 2)).toMatchObject({ chosen: { id: 2 }, directed: false, framing: "near" });
  expect(viewpointOf(view, null, "whole")).toMatchObject({ chosen: undefined, directed: false, framing: "whole" });
  expect(viewpointOf(view, null, 9).directed).toBe(true);
});

test("a fallen player may follow others, or the action, only where there is no respawn", () => {
  expect(viewpointOf(viewIn("arena", { hp: 0 }), 1, 2).chosen.id).toBe(1);
  expect(viewpointOf(viewIn("arena", { hp: 0 }), 1, "action").directed).toBe(false);
  expect(viewpointOf(viewIn("classic", { hp: 0 }), 1, 2).chosen.id).toBe(2);
  expect(viewpointOf(viewIn("classic", { hp: 0 }), 1, "action").directed).toBe(true);
});

test("a hero who has left a dungeon is shown a friend who is still inside", () => {
  const view = viewIn("dungeon", { room: OUTSIDE });
  expect(focusOf(view, viewpointOf(view, 1, null).chosen, null).id).toBe(2);
});

test("a dungeon is shown in the room where the action is", () => {
  const view = viewIn("dungeon", { room: 4 });
  expect([4, 0].map((room) => focusOf(view, undefined, { room }).id)).toEqual([1, 2]);
});
