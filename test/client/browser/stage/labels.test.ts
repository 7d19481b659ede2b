import { expect, test } from "vitest";
import { directionOf, isolated } from "../../../../client/browser/lib/words.ts";
import { shortened } from "../../../../client/browser/stage/labels.ts";

const narrow = () => 50;

test("a hero's number is never cut off", () => {
  expect(shortened("Pyromancer 12", narrow)).toBe("Pyromancer 12");
  expect(shortened("Grand Inquisitor 104", narrow)).toBe("Grand Inqui… 104");
});

test.each(["👨‍👩‍👧", "🇧🇷", "👍🏽", "น้ำ", "कि", "𠮷"])("a name is never cut inside %s", (letter) => {
  expect(shortened(letter.repeat(12), narrow)).toBe(letter.repeat(12));
  expect(shortened(letter.repeat(13), narrow)).toBe(`${letter.repeat(11)}…`);
});

test("a name of wide letters is cut sooner", () => {
  expect(shortened("龍".repeat(12), (text) => 16 * text.length)).toBe(`${"龍".repeat(8)}…`);
});

test("a name's direction is that of its first letter, and does not reach the rest of a sentence", () => {
  expect(["7 שרה!", "مريم", "Ana שרה", "🙂"].map(directionOf)).toEqual(["rtl", "rtl", "ltr", "ltr"]);
  expect(["مريم", "Ana"].map(isolated)).toEqual(["\u2068مريم\u2069", "Ana"]);
});
