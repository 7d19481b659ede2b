import { expect, test } from "vitest";
import { foldersOf } from "../../../server/contest/course/logs.ts";
import { gradebookOf } from "../../../server/contest/course/site/gradebook.ts";
import { resultOf } from "../../../server/contest/results.ts";

const rowFor = (name) => gradebookOf(resultOf([{ name, command: "" }], [])).split("\r\n")[1];

test.each(["=1+1", "+40", "-x", "@a", " =1", "007", "1e5", "3-4", "12:30", "50%", "May 5", "1-Mar", "TRUE", "#REF!"])(
  "in the gradebook, the name %j is marked as text",
  (name) => expect(rowFor(name)).toContain(`"'${name}",`),
);

test.each(["Ana Pop", "Ștefan", "May", "June", "O'Neil", "a,b;=c", "2pac", "team 7", "李雷", "<b>"])(
  "in the gradebook, the name %j is only quoted",
  (name) => expect(rowFor(name).startsWith(`"${name}",`)).toBe(true),
);

test("the gradebook says that it is UTF-8, and doubles a name's quotes", () => {
  expect(gradebookOf({ standings: [], matches: [] })).toMatch(/^\uFEFFName,Place,/);
  expect(rowFor('Al "Ace" B')).toContain('"Al ""Ace"" B",');
});

test("each bot's logs get a folder of their own, on any file system", () => {
  const names = ["Ana Pop", "ana pop", "..", "a\\b:c", "NUL", "é".repeat(200), `${"é".repeat(200)}x`];
  expect([...foldersOf(names).values()]).toEqual([
    ...["Ana Pop", "ana pop (2)", "__", "a_b_c", "NUL_"],
    ...["é".repeat(60), `${"é".repeat(60)} (2)`],
  ]);
});
