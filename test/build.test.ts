import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "./support/cli.ts";

/** Builds over an earlier build, with stand-ins for the two compilers that write a file and then end as told. */
function rebuild(statuses, { cwd = scratchFolder(), variables = {} } = {}) {
  const programs = scratchFolder();
  mkdirSync(join(cwd, "dist"));
  writeFileSync(join(cwd, "dist/earlier"), "");
  for (const [name, status] of Object.entries(statuses)) {
    const script = `#!/bin/sh
      for out; do :; done; out=\${out#../../}; mkdir -p $out
      case $out in */cli) : > $out/main.js;; *) : > $out/${name};; esac
      exit ${status}`;
    writeFileSync(join(programs, name), script, { mode: 0o755 });
  }
  const env = { ...variables, PATH: programs + delimiter + process.env.PATH };
  const { status } = spawnSync(process.execPath, [resolve("build.js")], { cwd, env });
  return { status, files: readdirSync(cwd, { recursive: true }).sort() };
}

test.each([
  { tsc: 2, vite: 0 },
  { tsc: 0, vite: 1 },
])("a build that fails, as %j, leaves the earlier one whole", (statuses) => {
  expect(rebuild(statuses)).toEqual({ status: 1, files: ["dist", "dist/earlier"] });
});

test("a build that succeeds leaves nothing of the earlier one", () => {
  const command = ["dist/server", "dist/server/cli", "dist/server/cli/main.js"];
  const files = ["dist", "dist/browser", "dist/browser/vite", ...command, "dist/tsc"];
  expect(rebuild({ tsc: 0, vite: 0 })).toEqual({ status: 0, files });
});

test("a new build's command is executable, so that npx still runs it after an upgrade", () => {
  const cwd = scratchFolder();
  rebuild({ tsc: 0, vite: 0 }, { cwd });
  expect(statSync(join(cwd, "dist/server/cli/main.js")).mode & 0o777).toBe(0o755);
});

test.each([
  ["exec", true],
  ["install", false],
])("when npm %s prepares a clone that is built, the build is kept: %s", (npm_command, isKept) => {
  const variables = { npm_command, npm_lifecycle_event: "prepare" };
  const { status, files } = rebuild({ tsc: 0, vite: 0 }, { variables });
  expect([status, files.includes("dist/earlier")]).toEqual([0, isKept]);
});
