import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";

/** Runs a bot to its end in a Node that takes itself for Windows. Returns what a stand-in for taskkill found. */
function targetsOfTaskkill(command) {
  const cwd = scratchFolder();
  const taskkill = '#!/bin/sh\nif kill -9 "$2"; then echo running; else echo ended; fi >> targets';
  writeFileSync(join(cwd, "taskkill"), taskkill, { mode: 0o755 });
  writeFileSync(join(cwd, "targets"), "");
  const script = `
    Object.defineProperty(process, "platform", { value: "win32" });
    const { Program } = await import(${JSON.stringify(resolve(".test-build/server/contest/program.js"))});
    await new Program(${JSON.stringify(command)}).finish();`;
  const env = { PATH: cwd + delimiter + process.env.PATH, comspec: "/bin/sh" };
  execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd, env });
  return new Set(readFileSync(join(cwd, "targets"), "utf8").match(/\w+/g));
}

test("on Windows, taskkill is for a bot that still runs, and never for the id of one that has ended", () => {
  expect(targetsOfTaskkill("exec cat")).toEqual(new Set());
  expect(targetsOfTaskkill("exec sleep 60")).toEqual(new Set(["running"]));
});
