import { expect, test } from "vitest";
import { defaultChoices, requestOf } from "../../../../../client/browser/features/create/match-request.ts";
import { MODES } from "../../../../../shared/modes/index.ts";

test.each([
  ["arena", { map: "random", modifiers: [], teams: 0, botLevel: "normal" }],
  ["classic", {}],
])("an untouched form asks for the defaults of %s, and only for what it takes", (mode, own) => {
  const { seats, bots, durationTicks } = MODES[mode].defaults;
  expect(requestOf(defaultChoices(mode))).toEqual({ mode, public: true, seats, bots, durationTicks, ...own });
});

test("a dungeon has no time limit, and its file wins over a number of rooms", () => {
  const choices = { ...defaultChoices("dungeon", false), seats: 2, bots: 5, rooms: 12 };
  const request = { mode: "dungeon", public: false, seats: 2, bots: 2, difficulty: "normal" };
  expect(requestOf(choices)).toEqual({ ...request, rooms: 12 });
  expect(requestOf({ ...choices, file: "rooms:" })).toEqual({ ...request, dungeon: "rooms:" });
});
