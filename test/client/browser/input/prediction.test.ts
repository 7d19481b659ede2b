import fc from "fast-check";
import { expect, test } from "vitest";
import { Prediction } from "../../../../client/browser/input/prediction.ts";
import { viewOf } from "../../../../shared/match/view.ts";
import { ARENA_RULES } from "../../../../shared/modes/arena/rules.ts";
import { DIRECTIONS, keyOf } from "../../../../shared/rules/grid.ts";
import { arenaWith, nextScene } from "../support.ts";

const TICK_MS = 100;
const PACE = { ...ARENA_RULES.settings, tickMs: TICK_MS };
const CHARGE_MS = ARENA_RULES.skills.charge.windupTicks * TICK_MS;
const MIDDLE = { row: 20, col: 20 };
const move = (dir) => ({ type: "move", dir });
const nameOf = ({ row, col }) => `${row},${col}`;

/** Plays hero 1 against the real rules, over a line that keeps order. Returns the tiles that each side went through. */
function play(world, inputs, { delay = () => 75, durationMs = 4000, onTick = () => [] } = {}) {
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
      const commands = arrived(up, now).map((order) => ({ ...order, unit: 1 }));
      post(down, now, nextScene(world, [...commands, ...(onTick(world) ?? [])]));
    }
    for (const { view, events } of arrived(down, now)) prediction.observe(view, events, now);
    for (const [at, order] of inputs) {
      if (at === now && order.type === "skill") prediction.cast({ slot: 1, target: order });
      else if (at === now) prediction.order(order);
    }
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

test("no step is shown into rock, and a long walk round it is shown to its end", () => {
  const world = arenaWith([{ row: 20, col: 2 }]);
  world.rooms = [
    { id: 0, tiles: world.rooms[0].tiles.map((line, row) => (row > 17 && row < 24 ? `LLL#${line.slice(4)}` : line)) },
  ];
  const inputs = [
    [0, move("E")],
    [600, { type: "goto", row: 20, col: 39 }],
  ];
  const { shown, walked } = play(world, inputs, { durationMs: 16_000 });
  expect(shown).toEqual(walked);
  expect(shown).not.toContain("20,3");
  expect(shown.at(-1)).toBe("20,39");
});

test.each([false, true])(
  "a Knight who casts while walking, and then turns, is shown on exactly the server's tiles (standsStill: %s)",
  (standsStill) => {
    const ruleset = { skills: { charge: { standsStill } } };
    const [delays, moments] = [fc.integer({ min: 0, max: 95 }), fc.integer({ min: 1, max: 120 })];
    fc.assert(
      fc.property(delays, moments, moments, (delayMs, castAfter, turnAfter) => {
        const castAt = 600 + 5 * castAfter;
        const inputs = [
          [0, move("E")],
          [castAt, { type: "skill", row: 0, col: 22 }],
          [castAt + CHARGE_MS + 500 + 5 * turnAfter, move("S")],
          [castAt + CHARGE_MS + 1900, move(null)],
        ];
        const world = arenaWith([MIDDLE], "L", { ruleset });
        const { shown, walked } = play(world, inputs, { delay: () => delayMs, durationMs: 5000 });
        expect(world.units[0].skillAt).toBeGreaterThan(0);
        expect(shown).toEqual(walked);
      }),
    );
  },
);

test("on a slow line, a Knight who charges with a key held is never shown on a tile that it does not reach", () => {
  fc.assert(
    fc.property(fc.integer({ min: 100, max: 300 }), fc.integer({ min: 1, max: 120 }), (delayMs, castAfter) => {
      const inputs = [
        [0, move("E")],
        [900 + 5 * castAfter, { type: "skill", row: 0, col: 22 }],
        [4500, move(null)],
      ];
      const { shown, walked } = play(arenaWith([MIDDLE]), inputs, { delay: () => delayMs, durationMs: 6000 });
      expect(walked.filter((tile) => shown.includes(tile))).toEqual(shown);
      expect(shown.at(-1)).toBe(walked.at(-1));
    }),
  );
});

test.each(["rogue", "wizard"])("a walker whom a %s moves is shown only on the server's tiles from then on", (foe) => {
  // The marks are kept on the walker, so that the skill hits however far the walker has come.
  const catchWalker = ({ tick, casts, units: [{ row, col }] }) => {
    if (casts[0]) casts[0] = { ...casts[0], tiles: [0, 1].map((ahead) => [row, col + ahead]) };
    return tick === 8 ? [{ type: "skill", unit: 2, row: 20, col: 23 }] : [];
  };
  const inputs = [
    [0, move("E")],
    [3500, move(null)],
  ];
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 250 }), (delayMs) => {
      const world = arenaWith([MIDDLE, { row: 23, col: 23, class: foe }]);
      const paths = play(world, inputs, { delay: () => delayMs, onTick: catchWalker, durationMs: 4500 });
      const [shown, walked] = [paths.shown, paths.walked].map((path) =>
        path.slice(path.findIndex((tile) => tile.startsWith("23,"))),
      );
      expect(walked[0]).toBe("23,23");
      expect(walked.filter((tile) => shown.includes(tile))).toEqual(shown);
      expect(shown.at(-1)).toBe(walked.at(-1));
    }),
  );
});

const rowAt = (col, more) => ({ id: keyOf({ room: 0, row: 20, col }), room: 0, row: 20, col, endsAt: 1000, ...more });
const QUICKSAND = [22, 23].map((col) => rowAt(col, { by: 9, team: 9, burns: 0, slows: true }));

test.each([
  ["is slowed", { slowedUntil: 1000 }, []],
  ["carries a burden", { burden: 2 }, []],
  ["has Swift Boots", { relics: ["swiftBoots"] }, []],
  ["crosses quicksand", {}, QUICKSAND],
])("a hero who %s is shown on exactly the server's tiles", (_, state, hazards) => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 200 }), fc.integer({ min: 1, max: 400 }), (delayMs, turnAfter) => {
      const world = Object.assign(arenaWith([{ ...MIDDLE, ...state }]), { hazards });
      const inputs = [
        [0, move("E")],
        [5 * turnAfter, move("S")],
        [2600, move(null)],
      ];
      const { shown, walked } = play(world, inputs, { delay: () => delayMs });
      expect(shown).toEqual(walked);
    }),
    { numRuns: 20 },
  );
});

test("a tap into a skill's rock is not shown as a step when the rock falls", () => {
  const world = Object.assign(arenaWith([MIDDLE]), { rocks: [rowAt(21, { endsAt: 15 })] });
  const inputs = [
    [0, move("E")],
    [100, move(null)],
  ];
  expect(play(world, inputs)).toEqual({ shown: ["20,20"], walked: ["20,20"] });
});
