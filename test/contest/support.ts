import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { parseReplay } from "../../shared/index.ts";
import { runTilefray } from "../support/cli.ts";

const BOTS = fileURLToPath(new URL("bots.py", import.meta.url));

/** The command of one of the bots in bots.py. */
export const bot = (habit, notes = "") => `python3 -S '${BOTS}' ${habit} ${notes}`.trim();

/** The command of one of the bots in curious.py. */
export const curious = (habit, heard = "") => bot(habit, heard).replace("bots.py", "curious.py");

export const entered = (...commands) => commands.flatMap((command) => ["--bot", command]);

export async function contest(args, options) {
  const { code, stdout, stderr } = await runTilefray(["contest", "--json", ...args.map(String)], options);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return JSON.parse(stdout);
}

/** The whole lines that a bot has noted so far. */
export function notesIn(path) {
  const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n").slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line));
}

export const replayIn = (path) => parseReplay(readFileSync(path)).value;

/** A zombie has ended, and only waits for its parent to hear of it. */
export function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
