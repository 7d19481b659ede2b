import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { TILEFRAY } from "./build.ts";
import { freePort, launchServer } from "./process.ts";

export { TILEFRAY };

/** Runs the command to its end, as a real process. */
export function runTilefray(args, { input = "", cwd = undefined, env = {} } = {}) {
  return new Promise((resolve) => {
    const child = spawn(process.execPath, [...TILEFRAY, ...args], { cwd, env: { ...process.env, ...env } });
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        output[stream] += text;
      });
    }
    // The command may rightly stop reading before the input ends.
    child.stdin.on("error", () => {});
    child.stdin.end(input);
    child.on("close", (code) => resolve({ code, ...output }));
  });
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tilefray-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts one server after another on the same port and folder. */
export async function restartable() {
  const args = ["--port", await freePort(), "--data", scratchFolder()];
  return async () => {
    const server = await launchServer(TILEFRAY, args);
    onTestFinished(() => server.stop());
    return server;
  };
}
