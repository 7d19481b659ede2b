import { expect, test } from "vitest";
import { describeResult } from "../../../server/cli/contest/report.ts";
import { identityOf } from "../../../server/contest/course/identity.ts";
import { foldersOf } from "../../../server/contest/course/logs.ts";
import { gradebookOf } from "../../../server/contest/course/site/gradebook.ts";
import { standingIn } from "../../../server/contest/course/site/layout.ts";
import { publicFault } from "../../../server/contest/course/week.ts";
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

test("a student is followed through the weeks although Moodle renumbers their folder, and never a namesake", () => {
  const moodle = (name, number) => `${name}_${number}_assignsubmission_file_`;
  const weekOf = (...names) => ({ result: { standings: names.map((name) => ({ name, matches: 1 })) } });
  const first = weekOf(moodle("Ana Pop", 11), moodle("Bo", 12), "Cy", "team_1");
  const names = [moodle("Ana Pop", 21), moodle("Bo", 22), moodle("Bo", 23), "Cy", "team_2"];
  const second = weekOf(...names);
  const foundIn = (week) => names.map((name) => standingIn(week, name, second)?.name);
  expect(foundIn(first)).toEqual([moodle("Ana Pop", 11), undefined, undefined, "Cy", undefined]);
  expect(foundIn(second)).toEqual(names);
});

test.each([
  ["used more than 512 MB of memory", "used too much memory"],
  ["needs a JDK, which is not installed", "could not be started"],
  ["ended with status 3 before the match did", "ended before the match did"],
])("the site gives the fault %j as %j", (cause, shown) => {
  expect(publicFault({ hero: 1, turn: 0, cause, stderr: ["secret"] })).toMatchObject({ cause: shown, stderr: [] });
});

test("a site does not show that two students handed in the same files", () => {
  const handedIn = ["Ana", "Bo"].map((name) => ({ name, fingerprint: "same" }));
  const [ana, bo] = identityOf(handedIn, {}).bots;
  expect(ana.fingerprint).not.toBe(bo.fingerprint);
});

test("the terminal's table stays in line after a name in wide letters", () => {
  const field = ["李雷", "Anna"].map((name) => ({ name, command: "" }));
  const table = describeResult(resultOf(field, []));
  expect(table.match(/李雷( +)/)[1]).toBe(table.match(/Anna( +)/)[1]);
});
