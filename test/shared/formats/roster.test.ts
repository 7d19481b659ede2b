import fc from "fast-check";
import { expect, test } from "vitest";
import { highestFirst } from "../../../shared/formats/highest-first.ts";
import { formatRoster, MAX_ROSTER_BYTES, parseRoster } from "../../../shared/formats/roster.ts";

const ROSTER = "Éowyn 30 12 Sword 6\nSmeagol 0 0 Fish 1\n";

test("a roster file gives its characters, the dead included", () => {
  expect(parseRoster(ROSTER).value).toEqual([
    { name: "Éowyn", hp: 30, xp: 12, weapon: "Sword", damage: 6 },
    { name: "Smeagol", hp: 0, xp: 0, weapon: "Fish", damage: 1 },
  ]);
});

test.each(
  Object.entries({
    CRLF: ROSTER.replaceAll("\n", "\r\n"),
    "a BOM": Buffer.from(`\uFEFF${ROSTER}`),
    "UTF-16": Buffer.from(`\uFEFF${ROSTER}`, "utf16le"),
    "tabs and extra spaces": ` ${ROSTER.replaceAll(" ", " \t ")}`,
    "blank lines": `\n${ROSTER.replaceAll("\n", "\n \n")}`,
    "no final newline": ROSTER.trim(),
  }),
)("a roster with %s reads like a clean one", (_how, file) => {
  expect(parseRoster(file)).toEqual(parseRoster(ROSTER));
});

test.each([
  ["Sam 1 0 Pan", "expected 5 words (name hp xp weapon damage), but found 4"],
  ["Sam -1.5 0 Pan 1", 'hp must be 0 or a positive integer, not "-1.5"'],
  ["Sam 1 -1 Pan 1", 'xp must be 0 or a positive integer, not "-1"'],
  ["Sam 1 1e3 Pan 1", 'xp must be 0 or a positive integer, not "1e3"'],
  ["Sam 1 0 Pan 0", 'damage must be a positive integer, not "0"'],
  ["Sam 9007199254740992 0 Pan 1", 'hp "9007199254740992" is too large to hold exactly; the most is 9007199254740991'],
  ["S\u001bam 1 0 Pan 1", 'the name "S\\u001bam" holds a control character'],
  ["E\u0301owyn 1 0 Pan 1", 'the name "E\u0301owyn" is already on line 1'],
])("the line %j is refused by its number", (line, message) => {
  expect(parseRoster(`${ROSTER}\n${line}`).error).toEqual({ line: 4, message });
});

test.each(["-12", "-0", "−12", `-${"9".repeat(30)}`])("an hp of %s reads as 0", (hp) => {
  expect(parseRoster(`Orc ${hp} 5 Club 3`).value).toEqual([{ name: "Orc", hp: 0, xp: 5, weapon: "Club", damage: 3 }]);
});

test("a roster past the size limit is refused", () => {
  expect(parseRoster(new Uint8Array(MAX_ROSTER_BYTES + 1)).error.message).toBe("a roster may be at most 64 MiB");
});

test("any input gives a located error, or a roster that is the same after saving and opening", () => {
  const word = fc.oneof(fc.string({ unit: "binary", minLength: 1, maxLength: 5 }), fc.constant("__proto__"));
  const amount = fc.oneof({ arbitrary: fc.maxSafeNat(), weight: 9 }, { arbitrary: fc.double(), weight: 1 });
  const line = fc.tuple(word, amount, amount, word, amount).map((words) => words.join(" "));
  const lines = fc.array(line, { maxLength: 4 }).map((all) => all.join("\n"));
  fc.assert(
    fc.property(fc.oneof(lines, fc.string({ unit: "binary" }), fc.uint8Array()), (file) => {
      const { ok, value, error } = parseRoster(file);
      if (ok)
        expect(parseRoster(Buffer.from(formatRoster(value))).value).toEqual(value.toSorted((a, b) => b.xp - a.xp));
      else expect(error.line >= 1 && /^\P{Cc}+$/u.test(error.message)).toBe(true);
    }),
    { numRuns: 3000 },
  );
});

test("the most XP comes first and ties keep their order, as with the built-in sort", () => {
  const xp = fc.oneof(fc.nat(3), fc.maxSafeNat());
  fc.assert(
    fc.property(fc.array(xp, { maxLength: 70, size: "max" }), (xps) => {
      expect([...highestFirst(Float64Array.from(xps))]).toEqual([...xps.keys()].sort((a, b) => xps[b] - xps[a]));
    }),
  );
});
