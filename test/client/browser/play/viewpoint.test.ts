import { expect, test } from "vitest";
import { viewpointOf } from "../../../../client/browser/play/viewpoint.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { MODES } from "../../../../shared/modes/index.ts";
import { OUTSIDE } from "../../../../shared/rules/doors.ts";
import { arenaWith } from "../support.ts";

const viewIn = (mode, first) => {
  const view = viewOf(arenaWith([first, {}]));
  return { ...view, match: { ...view.match, mode, rules: MODES[mode].rules } };
};

test("a spectator sees the whole map until they follow a hero, and again when that hero leaves", () => {
  const view = viewIn("arena", {});
  expect(viewpointOf(view, null, null)).toMatchObject({ focus: undefined, framing: "whole" });
  expect(viewpointOf(view, null, 2)).toMatchObject({ focus: { id: 2 }, framing: "near" });
  expect(viewpointOf(view, null, 9)).toMatchObject({ focus: undefined, framing: "whole" });
});

test("a fallen player may follow others only where there is no respawn", () => {
  expect(viewpointOf(viewIn("arena", { hp: 0 }), 1, 2).focus.id).toBe(1);
  expect(viewpointOf(viewIn("classic", { hp: 0 }), 1, 2).focus.id).toBe(2);
});

test("a hero who has left a dungeon is shown a friend who is still inside", () => {
  expect(viewpointOf(viewIn("dungeon", { room: OUTSIDE }), 1, null).focus.id).toBe(2);
});
