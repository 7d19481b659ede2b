import { expect, test } from "vitest";
import { DAGGER } from "../../../shared/content/weapons.ts";
import { runConsoleLine, runUpload } from "../../../shared/formats/console.ts";
import { step } from "../../../shared/match/step.ts";
import { viewOf } from "../../../shared/match/view.ts";
import { delve, goTo, until, walk } from "../modes/dungeon/delve.ts";
import { stage } from "../stage.ts";

const ROOMS = [
  { exits: { N: 2, E: 3, W: "exit" }, locks: { N: "iron" } },
  { exits: { S: 1 } },
  { key: "iron", exits: { W: 1 } },
];

const contextOf = (world, more) => ({ view: viewOf(world), you: 1, host: true, ...more });
const type = (world, line, more) => runConsoleLine(line, contextOf(world, more));

/** What the console prints of an action. `meanwhile` gives other commands for each tick after it. */
function printed(world, { send, outcome, lines }, meanwhile = () => []) {
  if (!send) return lines;
  for (let tick = 0; tick < 100; tick++) {
    const events = step(world, [...(tick === 0 ? [{ ...send, unit: 1 }] : []), ...meanwhile(tick)]);
    const report = outcome.report(events, viewOf(world));
    if (report) return report;
  }
  return outcome.otherwise(viewOf(world));
}
const answer = (world, line, meanwhile = undefined) => printed(world, type(world, line), meanwhile);

function duel(tiles = ["LLLLLL"], weapon = DAGGER) {
  const armed = { maxHp: 90, weapon };
  return stage("arena", tiles, ["K", 0, 0, armed], ["R", 0, weapon.reach, armed], ["W", 1 % tiles.length, 5, armed]);
}

test("a walk succeeds once the hero is through that door, and a locked door is named as the cause", () => {
  const { world, hero } = delve(ROOMS);
  expect(answer(world, "N")).toEqual([
    "ERROR: you did not get through the north door: it is locked, and needs the iron key",
  ]);
  expect([answer(world, "E"), hero.room]).toEqual([["SUCCESS"], 1]);
  until(world, "pickUp", goTo(viewOf(world).items.find(({ kind }) => kind === "key")));
  expect(["W", "N", "S", "W"].map((line) => answer(world, line))).toEqual(Array(4).fill(["SUCCESS"]));
  expect(world.over).toBe(true);
});

test.each([
  ["you took another", () => [walk("W")]],
  ["you steered elsewhere", () => [{ type: "move", unit: 1, dir: "N", seq: 1 }]],
  ["you were stopped on the way", () => [{ type: "halt", unit: 1 }]],
  ["you were held fast", (hero, world) => Object.assign(hero, { heldUntil: world.tick + 20 }) && []],
  ["you have fallen", (hero) => Object.assign(hero, { hp: 0 }) && []],
])("a walk that has begun is no success if %s", (cause, interrupt) => {
  const { world, hero } = delve(ROOMS, ["knight", "rogue"]);
  expect(answer(world, "E", (tick) => (tick === 5 ? interrupt(hero, world) : []))).toEqual([
    `ERROR: you did not get through the east door: ${cause}`,
  ]);
});

test("look succeeds once the hero has looked, and one who got out is told so by every order", () => {
  const { world } = delve(ROOMS, ["knight", "rogue"]);
  expect(answer(world, "look")).toEqual(["SUCCESS"]);
  until(world, "escape", walk("W"));
  for (const line of ["look", "N", "H Ben"]) expect(answer(world, line)).toEqual(["ERROR: you have left the dungeon"]);
});

test("H does not take a strike at somebody else for its own", () => {
  const world = duel();
  Object.assign(world.units[2], { row: 0, col: 1, hp: 9000, maxHp: 9000 });
  Object.assign(world.units[1], { hp: 9000, maxHp: 9000 });
  const { outcome } = type(world, "H Hero 2");
  const events = step(world, [{ type: "strike", unit: 1, target: 3 }]);
  expect(events).toContainEqual(expect.objectContaining({ type: "strike", target: 3 }));
  expect(outcome.report(events, viewOf(world))).toBeNull();
  expect(outcome.otherwise(viewOf(world))).toEqual(["ERROR: your Dagger is not ready yet"]);
});

test("H names what kept the strike from landing", () => {
  const world = duel();
  expect(answer(world, "H Hero 2", () => [{ type: "leave", unit: 2 }])).toEqual(['ERROR: "Hero 2" is gone']);
  const behindRock = duel(["L#LLLL", "LLLLLL"], { ...DAGGER, reach: 2 });
  expect(answer(behindRock, "H Hero 2")).toEqual(["ERROR: rock is in the way"]);
});

test("W with nobody to save downloads nothing", () => {
  const world = stage("classic", ["LL"], ["K", 0, 0]);
  expect(type(world, "W party.txt")).toEqual({ lines: [expect.stringMatching(/^ERROR: there is nobody to save/)] });
});

test("while offline nothing that rests on the match succeeds", () => {
  for (const line of ["L", "W party.txt", "H Hero 2", "look", "N", "A Sam 1 Pan 1", "O", "Q"]) {
    const { lines, send, download } = type(duel(), line, { standstill: "offline" });
    expect([lines.includes("SUCCESS"), send, download]).toEqual([false, undefined, undefined]);
  }
});

test("O is judged again once its file is chosen, and no tick passes for the success of an empty one", () => {
  const world = duel();
  expect(runUpload("Sam 1 0 Pan 1", contextOf(world, { standstill: "paused" }))).toEqual({
    lines: ["ERROR: the match is paused"],
  });
  const { outcome } = runUpload("", contextOf(world));
  expect(outcome.report(step(world), viewOf(world))).toBeNull();
  expect(outcome.otherwise(viewOf(world))).toEqual(["The file holds nobody to add.", "SUCCESS"]);
});
