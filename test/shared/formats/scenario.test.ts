import { existsSync, readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HERO_CLASSES, HEROES } from "../../../shared/content/heroes.ts";
import { formatStandings, MAX_SCENARIO_BYTES, parseScenario } from "../../../shared/formats/scenario.ts";
import { createWorld } from "../../../shared/match/create.ts";
import { step } from "../../../shared/match/step.ts";

const LINES = ["2 3", "LWD", "VVL", "2", "K 0 0", "R 0 2", "2", "RL", "__"];
const CLEAN = `${LINES.join("\n")}\n`;

function withLine(number, text) {
  return LINES.with(number - 1, text).join("\n");
}

function standings(file) {
  const world = createWorld({ mode: "classic", seed: 0, scenario: parseScenario(file).value });
  while (!world.over) step(world);
  return formatStandings(world.units);
}

describe("a scenario", () => {
  test("is a map, heroes and rounds", () => {
    expect(parseScenario(CLEAN).value).toEqual({
      tiles: ["LWD", "VVL"],
      heroes: [
        { class: "knight", row: 0, col: 0 },
        { class: "rogue", row: 0, col: 2 },
      ],
      rounds: ["RL", "__"],
    });
  });

  test("ends in one line a hero", () => {
    // The Knight takes 311 + 37, then 37 and 207 + 37. The Rogue takes 310 twice.
    expect(standings(CLEAN)).toBe("K 0 200 271 0 1\nR dead\n");
  });

  test("plays all its rounds, so the last hero standing can still die", () => {
    expect(standings(CLEAN.replace("2\nRL\n__", "8\nRL\n__\n__\n__\n__\n__\n__\n__"))).toBe("K 0 200 49 0 1\nR dead\n");
    expect(standings("1 1\nV\n2\nP 0 0\nP 0 0\n1\n__")).toBe("P dead\nP dead\n");
  });

  test("with no rounds leaves its heroes as they began", () => {
    expect(standings("1 1\nL\n2\nK 0 0\nW 0 0\n0")).toBe("K 0 0 900 0 0\nW 0 0 400 0 0\n");
  });

  test("with no heroes has empty standings", () => {
    expect(standings("1 1\nL\n0\n2\n\n\n")).toBe("");
  });

  test.each([
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["CR", CLEAN.replaceAll("\n", "\r")],
    ["a BOM", Buffer.from(`\uFEFF${CLEAN}`)],
    ["UTF-16LE", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\uFEFF${CLEAN}`, "utf16le").swap16()],
    ["UTF-16 and no BOM", Buffer.from(CLEAN, "utf16le")],
    ["tabs", CLEAN.replaceAll(" ", "\t")],
    ["lower case", CLEAN.toLowerCase()],
    ["blank lines", `\n${CLEAN.replaceAll("\n", "\n \n\n")}`],
    ["no final newline", CLEAN.trimEnd()],
    ["spaces between letters", CLEAN.replace(/[A-Z_]/g, " $& ")],
    ["a class spelt out", withLine(5, "Knight 0 0")],
  ])("saved with %s reads like a clean one", (_how, file) => {
    expect(parseScenario(file)).toEqual(parseScenario(CLEAN));
  });
});

describe("a wrong scenario gets its line and cause", () => {
  test.each([
    ["an empty file", "", 1, "the map's rows and columns should follow"],
    ["one side only", withLine(1, "2"), 1, "expected the map's rows and columns"],
    ["no rows", withLine(1, "0 3"), 1, "the number of rows must be a whole number from 1 to 1,000"],
    ["an absurd side", withLine(1, "2 1001"), 1, "the number of columns must be"],
    ["a short row", withLine(3, "VV"), 3, "map row 2 of 2 is too short: it needs 3 letters, not 2"],
    ["a long row", withLine(2, "LWDD"), 2, "map row 1 of 2 is too long"],
    ["a missing row", withLine(3, ""), 4, 'expected map row 2 of 2, but found "2"'],
    ["an extra row", withLine(1, "1 3"), 3, 'the number of heroes must be a whole number from 0 to 999, not "VVL"'],
    ["an unknown terrain", withLine(2, "LXD"), 2, '"X" in map row 1 of 2 is not a terrain letter; use L, V, W or D'],
    ["an unknown class", withLine(5, "Z 0 0"), 5, '"Z" is not a class; use K, P, R or W'],
    ["a hero below the map", withLine(6, "R 2 0"), 6, "hero 2 of 2 is off the map: its row"],
    ["a hero left of the map", withLine(5, "K 0 -1"), 5, "hero 1 of 2 is off the map: its column"],
    ["a missing hero", withLine(4, "3"), 7, "expected the class, row and column of hero 3 of 3"],
    ["an absurd number of heroes", withLine(4, "9".repeat(400)), 4, "from 0 to 999"],
    ["a fraction", withLine(7, "1.5"), 7, "must be a whole number"],
    ["an absurd number of rounds", withLine(7, "100001"), 7, "from 0 to 100,000"],
    ["too much work", `1 1\nL\n11\n${"K 0 0\n".repeat(11)}100000`, 15, "past the limit of 1,000,000 moves"],
    ["a missing round", withLine(7, "3"), 9, "the file ends here, but round 3 of 3 should follow"],
    ["a short round", withLine(8, "R"), 8, "round 1 of 2 is too short"],
    ["an unknown move", withLine(9, "_N"), 9, '"N" in round 2 of 2 is not a move letter'],
    ["an extra round", `${CLEAN}\nUU`, 11, '"UU" is left over'],
    ["a control character", withLine(2, "L\u001bD"), 2, '"\\u001b"'],
    ["too many bytes", new Uint8Array(MAX_SCENARIO_BYTES + 1), 1, "limit of 4,000,000 bytes"],
  ])("%s", (_fault, file, line, cause) => {
    expect(parseScenario(file).error).toEqual({ line, message: expect.stringContaining(cause) });
  });
});

describe("a scenario with angels", () => {
  const withAngels = (...lines) => `${CLEAN}${lines.join("\n")}`;
  const ANGELS = withAngels("2 LifeGiver,0,0 Dracula,1,2", "0");

  test("has a line of them for each round", () => {
    expect(parseScenario(ANGELS).value.angels).toEqual([
      [
        { angel: "LifeGiver", row: 0, col: 0 },
        { angel: "Dracula", row: 1, col: 2 },
      ],
      [],
    ]);
    expect(parseScenario(withAngels("0", "0")).value.angels).toEqual([[], []]);
  });

  test.each([
    ["lower case", ANGELS.toLowerCase()],
    ["spaces round its commas", ANGELS.replaceAll(",", " , ")],
    ["tabs", ANGELS.replaceAll(" ", "\t")],
  ])("saved with %s reads like a clean one", (_how, file) => {
    expect(parseScenario(file)).toEqual(parseScenario(ANGELS));
  });

  test.each([
    [["0"], 10, "the file ends here, but the angels of round 2 of 2 should follow"],
    [["0", "0", "0"], 12, '"0" is left over'],
    [["0", "LifeGiver,0,0"], 11, 'expected the angels of round 2 of 2, as in "0" or "1 LifeGiver,0,0"'],
    [["2 Dracula,0,0", "0"], 10, "the number of angels in round 1 of 2 is 2, but the line lists 1"],
    [["0 Dracula,0,0", "0"], 10, "is 0, but the line lists 1"],
    [["-1", "0"], 10, "the number of angels in round 1 of 2 must be a whole number"],
    [["1 Doomer,0,0", "0"], 10, '"Doomer" is not an angel; the nearest is "TheDoomer"'],
    [["1 Dracula 0 0", "0"], 10, "write an angel as Name,row,column"],
    [["0", "1 Dracula,2,0"], 11, "Dracula is off the map: its row must be a whole number from 0 to 1"],
    [["1000001", "0"], 10, "2 heroes × 1,000,001 angels is past the limit of 2,000,000"],
  ])("that ends in %j gets its line and cause", (lines, line, cause) => {
    expect(parseScenario(withAngels(...lines)).error).toEqual({ line, message: expect.stringContaining(cause) });
  });
});

describe("any input", () => {
  const letters = (alphabet, length) =>
    fc.string({ unit: fc.constantFrom(...alphabet), minLength: length, maxLength: length });
  const scenarios = fc
    .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 }), fc.nat(6))
    .chain(([rows, cols, heroes]) =>
      fc.record({
        tiles: fc.array(letters("LVWD", cols), { minLength: rows, maxLength: rows }),
        heroes: fc.array(
          fc.record({ class: fc.constantFrom(...HERO_CLASSES), row: fc.nat(rows - 1), col: fc.nat(cols - 1) }),
          {
            minLength: heroes,
            maxLength: heroes,
          },
        ),
        rounds: fc.array(letters("UDLR_", heroes)),
      }),
    );

  function textOf({ tiles, heroes, rounds }) {
    const heroLines = heroes.map((hero) => `${HEROES[hero.class].letter} ${hero.row} ${hero.col}`);
    return [`${tiles.length} ${tiles[0].length}`, ...tiles, heroes.length, ...heroLines, rounds.length, ...rounds].join(
      "\n",
    );
  }

  test("that is a scenario written out reads back the same", () => {
    fc.assert(
      fc.property(scenarios, (scenario) => void expect(parseScenario(textOf(scenario)).value).toEqual(scenario)),
    );
  });

  test("gives a scenario that plays, or an error on a line of the file", () => {
    const noise = fc.oneof(fc.string({ unit: "binary", maxLength: 2 }), fc.constantFrom(..."\n 0179KLU_-"));
    const damaged = fc
      .tuple(scenarios.map(textOf), fc.nat(60), fc.nat(3), noise)
      .map(([text, at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
    fc.assert(
      fc.property(
        fc.oneof({ weight: 4, arbitrary: damaged }, fc.uint8Array(), fc.string({ unit: "binary" })),
        (file) => {
          const { ok, value, error } = parseScenario(file);
          if (ok) return void expect(standings(file).split("\n")).toHaveLength(value.heroes.length + 1);
          expect(error.line).toBeGreaterThanOrEqual(1);
          expect(error.line).toBeLessThanOrEqual(
            Buffer.from(file)
              .toString("latin1")
              .split(/[\r\n]/).length,
          );
          expect(error.message).toMatch(/^\P{Cc}+$/u);
        },
      ),
      { numRuns: 2000 },
    );
  });
});

const GAMES = new URL("../../../../shared/classic-games/", import.meta.url);

test.skipIf(!existsSync(GAMES))("the course's 51 reference games end as they did there", () => {
  const names = readdirSync(GAMES).filter((name) => name.endsWith(".in"));
  const words = (text) => text.trim().split(/\s+/);
  expect(names).toHaveLength(51);
  for (const name of names) {
    const expected = readFileSync(new URL(name.replace(/in$/, "res"), GAMES), "utf8");
    expect(words(standings(readFileSync(new URL(name, GAMES)))), name).toEqual(words(expected));
  }
});
