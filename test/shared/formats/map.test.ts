import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAP_NAMES, MAPS } from "../../../shared/content/maps.ts";
import { createWorld, parseMap } from "../../../shared/index.ts";
import { isWalkable } from "../../../shared/rules/grid.ts";
import { botsOf, ground } from "../stage.ts";

const ROWS = ["LLLLVVVVV", "L##LVV##V", "LLLLVVVVV", "WWWWDDDDD", "WWWWDDDDD"];
const TEXT = `${ROWS.join("\n")}\n`;
const cells = (between) => ROWS.map((row) => [...row].join(between)).join("\r\n");
const tilesOf = (map, more) => createWorld({ mode: "arena", seed: 1, map, ...more }).rooms[0].tiles;
const shares = (tiles) => [..."LVWD"].map((letter) => tiles.join("").split(letter).length - 1);

test.each([
  ["as written", TEXT],
  ["in small letters, with blank lines", `\n${TEXT.toLowerCase().replaceAll("\n", "\n \n")}`],
  ["with spaces and a BOM", `\uFEFF${cells(" ")}`],
  ["as a spreadsheet saves it", `${cells(",")}\r\n,,,,,,,,`],
  ["with semicolons and quotes", cells('";"')],
  ["in UTF-16, with tabs", Buffer.from(`\uFEFF${cells("\t")}`, "utf16le")],
])("a map is read %s", (_how, file) => {
  expect(parseMap(file)).toEqual({ ok: true, value: ROWS });
});

test.each([
  ["nothing", " \n", 1, "holds no map"],
  ["a title", `My map\n${TEXT}`, 1, "with no title or comment"],
  ["a wrong letter", `\n${TEXT}LLxLLLLLL`, 7, '"x" is no tile'],
  ["a short row", `${TEXT}\nLLL\n${TEXT}`, 7, "too short: it has 3 tiles, and the others have 9"],
  ["a short first row", `LLL\n${TEXT}`, 1, "too short"],
  ["a long row", `${TEXT}LLLLLLLLLL`, 6, "too long"],
  ["an island", `${TEXT}#########\n####L####`, 7, "column 5 cannot be reached"],
  ["an island in its first corner", `L########\n#########\n${TEXT}`, 1, "column 1 cannot be reached"],
  ["ground that touches only at a corner", "LLL#\nLLL#\nLLL#\n###L", 4, "column 4 cannot be reached"],
  ["no room for a shrine", "\nLLLL\nL#LL\nLLLL", 2, "no room for a shrine"],
  ["only rock", "###\n###\n###", 1, "no room for a shrine"],
  ["too many rows", ground("L", 101, 3).join("\n"), 101, "at most 100 × 100"],
  ["too many columns", ground("L", 3, 101).join("\n"), 1, "at most 100 × 100"],
  ["too many bytes", "L".repeat(200_000), 1, "128 KiB"],
])("a map with %s is refused with its line", (_fault, file, line, message) => {
  expect(parseMap(file).error).toEqual({ line, message: expect.stringContaining(message) });
});

test("the largest map is read", () => {
  expect(parseMap(ground("L", 100, 100).join("\n")).value).toHaveLength(100);
});

describe("a world's map", () => {
  test("has no rock unless it is asked for", () => {
    expect(tilesOf(undefined).join("")).not.toContain("#");
    expect(tilesOf("open")).toEqual(tilesOf(undefined));
  });

  test("can be a file's text, its rows, or a built-in map's name", () => {
    expect([tilesOf(TEXT), tilesOf(ROWS)]).toEqual([ROWS, ROWS]);
    expect(tilesOf(" Warren ")).toEqual(parseMap(MAPS.warren.text).value);
  });

  test("is refused with the nearest name, or with its line", () => {
    expect(() => tilesOf("canion")).toThrow('the nearest is "canyon"');
    expect(() => tilesOf(["LLL", "LLL", "LL"])).toThrow("The map, line 3: this row is too short");
  });

  test.each(MAP_NAMES)("%s gives every class between a fifth and three tenths of the ground", (name) => {
    const counts = shares(tilesOf(name));
    const all = counts.reduce((sum, count) => sum + count);
    for (const count of counts) expect(Math.abs(count / all - 0.25)).toBeLessThan(0.05);
  });

  test("drawn at random has rock, passes as a map file, is shared evenly, and puts nothing on rock", () => {
    fc.assert(
      fc.property(fc.maxSafeInteger(), fc.integer({ min: 1, max: 40 }), (seed, seats) => {
        const { rooms, units, items } = createWorld({ mode: "arena", seed, seats, map: "random", heroes: botsOf(6) });
        const [{ tiles }] = rooms;
        expect(tiles.join("")).toContain("#");
        expect(parseMap(tiles.join("\n"))).toEqual({ ok: true, value: tiles });
        expect(Math.max(...shares(tiles)) - Math.min(...shares(tiles))).toBeLessThanOrEqual(1);
        expect([...units, ...items].filter((thing) => !isWalkable(tiles, thing))).toEqual([]);
      }),
      { numRuns: 60 },
    );
  });
});
