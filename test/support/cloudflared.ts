import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { scratchFolder, TILEFRAY } from "./cli.ts";
import { launchServer } from "./process.ts";
import { until } from "./wait.ts";

const PROGRAM = fileURLToPath(new URL("cloudflared-stand-in.js", import.meta.url));

/**
 * Puts the stand-in in a folder as `cloudflared`. That folder is the whole PATH, so a real one can never be run.
 * A run has the `address` that it printed, which nobody opens, and the `url` on loopback that stands for it.
 */
export function standIn() {
  const folder = scratchFolder();
  const script = `#!/bin/sh\nexec "${process.execPath}" "${PROGRAM}" "$@"\n`;
  writeFileSync(join(folder, "cloudflared"), script, { mode: 0o755 });
  const log = join(folder, "runs");
  const runs = () => (existsSync(log) ? readFileSync(log, "utf8") : "").split("\n").slice(0, -1).map(JSON.parse);
  return {
    env: { PATH: folder, STAND_IN: folder },
    runs,
    /** For later runs: "offline", "firewall", or "" for none. */
    setTrouble: (trouble) => writeFileSync(join(folder, "trouble"), trouble),
  };
}

/** `tilefray --share` with the stand-in, until the test ends. */
export async function launchShared({ args = [], env = {}, data = scratchFolder(), cloudflared = standIn() } = {}) {
  const options = { env: { ...cloudflared.env, ...env } };
  const server = await launchServer(TILEFRAY, ["--share", "--port", 0, "--data", data, ...args], options);
  onTestFinished(() => server.stop());
  /** Resolves to the first run that is not among `earlier`, once the host has been told its address. */
  const tunnel = (...earlier) =>
    until(() =>
      cloudflared
        .runs()
        .filter(({ pid }) => !earlier.some((run) => run.pid === pid))
        .find(({ address }) => server.output.includes(`can open ${address}\n`)),
    );
  return { server, cloudflared, data, tunnel };
}

/** A process that nobody has reaped yet still has its id, so on Linux its state is read. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
