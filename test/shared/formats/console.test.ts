import fc from "fast-check";
import { expect, test } from "vitest";
import { DAGGER } from "../../../shared/content/weapons.ts";
import { readUpload, runConsoleLine, strikeReport } from "../../../shared/formats/console.ts";
import { step } from "../../../shared/match/step.ts";
import { viewOf } from "../../../shared/match/view.ts";
import { delve } from "../modes/dungeon/delve.ts";
import { stage } from "../stage.ts";

const SMEAGOL = { name: "Smeagol", hp: 14, xp: 5, weapon: "Fish", damage: 2 };

/** Hero 1, with Hero 2 beside it and Hero 3 far off. */
function arena() {
  return stage(
    "arena",
    ["LLLLLL"],
    ["K", 0, 0, { maxHp: 90, weapon: DAGGER }],
    ["R", 0, 1, { maxHp: 80, weapon: DAGGER }],
    ["W", 0, 5, { maxHp: 70, weapon: DAGGER }],
  );
}

function type(world, line, more = {}) {
  return runConsoleLine(line, { view: viewOf(world), you: 1, host: true, ...more });
}

test("H takes the rest of the line as a name, and reports the strike once it has landed", () => {
  const world = arena();
  const { lines, send } = type(world, "h  hero 2");
  expect(lines).toEqual([]);
  expect(strikeReport([], viewOf(world), 1)).toBeNull();
  expect(strikeReport(step(world, [{ ...send, unit: 1 }]), viewOf(world), 1)).toEqual([
    "Hero 1 attacked Hero 2 with Dagger by 40 damage.",
    "Hero 2 has 40 hit points remaining.",
    "Hero 1 gained 40 experience points.",
    "SUCCESS",
  ]);
  expect(type(world, "H Hero_2").lines).toEqual(["ERROR: your Dagger is not ready yet"]);
});

test("L lists everyone in sight, most XP first", () => {
  const world = arena();
  step(world, [{ type: "addCharacter", character: { ...SMEAGOL, hp: 0 } }]);
  expect(type(world, "L", { you: null, host: false }).lines).toEqual([
    "Smeagol 0 5 Fish 2",
    "Hero_1 90 0 Dagger 40",
    "Hero_2 80 0 Dagger 40",
    "Hero_3 70 0 Dagger 40",
    "SUCCESS",
  ]);
});

test("a bare W walks west, and W with a file downloads the roster", () => {
  const { world } = delve([{ exits: { W: "exit" } }]);
  expect(type(world, "w").send).toEqual({ type: "walk", exit: "W" });
  expect(type(world, "W my party.txt").download).toEqual({
    name: "my party.txt",
    text: `Ana ${world.units[0].hp} 0 Dagger ${world.units[0].weapon.damage}\n`,
  });
});

test("look, Q, A and O each give their action", () => {
  const { world } = delve([{ exits: { W: "exit" } }]);
  expect(type(world, "LOOK").send).toEqual({ type: "look" });
  expect(type(world, "Q")).toEqual({ lines: ["SUCCESS"], leave: true });
  expect(type(world, "A Smeagol 14 Fish 2").send).toEqual({ type: "addCharacter", character: { ...SMEAGOL, xp: 0 } });
  expect([type(world, "O").upload, type(world, "O saved.txt").upload]).toEqual([true, true]);
});

test("what W downloads, O uploads as the added characters alone", () => {
  const { world } = delve([{ monster: "spider", exits: { W: "exit" } }]);
  step(world, [{ type: "addCharacter", character: SMEAGOL }]);
  expect(readUpload(type(world, "W all.txt").download.text, viewOf(world))).toMatchObject({
    lines: [],
    send: { type: "setCharacters", characters: [SMEAGOL] },
  });
});

test.each([
  ["H Nobody", {}, 'nobody in sight is named "Nobody"'],
  ["H Hero 1", {}, '"Hero 1" cannot attack itself'],
  ["H Hero 3", {}, '"Hero 3" is out of reach'],
  ["H Hero 2", { you: null }, "you have no hero in this match"],
  ["H", {}, "write it as H NAME"],
  ["N", {}, "only a dungeon has exits"],
  ["A Sam 1 Pan 1", { host: false }, "only the host can do that"],
  ["W out.txt", { host: false }, "only the host can do that"],
  ["O", { host: false }, "only the host can do that"],
  ["A Hero_2 1 Pan 1", {}, 'the name "Hero_2" is taken'],
  ["A Sam 0 Pan 1", {}, 'hp must be a positive integer, not "0"'],
  ["A Sam 1000001 Pan 1", {}, "in a session hp and damage are at most 1000000"],
  [`A ${"x".repeat(21)} 1 Pan 1`, {}, "a name must have at most 20 characters"],
  ["dance", {}, 'unknown command "dance"; the commands are H, L, look, N, S, E, W, A, O, Q and help'],
])("%j with %j is one error line and nothing else", (line, context, cause) => {
  expect(type(arena(), line, context)).toEqual({ lines: [`ERROR: ${cause}`] });
});

test("a wall, or a friend as a target, is refused with the reason", () => {
  const { world } = delve([{ exits: { W: "exit" } }], ["knight", "rogue"]);
  expect(type(world, "N").lines).toEqual(["ERROR: there is a wall to the north. Exit: west (the way out)."]);
  expect(type(world, "H Ben").lines).toEqual(['ERROR: "Ben" is on your side']);
});

test("an upload past the limits of a session names its line and sends nothing", () => {
  const file = Array.from({ length: 51 }, (_, index) => `No${index} 1 0 Pan 1`).join("\n");
  expect(readUpload(file, viewOf(arena()))).toEqual({
    lines: ["ERROR: line 51: a session takes at most 50 added characters"],
  });
});

test("any line gives an action, and one that fails gives a single printable line", () => {
  const { world } = delve([{ monster: "spider", exits: { W: "exit" } }]);
  const word = fc.oneof(
    fc.constantFrom(..."AHLWOQN1 ", "look", "Spider", "constructor"),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 6 }), (words) => {
      const action = type(world, words.join(" "));
      if (action.lines[0]?.startsWith("ERROR"))
        expect(action).toEqual({ lines: [expect.stringMatching(/^\P{Cc}+$/u)] });
    }),
    { numRuns: 2000 },
  );
});

test.each([
  ["H Hero 2", "paused", "ERROR: the match is paused"],
  ["A Grik 5 Club 5", "lobby", "ERROR: the match has not begun"],
  ["O", "offline", "ERROR: the server cannot be reached just now"],
])("%s is not sent while the match stands still: %s", (line, standstill, refusal) => {
  expect(type(arena(), line, { standstill })).toEqual({ lines: [refusal] });
});

test("A says SUCCESS only once the character is in the match", () => {
  const world = arena();
  const { lines, send, outcome } = type(world, "A Grik 5 Club 5");
  expect([lines, outcome.report(step(world), viewOf(world))]).toEqual([[], null]);
  expect(outcome.report(step(world, [send]), viewOf(world))).toEqual(["SUCCESS"]);
});

test("W drops the quotes round a name, and outside a dungeon a bare W asks for one", () => {
  for (const name of ['"my party.txt"', "'my party.txt'", "“my party.txt”"]) {
    expect(type(arena(), `W ${name}`).download.name).toBe("my party.txt");
  }
  expect(type(arena(), "W").lines).toEqual(["ERROR: name the file to save, as in: W party.txt"]);
});

test("O opens what W saved, however much XP has been won", () => {
  const world = arena();
  const veteran = { ...SMEAGOL, xp: 3_000_000, damage: 1_000_000 };
  step(world, [{ type: "addCharacter", character: veteran }]);
  const { send, outcome } = readUpload(type(world, "W party").download.text, viewOf(world));
  expect(send.characters).toMatchObject([{ name: "Smeagol", damage: 1_000_000 }]);
  expect(outcome.report([], viewOf(world))).toBeNull();
  expect(outcome.report(step(world, [send]), viewOf(world))).toEqual(["SUCCESS"]);
});
