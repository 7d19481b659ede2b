import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import type { Writable } from "node:stream";
import { causeOf } from "../../shared/errors.ts";
import { ErrorLog } from "./error-log.ts";
import { AS_LEADER, familyOf, killFamily } from "./process-tree.ts";
import { inheritedDescriptors } from "./sandbox/descriptors.ts";
import { watchMemory } from "./sandbox/memory.ts";

/** How a bot is started: by a command for the shell, by an invocation, or not at all. It is plain data, for a worker. */
export type Launch = string | Invocation | Failure;

/** A program and its arguments. No shell reads them. */
export interface Invocation {
  file: string;
  args: string[];
  cwd: string;
  /** Outside a sandbox, these are added to our own. */
  env: Record<string, string>;
  /** Only if `file` is bubblewrap, which reads the filter of system calls from its descriptor 3. */
  sandbox?: { memoryMb: number; filter: Uint8Array };
}

export interface Failure {
  /** Completes a sentence that begins with the bot's name. */
  cause: string;
  stderr: string[];
}

/** Python would otherwise hold its answers back in a buffer, and order its sets differently on every run. */
const PYTHON_SETTINGS = { PYTHONUNBUFFERED: "1", PYTHONHASHSEED: "0", PYTHONIOENCODING: "utf-8" };

export function isFailure(launch: Launch): launch is Failure {
  return typeof launch !== "string" && "cause" in launch;
}

/** Starts a process that leads a group of its own. `onExcess` is told if a sandbox passes a limit, and must kill it. */
export function start(launch: string | Invocation, onExcess: (cause: string) => void): ChildProcessWithoutNullStreams {
  const inherited = { ...PYTHON_SETTINGS, ...process.env };
  if (typeof launch === "string") return spawn(launch, { shell: true, env: inherited, ...AS_LEADER });
  const { file, args, cwd, env, sandbox } = launch;
  if (!sandbox) return spawn(file, args, { cwd, env: { ...inherited, ...env }, ...AS_LEADER });
  // Node cannot close a descriptor for a child, but it can put another in its place.
  const [strays, nothing] = [inheritedDescriptors(), openSync("/dev/null", "r")];
  const stdio = Array.from({ length: Math.max(3, ...strays) + 1 }, (_, descriptor) => {
    if (descriptor <= 3) return "pipe";
    return strays.includes(descriptor) ? nothing : "ignore";
  });
  const child = spawn(file, args, { cwd, env: { ...PYTHON_SETTINGS, ...env }, stdio, ...AS_LEADER });
  closeSync(nothing);
  if (child.pid !== undefined) {
    // If bubblewrap ends before it has read this, its status says so.
    (child.stdio[3] as Writable).on("error", () => {}).end(sandbox.filter);
    const { memoryMb } = sandbox;
    const endWatch = watchMemory(child.pid, memoryMb, () => onExcess(`used more than ${memoryMb} MB of memory`));
    child.on("exit", endWatch);
  }
  return child as ChildProcessWithoutNullStreams;
}

/** Runs a program that takes no input, such as a compiler. Resolves to null if it ends well and in time. */
export function failureOf(invocation: Invocation, limitMs: number): Promise<Failure | null> {
  const log = new ErrorLog();
  let cause: string | null = null;
  const stop = (reason: string): void => {
    cause ??= reason;
    if (child.pid !== undefined) killFamily(child, familyOf(child.pid));
  };
  const child = start(invocation, stop);
  const timer = setTimeout(stop, limitMs, `took more than ${limitMs / 1000} s`);
  child.stdin.on("error", () => {}).end();
  for (const output of [child.stdout, child.stderr]) output.on("data", (chunk: Buffer) => log.add(chunk));
  child.on("error", (error) => stop(`could not be started: ${causeOf(error)}`));
  return new Promise((resolve) => {
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      resolve(
        status === 0 ? null : { cause: cause ?? `ended with ${signal ?? `status ${status}`}`, stderr: log.lastLines() },
      );
    });
  });
}
