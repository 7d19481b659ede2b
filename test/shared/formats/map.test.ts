import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAP_NAMES, MAPS } from "../../../shared/content/maps.ts";
import { createWorld, parseMap, viewOf } from "../../../shared/index.ts";
import { floorTiles, isWalkable, placeKey, tilesAround } from "../../../shared/rules/grid.ts";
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
  ["no room for the objective", "\nLLLL\nL#LL\nLLLL", 2, "no room for the objective"],
  ["a thicket on an island", `${TEXT}#########\n####T####`, 7, "column 5 cannot be reached"],
  ["only rock", "###\n###\n###", 1, "no room for the objective"],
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
    expect(tilesOf(" Warren ")).toEqual(tilesOf(MAPS.warren.text));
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

describe("thickets", () => {
  const worldOn = (map, more) => createWorld({ mode: "arena", seed: 1, map, ...more });
  const shareOf = ({ thickets, rooms }) => thickets.length / floorTiles(rooms[0].tiles).length;

  /** The size of the largest group of thickets that touch, even at a corner. */
  function largestClump({ thickets }) {
    const touch = (a, b) => tilesAround(a).some(({ row, col }) => row === b.row && col === b.col);
    const clumpOf = (first) => {
      const clump = new Set([first]);
      for (const one of clump) for (const other of thickets) if (touch(one, other)) clump.add(other);
      return clump.size;
    };
    return Math.max(0, ...thickets.map(clumpOf));
  }

  test("are a T in a file, and in a world are Woods that is listed apart", () => {
    expect(parseMap("lll\nltl\nllT").value).toEqual(["LLL", "LTL", "LLT"]);
    const { rooms, thickets } = viewOf(worldOn("LLL\nLTL\nLLT"));
    expect(rooms[0].tiles).toEqual(["LLL", "LWL", "LLW"]);
    expect(thickets).toEqual([1, 2].map((at) => ({ id: placeKey(0, at, at), room: 0, row: at, col: at })));
  });

  test("are ground that joins the rest, and may fill a map", () => {
    expect(parseMap("LLL#LLL\nLLLTLLL\nLLL#LLL").ok).toBe(true);
    expect(worldOn(ground("T", 100, 100)).thickets).toHaveLength(10_000);
  });

  test("are not on an open map, in another mode, or under house rules without them", () => {
    const others = ["classic", "dungeon"].map((mode) => createWorld({ mode, seed: 1 }));
    const worlds = [worldOn("open"), worldOn("canyon", { ruleset: "settings: { thickets: none }" }), ...others];
    expect(worlds.flatMap((world) => world.thickets)).toEqual([]);
  });

  test.each(MAP_NAMES)("come in small clumps on %s, on at most a tenth of the ground", (name) => {
    const world = worldOn(name);
    expect(shareOf(world)).toBeGreaterThan(0.03);
    expect(shareOf(world)).toBeLessThanOrEqual(0.1);
    expect(largestClump(world)).toBeLessThanOrEqual(5);
  });

  test("come in small clumps on a random map, on at most a tenth of the ground", () => {
    fc.assert(
      fc.property(fc.maxSafeInteger(), fc.integer({ min: 1, max: 40 }), (seed, seats) => {
        const world = worldOn("random", { seed, seats });
        expect(shareOf(world)).toBeGreaterThan(0);
        expect(shareOf(world)).toBeLessThanOrEqual(0.1);
        expect(largestClump(world)).toBeLessThanOrEqual(5);
      }),
      { numRuns: 40, seed: 1 },
    );
  });
});
