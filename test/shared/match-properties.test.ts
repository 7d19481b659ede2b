import { deepStrictEqual } from "node:assert/strict";
import fc from "fast-check";
import { expect, test } from "vitest";
import { HERO_CLASSES } from "../../shared/content/heroes.ts";
import { botCommands } from "../../shared/match/bots.ts";
import { createWorld } from "../../shared/match/create.ts";
import { step } from "../../shared/match/step.ts";
import { viewOf } from "../../shared/match/view.ts";
import { OBJECTIVE_NAMES } from "../../shared/modes/arena/objectives/all.ts";
import { FrameDecoder } from "../../shared/protocol/decode.ts";
import { applyFrame, diffViews, snapshotOf } from "../../shared/protocol/diff.ts";
import { encodeDiff, encodeSnapshot } from "../../shared/protocol/encode.ts";
import { DIRECTIONS } from "../../shared/rules/grid.ts";
import { MODE_NAMES } from "../../shared/rules/world.ts";
import { expectTrueViews } from "../support/views.ts";
import { botsOf } from "./stage.ts";

/** Long enough for deaths, returns and a move of the shrine. */
const TICKS = 320;
const RUNS = { numRuns: 30 };

const unit = fc.integer({ min: 1, max: 9 });
const heroClass = fc.constantFrom(...HERO_CLASSES);
const name = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom("__proto__", "Éowyn", "\uFEFFAna", '"\\\0', "🗡".repeat(200)),
);
const command = (type, fields = {}) =>
  fc.record({ type: fc.constant(type), unit, ...fields }, { noNullPrototype: true });
const anyCommand = fc.oneof(
  fc.record({ type: fc.constant("join"), hero: fc.record({ id: unit, name, class: heroClass, bot: fc.boolean() }) }),
  command("move", { dir: fc.constantFrom(null, ...DIRECTIONS), seq: fc.nat() }),
  command("goto", { row: fc.integer({ min: -1, max: 20 }), col: fc.integer({ min: -1, max: 20 }) }),
  command("strike", { target: unit }),
  command("skill"),
  command("skill", { row: fc.nat(30), col: fc.nat(30) }),
  command("skill", { slot: fc.constant(2), row: fc.nat(30), col: fc.nat(30) }),
  command("setClass", { class: heroClass }),
  command("setBot", { bot: fc.boolean() }),
  command("halt"),
  command("leave"),
);

/** Six bots, and commands at random ticks, sensible or not. */
const matches = fc.record({
  mode: fc.constantFrom(...MODE_NAMES),
  seed: fc.maxSafeInteger(),
  arena: fc.record({
    objective: fc.constantFrom(...OBJECTIVE_NAMES),
    map: fc.constantFrom("open", "random", "warren"),
    teams: fc.constantFrom(0, 2, 3),
  }),
  script: fc.array(fc.tuple(fc.nat(TICKS), anyCommand), { maxLength: 40, size: "max" }),
});

function setupOf({ mode, seed, arena }) {
  return { ...(mode === "arena" && arena), mode, seed, seats: 6, durationTicks: TICKS, heroes: botsOf(6) };
}

/** Plays a match, and tells `watch` of each tick. */
function playOut(setup, script, watch) {
  const world = createWorld(setup);
  let before = viewOf(world);
  while (!world.over) {
    const commands = [
      ...botCommands(before),
      ...script.flatMap(([tick, order]) => (tick === world.tick ? [order] : [])),
    ];
    const events = step(world, commands);
    const after = viewOf(world);
    watch({ before, after, commands, events });
    before = after;
  }
  return world;
}

const throughJson = (value) => JSON.parse(JSON.stringify(value));

test("applying any diff to the previous view gives the next, through both encodings", () => {
  fc.assert(
    fc.property(matches, (match) => {
      const first = viewOf(createWorld(setupOf(match)));
      const decoder = new FrameDecoder();
      let binaryView = applyFrame(null, decoder.decode(encodeSnapshot(first), null));
      let jsonView = applyFrame(null, throughJson(snapshotOf(first)));
      const [received, truth] = [[], []];
      playOut(setupOf(match), match.script, ({ before, after, events }) => {
        const diff = diffViews(before, after, events);
        const decoded = decoder.decode(encodeDiff(before, diff), binaryView);
        binaryView = applyFrame(binaryView, decoded);
        jsonView = applyFrame(jsonView, throughJson(diff));
        deepStrictEqual(decoded, throughJson(diff));
        received.push(binaryView, jsonView);
        truth.push(after, after);
      });
      expectTrueViews(received, (_tick, index) => truth[index]);
    }),
    RUNS,
  );
});

test("a world saved and restored at every tick ends like one left alone", () => {
  fc.assert(
    fc.property(matches, (match) => {
      let restored = throughJson(createWorld(setupOf(match)));
      const leftAlone = playOut(setupOf(match), match.script, ({ commands, events }) => {
        // The rules never change, and are most of a world's bytes. The last line would find a change in them.
        restored = { ...throughJson({ ...restored, rules: null }), rules: restored.rules };
        deepStrictEqual(step(restored, throughJson(commands)), events);
      });
      expect(restored).toEqual(leftAlone);
    }),
    RUNS,
  );
});

test("the same seed and commands give the same match", () => {
  const historyOf = (match) => {
    const ticks = [];
    const world = playOut(setupOf(match), match.script, ({ commands, events }) => ticks.push({ commands, events }));
    return { world, ticks };
  };
  fc.assert(
    fc.property(matches, (match) => deepStrictEqual(historyOf(match), historyOf(match))),
    RUNS,
  );
});

test.each([
  { game: "without skills", ruleset: { skills: null }, bytes: 24 },
  { game: "with skills", ruleset: {}, bytes: 30 },
])("over five full matches of eight bots $game a binary diff averages under $bytes bytes", ({ ruleset, bytes }) => {
  const sizes = [];
  for (let seed = 1; seed <= 5; seed++) {
    playOut({ mode: "arena", seed, ruleset, heroes: botsOf(8) }, [], ({ before, after, events }) => {
      sizes.push(encodeDiff(before, diffViews(before, after, events)).length);
    });
  }
  expect(sizes).toHaveLength(15_000);
  expect(sizes.reduce((sum, size) => sum + size) / sizes.length).toBeLessThan(bytes);
});
