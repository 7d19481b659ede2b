import { expect, test } from "vitest";
import { step } from "../../../../shared/match/step.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { wordsFor } from "../../../../shared/modes/dungeon/wording.ts";
import { only } from "../../stage.ts";
import { clearRoom, delve, goTo, until, walk } from "./delve.ts";

const ROOMS = [
  { exits: { N: 2, E: 3 }, locks: { N: "iron" } },
  { exits: { S: 1, N: "exit" } },
  { key: "iron", monster: "skeleton", exits: { W: 1 } },
];

test("a locked door turns a hero back, names its key, and shows nothing of what is behind it", () => {
  const { world, hero } = delve(ROOMS);
  const barred = until(world, "barred", walk("N")).at(-1);
  expect(wordsFor(barred, viewOf(world), 1)).toEqual(["The door is locked. It needs the iron key."]);
  expect(hero.room).toBe(0);
  expect(viewOf(world).rooms).toMatchObject([{ exits: { N: "unknown" }, locks: { N: "Iron key" } }]);
});

test("a key is taken only once its guard has fallen, and then serves the party even if its finder leaves", () => {
  const { world } = delve(ROOMS, ["knight", "rogue"]);
  until(world, "enter", walk("E"));
  const [key] = viewOf(world).items;
  expect(key).toMatchObject({ kind: "key", name: "Iron key" });
  expect(only("pickUp", until(world, "guarded", goTo(key)))).toEqual([]);
  clearRoom(world);
  step(world, [{ type: "leave", unit: 1 }]);
  expect(viewOf(world).match.keys).toEqual(["Iron key"]);
  expect(only("unlock", until(world, "enter", walk("N", 2)))).toEqual([{ type: "unlock", unit: 2, key: "Iron key" }]);
  expect(viewOf(world).rooms[0].locks).toEqual({});
});

test("the way out can be locked too", () => {
  const { world } = delve([
    { exits: { N: "exit", E: 2 }, locks: { N: "gate" } },
    { key: "gate", exits: { W: 1 } },
  ]);
  expect(only("escape", until(world, "barred", walk("N")))).toEqual([]);
});

test("a key in the dark is in no view until it is seen", () => {
  const { world } = delve([{ exits: { E: 2, N: "exit" } }, { dark: true, key: "bone", exits: { W: 1 } }]);
  until(world, "enter", walk("E"));
  expect(JSON.stringify(viewOf(world))).not.toContain("Bone key");
});

test.each([
  [{ name: "Dripping Cellar" }, "cellar"],
  [{ name: "The Royal Tombs" }, "crypt"],
  [{ name: "Nowhere" }, "hall"],
  [{ name: "Cellar", look: "garden" }, "garden"],
])("the room %j has the look %s", (room, look) => {
  expect(viewOf(delve([{ ...room, exits: { N: "exit" } }]).world).rooms[0].look).toBe(look);
});
