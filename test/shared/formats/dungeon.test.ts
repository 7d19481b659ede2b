import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { MAX_DUNGEON_BYTES, parseDungeon } from "../../../shared/formats/dungeon.ts";
import { createWorld } from "../../../shared/match/create.ts";
import { generateDungeon } from "../../../shared/modes/dungeon/generate.ts";
import { emptyRoom } from "../../../shared/modes/dungeon/plan.ts";
import { SUNKEN_KEEP } from "../../../shared/modes/dungeon/sunken-keep.ts";
import { fileOf, letBotsPlay, partyOf } from "../modes/dungeon/delve.ts";

const KEEP = `name: The Sunken Keep
start: 1
rooms:
  - id: 1
    name: Gatehouse
    description: Rain drips through the café roof.
    exits: { N: 2 }
  - id: 2
    name: Ash Hall
    description: The floor is still warm.
    terrain: volcanic
    occupied: true
    dark: true
    traps: 2
    treasure: 3
    exits: { S: 1, E: exit }
`;

test("a dungeon file gives its rooms, with defaults for what it leaves out", () => {
  expect(parseDungeon(KEEP).value).toEqual({
    name: "The Sunken Keep",
    start: 0,
    rooms: [
      { ...emptyRoom("Gatehouse", "Rain drips through the café roof."), exits: { N: 1 } },
      {
        ...emptyRoom("Ash Hall", "The floor is still warm."),
        ...{ terrain: "volcanic", occupied: true, dark: true, traps: 2, treasure: 3, exits: { S: 0, E: "exit" } },
      },
    ],
  });
});

test.each(
  Object.entries({
    CRLF: KEEP.replaceAll("\n", "\r\n"),
    "a BOM": Buffer.from(`\uFEFF${KEEP}`),
    "UTF-16": Buffer.from(`\uFEFF${KEEP}`, "utf16le"),
    "big-endian UTF-16": Buffer.from(`\uFEFF${KEEP}`, "utf16le").swap16(),
    "Windows-1252": Buffer.from(KEEP, "latin1"),
    "tabs for indents": KEEP.replace(/^( {2})+/gm, (indent) => "\t".repeat(indent.length / 2)),
    "extra spaces": KEEP.replaceAll(": ", " :   ").replaceAll("\n", "  \n"),
    "no-break spaces": KEEP.replaceAll(" ", "\u00A0"),
    "blank lines and comments": KEEP.replaceAll("\n", "\n\n# note\n"),
    "keywords in capitals": KEEP.replace(/\w+:|true|volcanic|exit/g, (word) => word.toUpperCase()),
    "directions in words": KEEP.replace("N:", "north:").replace("S:", "South:").replace("E:", "e:"),
    "yes for true": KEEP.replaceAll("true", "Yes"),
    "exits that hold nothing": KEEP.replace("{ N: 2 }", "{ N: 2, S: null, E: none, W: }"),
    "words for ids": KEEP.replace(/(id|start|N|S): (\d)/g, "$1: __proto__$2"),
    "an alias": KEEP.replace("occupied: true", "occupied: &yes true").replace("dark: true", "dark: *yes"),
  }),
)("a dungeon file with %s reads like a clean one", (_how, file) => {
  expect(parseDungeon(file)).toEqual(parseDungeon(KEEP));
});

test.each([
  ["{ N: 2 }", "{ N: 3 }", 7, 'exit N names "3", but no room has that id'],
  ["start: 1", "start: 9", 2, 'start names "9", but no room has that id'],
  ["id: 2", "id: 1", 8, 'the id "1" is already used on line 4'],
  ["id: 2", "id: Exit", 8, `"exit" cannot be a room's id`],
  ["treasure:", "tresure:", 15, 'unknown key "tresure"; a room may have id, name,'],
  ["rooms:", "room:", 3, 'unknown key "room"; a dungeon may have name, start and rooms'],
  ["{ N: 2 }", "{ up: 2 }", 7, 'unknown key "up"; "exits" may have N, S, E and W'],
  ["traps: 2", "Dark: no", 14, 'the key "Dark" is given twice'],
  ["    name: Ash Hall\n", "", 8, 'this room has no "name"'],
  ["Ash Hall", "", 9, "name is empty"],
  ["Ash Hall", "x".repeat(61), 9, "name is longer than 60 characters"],
  ["Ash Hall", '"\\e[2J"', 9, "name holds a control character"],
  ["The floor is still warm.", "{name}", 10, "description must be one value, not a map; put quotes"],
  ["The floor is", "The floor: it is", 10, 'put quotes round a text that holds ": "'],
  ["start: 1", "start:1", 2, "with a space after the colon"],
  ["volcanic", "lava", 11, 'terrain must be land, volcanic, woods or desert, not "lava"'],
  ["dark: true", "dark: very", 13, 'dark must be true, false, yes or no, not "very"'],
  ["traps: 2", "traps: -1", 14, 'traps must be a whole number from 0 to 20, not "-1"'],
  ["traps: 2", "traps: 21", 14, "from 0 to 20"],
  ["traps: 2", "traps: *many", 14, 'no anchor "many"'],
  [", E: exit", "", 4, 'the room "Gatehouse" has no way on to the exit; give some room an exit'],
  [KEEP, "", 1, 'a dungeon must be "key: value" pairs'],
  [KEEP, "rooms: []", 1, "a list of at least one room"],
])("%j written as %j is refused on line %d", (right, wrong, line, cause) => {
  expect(parseDungeon(KEEP.replace(right, wrong)).error).toEqual({ line, message: expect.stringContaining(cause) });
});

test("a dead end behind a one-way door is refused, and one that nobody can reach is not", () => {
  const pit = "  - { id: 3, name: Pit, description: Deep. }\n";
  expect(parseDungeon(KEEP + pit).ok).toBe(true);
  expect(parseDungeon(KEEP.replace("N: 2", "N: 2, W: 3") + pit).error).toEqual({
    line: 17,
    message:
      'the room "Pit" has no way on to the exit; an exit leads only one way, so give this room one that leads back',
  });
});

const described = (text) => KEEP.replace("The floor is still warm.", text);

test.each([
  ['"Keep out," it says.', `write description: '"Keep out," it says.'`],
  ['"Keep out', 'the quote " that opens on this line is never closed'],
  ["'Tis dark", `write description: "'Tis dark"`],
  ["'It's dark'", `write description: "It's dark"`],
  ["It says:", 'write description: "It says:"'],
  ["{name}, hello", 'write description: "{name}, hello"'],
  ["*Drip* goes the roof", "starts with * needs quotes"],
  ['"C:\\dir"', "use single quotes"],
  ["Cell #3\n      is open", '" #" starts a comment'],
])("the description %j is refused on its line, with the cure", (text, cure) => {
  expect(parseDungeon(described(text)).error).toEqual({ line: 10, message: expect.stringContaining(cure) });
});

test.each([
  ["name: The", "```yaml\nname: The", 1, "take out the lines of ```"],
  ["    dark", "   dark", 13, '"dark" is indented wrongly'],
  ["    dark", "     dark", 13, "indented further than line 12"],
  ["    dark", "\tdark", 13, "indented with a tab"],
  ["{ N: 2 }", "{ N: 2", 7, "is not closed"],
  ["{ N: 2 }", "{ N: 2 }}", 7, "closes nothing"],
  ["{ N: 2 }", "{ N:2 }", 7, "put a space after the colon"],
  ["{ N: 2 }", "N: 2", 7, "write exits: { N: 2 }"],
  ["{ N: 2 }", "{ N: 2, the porch }", 7, "a text that holds a comma"],
  ["dark: true", "look: moon", 13, "look must be hall, cellar"],
  ["dark: true", "monsters: [troll, ogre]", 13, 'not "ogre"'],
  ["dark: true", "locks: { W: iron }", 13, "this room has no exit W"],
  ["dark: true", "locks: { E: iron }", 13, "needs the iron key, but no room has it"],
  ["dark: true", "key: yes", 13, "must be a key's name"],
])("%j mistyped as %j is refused on line %d", (right, wrong, line, cause) => {
  expect(parseDungeon(KEEP.replace(right, wrong)).error).toEqual({ line, message: expect.stringContaining(cause) });
});

test.each([
  ["Cell #3 is open", "Cell", 10],
  ["Cell # 3 is open", "Cell", 10],
  ["Cell\n      #3 is open", "Cell", 11],
  ["!Run now", "now", 10],
])("the description %j opens as %j, with a warning whose cure keeps all of it", (text, read, line) => {
  const { value, warnings } = parseDungeon(described(text));
  expect([value.rooms[1].description, warnings]).toMatchObject([read, [{ line }]]);
  const cured = parseDungeon(described(warnings[0].message.split("write description: ")[1]));
  expect([cured.value.rooms[1].description, cured.warnings]).toEqual([text.replace(/\s+/g, " "), undefined]);
});

test.each(['"Cell #3" # quoted', ">\n      Cell #3", "Cell#3", "Cell\n    # the floor"])(
  "the description %j gets no warning",
  (text) => {
    expect(Object.keys(parseDungeon(described(text)))).toEqual(["ok", "value"]);
  },
);

test("the keys of a run are read in any of their spellings", () => {
  const rooms = [
    { key: "The IRON key", monsters: "Troll, shaman", danger: 3, camp: "yes", relics: "no", look: "Crypt" },
  ].map((room) => ({ ...room, exits: { N: "exit" }, locks: { north: "iron" } }));
  expect(parseDungeon(fileOf(rooms)).value.rooms[0]).toMatchObject({
    ...{ key: "Iron key", locks: { N: "Iron key" }, monsters: ["troll", "shaman"], occupied: true },
    ...{ danger: 3, camp: true, relics: false, look: "crypt" },
  });
});

/** A hall on line 2, with a cell behind each of three doors. Cell n is on line 2 + n, and has the nth key. */
function hallWith(locks, keys) {
  const cells = keys.map((key, n) => `- { id: ${n}, name: Cell, description: Bare., key: ${key}, exits: { S: hall } }`);
  const hall = `- { id: hall, name: Hall, description: Bare., exits: { N: 0, E: 1, W: 2, S: exit }, locks: ${locks} }`;
  return ["rooms:", hall, ...cells].join("\n");
}

test.each([
  ["{ E: b }", 4, "the b key lies behind its own lock (line 2)"],
  ["{ S: a, N: b, E: c, W: c }", 5, "the c key lies behind its own lock"],
  [
    "{ N: b, E: a }",
    4,
    "the b key lies behind the lock of the a key (line 3), which lies behind the lock of the b key",
  ],
  ["{ N: b, E: c, W: a }", 4, "the lock of the c key (line 5), which lies behind the lock of the a key (line 3)"],
])("the locks %s are refused on the line of a key that cannot be had", (locks, line, cause) => {
  expect(parseDungeon(hallWith(locks, ["a", "b", "c"])).error).toEqual({
    line,
    message: expect.stringContaining(cause),
  });
});

test("a chain of locks that can be opened in turn is sound", () => {
  expect(parseDungeon(hallWith("{ E: a, W: b, S: c }", ["a", "b", "c"])).ok).toBe(true);
});

test("a key's room without a way back is blamed, and not the room with the lock", () => {
  const rooms = [{ exits: { N: "exit", E: 2 }, locks: { N: "a" } }, { key: "a" }];
  expect(parseDungeon(fileOf(rooms)).error.message).toMatch(/^the room "Room 2" .* one that leads back$/);
});

test("an exit to a misspelt id is told the nearest", () => {
  const file = KEEP.replace("id: 2", "id: hall").replace("N: 2", "N: hal");
  expect(parseDungeon(file).error.message).toBe('exit N names "hal", but no room has that id; the nearest is "hall"');
});

test("a one-way door that lets a party leave the key behind is refused", () => {
  const rooms = [{ exits: { N: 2, E: 3 } }, { exits: { N: "exit" }, locks: { N: "a" } }, { key: "a", exits: { W: 1 } }];
  expect(parseDungeon(fileOf(rooms)).error.message).toBe(
    'the room "Room 2" has no way on to the exit for a party that comes without the a key',
  );
});

const laughs = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`).join("\n");

test.each([
  ["size", " ".repeat(MAX_DUNGEON_BYTES + 1), "at most 512 KiB"],
  ["rooms", fileOf(Array(401).fill({})), "at most 400 rooms"],
  ["alias expansion", `a0: &a0 ha\n${laughs}`, "with its aliases expanded"],
  ["brackets", "[".repeat(100_000), "nested more than 16 deep"],
  ["dashes", "- ".repeat(100_000), "nested more than 16 deep"],
  ["indents", Array.from({ length: 100 }, (_, n) => `${" ".repeat(n)}a:`).join("\n"), "nested more than 16 deep"],
  ["tokens", "- a\n".repeat(100_000), "YAML tokens"],
])("a file past the limit on %s is refused", (_limit, file, cause) => {
  expect(parseDungeon(file).error.message).toContain(cause);
});

test("400 rooms with every key written out are within the limits, as YAML and as JSON", () => {
  const dungeon = generateDungeon(1, 400);
  const file = { ...dungeon, rooms: dungeon.rooms.map((room, id) => ({ id, ...room })) };
  expect(parseDungeon(stringify(file)).value).toEqual(dungeon);
  expect(parseDungeon(JSON.stringify(file, null, 2)).value).toEqual(dungeon);
});

test("the built-in dungeon is an ordinary file of at least eight rooms", () => {
  expect(parseDungeon(SUNKEN_KEEP).value.rooms.length).toBeGreaterThanOrEqual(8);
  expect(parseDungeon(SUNKEN_KEEP).warnings).toBeUndefined();
});

test("any input gives a playable dungeon or a located error, never an exception", () => {
  const scrap = fc.oneof(
    fc.constantFrom(
      ..."[]{}:-?,#&*!|>'\"%@\n\t \0",
      "&a ",
      "*a",
      "<<: ",
      "---\n",
      "!!binary ",
      "!!set ",
      "exit",
      "1",
      "2",
    ),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(KEEP.length), fc.nat(6), scrap), { maxLength: 4 });
  const edited = edits.map((all) =>
    all.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), KEEP),
  );
  const scraps = fc.array(scrap, { maxLength: 30 }).map((all) => all.join(""));
  fc.assert(
    fc.property(fc.oneof(edited, scraps, fc.uint8Array()), (file) => {
      const { ok, value: dungeon, error } = parseDungeon(file);
      if (ok) letBotsPlay(createWorld({ mode: "dungeon", seed: 1, dungeon, heroes: partyOf(["rogue"], true) }), 40);
      else expect(error.line >= 1 && /^\P{Cc}+$/u.test(error.message)).toBe(true);
    }),
    { numRuns: 2000 },
  );
});
