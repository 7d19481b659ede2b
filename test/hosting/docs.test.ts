import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { serveCommand } from "../../server/cli/serve.ts";
import { examplesOf, HOSTING_FILES, HOSTING_PAGE, readProjectFile } from "./examples.ts";

const capturesOf = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const { options } = serveCommand();
const [NOT_RUN] = readProjectFile("docs/testing.md").split("| Not run")[1].split("\n\n");

/** The examples that no test takes, and that docs/testing.md does not list as not run. */
function untestedIn(page) {
  const sources = readdirSync(import.meta.dirname).map((name) => readProjectFile(`test/hosting/${name}`));
  const run = [...sources.join().matchAll(/\bexample\(\s*(["'])(.+?)\1/g)].map(([, , beginning]) => beginning);
  const excused = capturesOf(NOT_RUN, /^\| (`.*?) +\|/gm).flatMap((cell) => capturesOf(cell, /`(.+?)`/g));
  const examples = examplesOf(page);
  const isRun = (text) => run.some((beginning) => examples.find((each) => each.startsWith(beginning)) === text);
  return examples.filter((text) => !isRun(text) && !excused.some((program) => text.startsWith(`${program} `)));
}

test("every command and file for hosting is run by a test, or listed as not run", () => {
  expect(untestedIn(HOSTING_PAGE)).toEqual([]);
});

test("a new command or file is noticed", () => {
  const added = "```sh\ntilefray reproduce --all\n```\n\n```apache\nProxyPass / http://127.0.0.1:8080/\n```\n";
  expect(untestedIn(HOSTING_PAGE + added)).toEqual([
    "tilefray reproduce --all",
    "ProxyPass / http://127.0.0.1:8080/\n",
  ]);
});

test("each flag in the tables exists, and has the default that they give", () => {
  const rows = [...HOSTING_PAGE.matchAll(/^\| `(--[\w-]+)` +\| *`?(.*?)`? *\|/gm)];
  const defaults = Object.fromEntries(options.map(({ long, defaultValue = "" }) => [long, String(defaultValue)]));
  expect(rows.length).toBeGreaterThan(20);
  expect(defaults).toMatchObject(Object.fromEntries(rows.map(([, flag, given]) => [flag, given])));
});

test.each([...HOSTING_FILES, "Dockerfile", "compose.yaml"])("the server reads each variable that %s names", (file) => {
  const named = capturesOf(readProjectFile(file), /\b(TILEFRAY_\w+)/g);
  expect(named).not.toEqual([]);
  expect(named.filter((name) => !options.some(({ envVar }) => envVar === name))).toEqual([]);
});
