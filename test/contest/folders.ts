import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { runTilefray, scratchFolder } from "../support/cli.ts";

export const starter = (file) => readFileSync(new URL(`../../docs/starters/${file}`, import.meta.url), "utf8");

/** A scratch folder with these files, given by their paths. */
export function folderWith(files, root = scratchFolder(), mode = 0o600) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content, { mode });
  }
  return root;
}

export const PATIENT = ["--start-ms", "120000", "--turn-ms", "120000"];

/** One short match of all the bots in `class`. `faults` has the first of each bot that had any. */
export async function playClass(cwd, args = [], env = {}) {
  const flags = ["--bots", "class", "--matches", "1", "--ticks", "3", "--seed", "1", "--json", ...PATIENT, ...args];
  const { code, stdout, stderr } = await runTilefray(["contest", ...flags], { cwd, env });
  expect(code, stderr).toBe(0);
  const { standings, matches } = JSON.parse(stdout);
  const faults = Object.fromEntries(
    matches[0].sides.flatMap(({ name, faults: [first] }) => (first ? [[name, first]] : [])),
  );
  return { names: standings.map(({ name }) => name).sort(), faults, stderr };
}
