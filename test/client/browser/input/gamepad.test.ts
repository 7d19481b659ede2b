import { expect, test } from "vitest";
import { buttonNamesOf } from "../../../../client/browser/input/gamepad/buttons.ts";
import { PadReader } from "../../../../client/browser/input/gamepad/reader.ts";

const report = (down = [], axes = [0, 0, 0, 0], mapping = "standard") => ({
  index: 0,
  id: "pad",
  mapping,
  axes,
  buttons: Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) })),
});

test("a button is pressed once however long it is held, and the press that wakes a pad works nothing", () => {
  const reader = new PadReader();
  const presses = [[0], [0], [], [0], [0]].map((down, now) => [...reader.read(report(down), now).pressed]);
  expect(presses).toEqual([[], [], [], ["A"], []]);
});

test("a held direction steps at once, and then repeats", () => {
  const reader = new PadReader();
  expect([0, 200, 400, 450, 550].map((now) => reader.read(report([13]), now).step)).toEqual([
    "S",
    null,
    "S",
    null,
    "S",
  ]);
});

test("worn sticks, unknown axes and a hidden tab move nothing", () => {
  const still = { dir: null, aim: null };
  expect(new PadReader().read(report([], [0.25, -0.25, 0.2, 0.2]), 0)).toMatchObject(still);
  expect(new PadReader().read(report([], [0, 0, -1, -1], ""), 0)).toMatchObject(still);
  expect(new PadReader().read(report([12], [1, 0, 1, 0]), 0, true)).toMatchObject(still);
});

test("buttons have the names that are printed on them", () => {
  const ids = ["Xbox Wireless Controller", "Wireless Controller (Vendor: 054c)", "057e-2009-Pro Controller"];
  expect(ids.map((id) => buttonNamesOf(id).A)).toEqual(["A", "✕", "B"]);
});
