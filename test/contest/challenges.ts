import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { runTilefray, scratchFolder } from "../support/cli.ts";
import { PATIENT } from "./folders.ts";

const DOCS = readFileSync(new URL("../../docs/reference/contests.md", import.meta.url), "utf8");

export async function passedBy(args, cwd = scratchFolder()) {
  const { code, stdout, stderr } = await runTilefray(["challenges", ...args, ...PATIENT, "--json"], { cwd });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return JSON.parse(stdout).challenges.flatMap(({ number, passed }) => (passed ? number : []));
}

/** The numbers of the challenges whose row in the docs names this bot. */
export function documented(bot) {
  const rows = [...DOCS.matchAll(/^\| (\d+) +\| `[a-z-]+` +\|[^|]+\|([^|]+)\|$/gm)];
  expect(rows).toHaveLength(10);
  return rows.flatMap(([, number, passers]) => (passers.includes(bot) ? Number(number) : []));
}
