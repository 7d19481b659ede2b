import fc from "fast-check";
import { expect, test } from "vitest";
import { Prediction } from "../../../../client/browser/play/prediction.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { ARENA_RULES } from "../../../../shared/modes/arena/rules.ts";
import { DIRECTIONS } from "../../../../shared/rules/grid.ts";
import { arenaWith, nextScene } from "../support.ts";

const TICK_MS = 100;
const PACE = { ...ARENA_RULES.settings, tickMs: TICK_MS };
const MIDDLE = { row: 20, col: 20 };
const move = (dir) => ({ type: "move", dir });
const nameOf = ({ row, col }) => `${row},${col}`;

/** Plays hero 1 against the real rules, over a line that keeps order. Returns the tiles that each side went through. */
function play(world, inputs, { delay = () => 75, durationMs = 4000, onTick = () => {} } = {}) {
  const prediction = new Prediction(viewOf(world), 1, PACE);
  const [up, down, shown, walked] = [[], [], [], []];
  const post = (line, now, message) => line.push({ due: Math.max(line.at(-1)?.due ?? 0, now + delay()), message });
  const arrived = (line, now) =>
    line.splice(0, line.filter(({ due }) => due <= now).length).map(({ message }) => message);
  const note = (path, place) => path.at(-1) !== nameOf(place) && path.push(nameOf(place));
  for (let now = 0; now < durationMs; now += 5) {
    note(shown, prediction.place);
    note(walked, world.units[0]);
    if (now % TICK_MS === 0) {
      onTick(world);
      const commands = arrived(up, now).map((order) => ({ ...order, unit: 1 }));
      post(down, now, nextScene(world, commands).view);
    }
    for (const view of arrived(down, now)) prediction.observe(view);
    for (const [at, walk] of inputs) if (at === now) prediction.order(walk);
    for (const order of prediction.advance(now)) post(up, now, order);
  }
  return { shown, walked };
}

test("a press shows its step at once", () => {
  const prediction = new Prediction(viewOf(arenaWith([MIDDLE])), 1, PACE);
  prediction.order(move("E"));
  expect(prediction.advance(0)).toEqual([{ type: "move", dir: "E", seq: 1 }]);
  expect(prediction.place).toMatchObject({ row: 20, col: 21 });
});

test("on any steady line, the hero is shown on exactly the tiles that the server walks it through", () => {
  const walk = fc.oneof(
    fc.constantFrom(...DIRECTIONS, null).map(move),
    fc.record({
      type: fc.constant("goto"),
      row: fc.integer({ min: 18, max: 22 }),
      col: fc.integer({ min: 18, max: 22 }),
    }),
  );
  const presses = fc.array(fc.tuple(fc.integer({ min: 1, max: 160 }), walk), { maxLength: 8 });
  fc.assert(
    fc.property(presses, fc.integer({ min: 0, max: 200 }), (gaps, delayMs) => {
      let at = 0;
      const inputs = [...gaps, [60, move(null)]].map(([gap, order]) => {
        at += 5 * gap;
        return [at, order];
      });
      const { shown, walked } = play(arenaWith([MIDDLE]), inputs, { delay: () => delayMs, durationMs: at + 2000 });
      expect(shown).toEqual(walked);
    }),
  );
});

test("with 150 ms of delay and 60 of jitter, a key held for any time never has its hero pulled back", () => {
  const jitter = fc.infiniteStream(fc.integer({ min: 0, max: 60 }));
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 19 }), fc.integer({ min: 1, max: 400 }), jitter, (phase, length, noise) => {
      const inputs = [
        [5 * phase, move("E")],
        [5 * (phase + length), move(null)],
      ];
      const { shown, walked } = play(arenaWith([MIDDLE]), inputs, { delay: () => 150 + noise.next().value });
      expect(shown).toEqual(walked);
    }),
  );
});

test("no step is shown off the edge of the map", () => {
  expect(play(arenaWith([{ row: 0, col: 39 }]), [[0, move("E")]]).shown).toEqual(["0,39", "0,40"]);
});

test("a held key stops at an enemy, as it does on the server", () => {
  const world = arenaWith([MIDDLE, { row: 20, col: 23 }]);
  const { shown, walked } = play(world, [[0, move("E")]], { delay: () => 200, durationMs: 2000 });
  expect(shown).toEqual(["20,20", "20,21", "20,22", "20,23"]);
  expect(walked).toEqual(shown);
});

test("a step that the server did not take is taken back", () => {
  const holdAtFirstTick = ({ tick, units: [hero] }) => {
    if (tick === 1) hero.heldUntil = 100;
  };
  const { shown } = play(arenaWith([MIDDLE]), [[10, move("E")]], { onTick: holdAtFirstTick });
  expect(shown).toEqual(["20,20", "20,21", "20,20"]);
});

test("on a dead line the hero stops after three steps", () => {
  const { shown } = play(arenaWith([MIDDLE]), [[0, move("S")]], { delay: () => 60_000 });
  expect(shown).toEqual(["20,20", "21,20", "22,20", "23,20"]);
});

test.each([
  ["dead", { hp: 0, respawnAt: 1000 }],
  ["held", { heldUntil: 1000 }],
])("a %s hero is not shown to move", (_, state) => {
  expect(play(arenaWith([{ ...MIDDLE, ...state }]), [[0, move("E")]]).shown).toEqual(["20,20"]);
});
