import { execFile } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import type { Task } from "../sandbox/sandbox.ts";

// Each language's programs, as this user would get them. What is on the PATH is often a script of pyenv, asdf or the like,
// which needs the whole home folder. So the program is asked where it really is, and a sandbox is given only that.

export interface Runtime extends Pick<Task, "mounts" | "links"> {
  /** The whole path of `python3`, `node` or `java`. */
  program: string;
}

/** Null for what is not installed. */
export type Runtimes = Record<"python" | "javascript" | "java", Runtime | null>;

export const EXE = process.platform === "win32" ? ".exe" : "";
const ASK_MS = 60_000;

export async function findRuntimes(isWanted: (language: keyof Runtimes) => boolean): Promise<Runtimes> {
  const [python, java] = await Promise.all([
    isWanted("python") ? findPython() : null,
    isWanted("java") ? findJava() : null,
  ]);
  return { python, java, javascript: isWanted("javascript") ? findNode() : null };
}

async function findPython(): Promise<Runtime | null> {
  const question = "import json, sys; print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))";
  // With -I, no json.py in the current folder is imported.
  const answer = await ask(EXE ? "python" : "python3", ["-I", "-c", question]);
  if (!answer) return null;
  const [program, ...prefixes] = JSON.parse(answer.stdout) as [string, string, string];
  const real = realpathSync(program);
  // Never a whole prefix, which may be a home folder, or the course's own folder with a virtual environment in it.
  const parts = prefixes.flatMap((prefix) => [
    join(prefix, "pyvenv.cfg"),
    ...librariesIn(join(prefix, "lib")),
    ...librariesIn(join(prefix, "lib64")),
  ]);
  const names = new Set([program, join(dirname(program), "python3"), join(dirname(program), "python")]);
  const links = [...names].filter((at) => at !== real).map((at) => ({ at, target: real }));
  return { program, mounts: mountsOf([real, ...parts]), links };
}

/** All of a lib folder if it has compiled libraries, as conda's has. Otherwise only Python's own part of it. */
function librariesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  if (names.some((name) => /\.so\b/.test(name))) return [folder];
  return names.filter((name) => /^(python|pypy)\d/.test(name)).map((name) => join(folder, name));
}

function findNode(): Runtime {
  const program = process.execPath;
  // Most builds are one file.
  const libraries = librariesIn(join(program, "../../lib")).filter((path) => path.endsWith("lib"));
  return { program, mounts: mountsOf([program, ...libraries]), links: [] };
}

async function findJava(): Promise<Runtime | null> {
  const answer = await ask("java", ["-XshowSettings:properties", "-version"]);
  const home = answer?.stderr.match(/^\s*java\.home = (.+?)\r?$/m)?.[1];
  if (!home) return null;
  const parts = ["bin", "conf", "lib", "release"].map((part) => join(home, part));
  return { program: join(home, "bin", `java${EXE}`), mounts: mountsOf(parts), links: [] };
}

/** A sandbox has the system's own folders anyway. */
function mountsOf(paths: readonly string[]): Task["mounts"] {
  const own = paths.filter((path) => existsSync(path) && !/^\/(usr\/(local\/)?)?(bin|lib|lib64)(\/|$)/.test(path));
  return [...new Set(own)].map((path) => ({ from: path, to: path }));
}

function ask(program: string, args: string[]): Promise<{ stdout: string; stderr: string } | null> {
  return promisify(execFile)(program, args, { timeout: ASK_MS, windowsHide: true }).catch(() => null);
}
