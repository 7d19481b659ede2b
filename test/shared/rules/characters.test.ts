import { expect, test } from "vitest";
import { createWorld } from "../../../shared/match/create.ts";
import { step } from "../../../shared/match/step.ts";
import { viewOf } from "../../../shared/match/view.ts";
import { standingsOf } from "../../../shared/modes/standings.ts";
import { isAddedCharacter, MAX_LIVE_CHARACTERS } from "../../../shared/rules/characters.ts";
import { MODE_NAMES } from "../../../shared/rules/world.ts";
import { delve, partyOf, until, walk } from "../modes/dungeon/delve.ts";
import { only, play } from "../stage.ts";

const entry = (name, hp = 14) => ({ name, hp, xp: 3, weapon: "Fish", damage: 6 });
const add = (character) => ({ type: "addCharacter", character });
const addedIn = (world) => viewOf(world).units.filter(isAddedCharacter);
const worldOf = (mode) => createWorld({ mode, seed: 1, heroes: partyOf(["knight"]) });

test.each(MODE_NAMES)("in %s an added character hunts a hero, and strikes by the one strike rule", (mode) => {
  const world = worldOf(mode);
  const events = until(world, "strike", add(entry("Smeagol", 100_000)));
  expect(only("strike", events)).toEqual([{ type: "strike", attacker: 1000, target: 1, damage: 6 }]);
  expect(addedIn(world)).toMatchObject([{ name: "Smeagol", weapon: "Fish", xp: 9 }]);
  expect(standingsOf(viewOf(world))).toHaveLength(1);
});

test.each(MODE_NAMES)("in %s an added character who dies stays dead and listed", (mode) => {
  const world = worldOf(mode);
  until(world, "death", add(entry("Smeagol")));
  play(world, 100);
  expect(addedIn(world)).toMatchObject([{ name: "Smeagol", hp: 0 }]);
});

test("added characters do not fight each other", () => {
  const world = createWorld({ mode: "dungeon", seed: 1 });
  expect(play(world, 100, ...["A", "B", "C", "D", "E", "F"].map((name) => add(entry(name))))).toEqual([]);
});

test("setting the characters replaces the added ones and nobody else", () => {
  const { world } = delve([{ monster: "spider", exits: { N: "exit" } }]);
  step(world, [add(entry("Old"))]);
  step(world, [{ type: "setCharacters", characters: [entry("New"), entry("Gone", 0)] }]);
  expect(world.units.map(({ name }) => name)).toEqual(["Ana", "Spider", "New", "Gone"]);
});

test("a taken name, or one character too many, adds nobody", () => {
  const world = worldOf("arena");
  step(world, [add(entry("Twin")), add(entry("Twin"))]);
  expect(addedIn(world)).toHaveLength(1);
  play(world, 1, ...Array.from({ length: 60 }, (_, index) => add(entry(`No${index}`))));
  expect(addedIn(world)).toHaveLength(MAX_LIVE_CHARACTERS);
});

test("an added character stays in view when the party leaves its room", () => {
  const { world } = delve([{ exits: { N: 2 } }, { exits: { N: "exit" } }]);
  step(world, [add(entry("Smeagol", 100_000))]);
  until(world, "enter", walk("N"));
  expect(addedIn(world)).toMatchObject([{ room: 0 }]);
});
