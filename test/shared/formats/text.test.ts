import { expect, test } from "vitest";
import { hasAtMost } from "../../../shared/formats/characters.ts";
import { decodeText } from "../../../shared/formats/encodings.ts";
import { quoted } from "../../../shared/formats/text.ts";

test("every kind of line end becomes one newline", () => {
  expect(decodeText("a\r\nb\rc\r\r\nd\n\r\re")).toBe("a\nb\nc\nd\n\n\ne");
});

test("a file of nothing but carriage returns is as many empty lines", () => {
  expect(decodeText("\r".repeat(1_000_000))).toBe("\n".repeat(1_000_000));
});

test.each([
  ["UTF-8 with a BOM", Buffer.from("\uFEFFÉowyn 1")],
  ["UTF-16 LE with a BOM", Buffer.from("\uFEFFÉowyn 1", "utf16le")],
  ["UTF-16 BE with a BOM", Buffer.from("\uFEFFÉowyn 1", "utf16le").swap16()],
  ["UTF-16 LE", Buffer.from("Éowyn 1", "utf16le")],
  ["UTF-16 BE", Buffer.from("Éowyn 1", "utf16le").swap16()],
  ["Windows-1252", Buffer.from("Éowyn 1", "latin1")],
])("%s is read", (_encoding, bytes) => {
  expect(decodeText(bytes)).toBe("Éowyn 1");
});

test("a long file is judged by all of its bytes, wherever its letters lie", () => {
  const text = "€".repeat(50_000);
  expect(decodeText(Buffer.from(text))).toBe(text);
  expect(decodeText(Buffer.from(`${"a".repeat(65_535)}Ã`, "latin1")).at(-1)).toBe("Ã");
});

test("Windows-1252 keeps the marks that Latin-1 lacks", () => {
  expect(decodeText(Buffer.from("D\x92Arc \x80 \x93\x8Aa\x94", "latin1"))).toBe("D’Arc € “Ša”");
});

test("UTF-16 without a BOM is read when it begins in another script", () => {
  expect(decodeText(Buffer.from("Фродо 1", "utf16le"))).toBe("Фродо 1");
});

test.each(["abc", "🧙‍♀️🇵🇱👍🏽", "e\u0301e\u0301e\u0301"])("%s counts as three characters", (text) => {
  expect([hasAtMost(text, 2), hasAtMost(text, 3)]).toEqual([false, true]);
});

test("a long quotation is not cut in the middle of a character", () => {
  expect(quoted(`a${"🙂".repeat(30)}`)).toBe(`"a${"🙂".repeat(19)}…"`);
});
