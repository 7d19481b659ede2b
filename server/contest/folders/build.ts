import { chmodSync, readFileSync } from "node:fs";
import { delimiter, dirname, join, posix } from "node:path";
import { type Failure, failureOf, type Invocation, type Launch } from "../launch.ts";
import { type Sandbox, SYSTEM_PATH } from "../sandbox/sandbox.ts";
import { makeFolder } from "./copy.ts";
import type { MainFile } from "./main-file.ts";
import { EXE, type Runtime, type Runtimes } from "./runtimes.ts";

/** A bot's files, copied. */
export interface BotCopy {
  folder: string;
  paths: string[];
  main: MainFile;
}

export interface Tools {
  runtimes: Runtimes;
  /** Null if bots are to run as this user. */
  sandbox: Sandbox | null;
  memoryMb: number;
}

const BUILD_MS = 60_000;
/** Where a sandbox has a bot's files, and its compiled classes. */
const INSIDE = { files: "/bot", classes: "/classes" };
/** These would start a thread for each core, and so pass the limit on processes on a large machine. */
const ONE_THREAD = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };

/** Compiles what needs it, and resolves to how the bot is started. A failure is the bot's own, and is not thrown. */
export async function build(bot: BotCopy, tools: Tools): Promise<Launch> {
  const { language, path } = bot.main;
  const file = `./${posix.basename(path)}`;
  if (language === "script") {
    // A script may start Java, which would otherwise size itself for the whole machine.
    const env = { JAVA_TOOL_OPTIONS: javaOptions(tools).join(" ") };
    const runtimes = Object.values(tools.runtimes).filter((runtime) => runtime !== null);
    return invocationOf(bot, tools, { command: EXE ? ["sh", file] : [file], runtimes, env });
  }
  const runtime = tools.runtimes[language];
  if (!runtime)
    return { cause: `needs ${language === "java" ? "a JDK" : "Python 3"}, which is not installed`, stderr: [] };
  if (language === "java") return buildJava(bot, tools, runtime);
  return invocationOf(bot, tools, { command: [runtime.program, file], runtimes: [runtime] });
}

async function buildJava(bot: BotCopy, tools: Tools, jdk: Runtime): Promise<Launch> {
  const { path } = bot.main;
  const classes = `${bot.folder}-classes`;
  makeFolder(classes);
  // The compiler may run as another user.
  chmodSync(classes, 0o777);
  const seen = tools.sandbox ? INSIDE : { files: bot.folder, classes };
  const source = readFileSync(join(bot.folder, path), "utf8");
  const packages = /^[ \t]*package\s+([^\s;]+)\s*;/m.exec(source)?.[1]?.split(".") ?? [];
  // The folder in which the packages begin. Some people leave a class with a package outside any such folder.
  const isInPackage = `/${posix.dirname(path)}`.endsWith(["", ...packages].join("/"));
  const cwd = posix.join(posix.dirname(path), ...(isInPackage ? packages.map(() => "..") : []));
  // Paths are relative, since the name of a zip's inner folder may hold the mark that separates a class path.
  const fromCwd = (other: string): string => `./${posix.relative(`/${cwd}`, `/${other}`)}`;
  const jars = bot.paths.filter((other) => other.endsWith(".jar")).map(fromCwd);
  const classPath = ["-cp", [seen.classes, ".", ...jars].join(delimiter)];

  const compile = (sources: string[]): Promise<Failure | null> => {
    const javac = [
      join(dirname(jdk.program), `javac${EXE}`),
      ...[...javaOptions(tools), "-XX:TieredStopAtLevel=1"].map((option) => `-J${option}`),
      // No code from the bot's jars runs in the compiler, and the first errors are not pushed out by later ones.
      ...["-proc:none", "--processor-path", seen.classes, "-Xmaxerrs", "3", "-nowarn", "-Xprefer:source"],
      ...["-encoding", "UTF-8", ...classPath, ...sources.map(fromCwd)],
    ];
    // In a sandbox it writes to /tmp first, whose size is limited.
    const command = tools.sandbox
      ? ["sh", "-c", `"$@" -d /tmp/classes && cp -R /tmp/classes/. ${INSIDE.classes}`, "sh", ...javac]
      : [...javac, "-d", classes];
    const mounts = [{ from: classes, to: INSIDE.classes, isWritable: true }];
    return failureOf(invocationOf(bot, tools, { command, cwd, runtimes: [jdk], mounts }), BUILD_MS);
  };
  // The main file alone leaves out tests and old copies, which may not compile. But javac then finds only those classes
  // that have a file of their own name.
  let failure = await compile([path]);
  const beside = bot.paths.filter((other) => other.endsWith(".java") && posix.dirname(other) === posix.dirname(path));
  if (failure?.stderr.length && beside.length > 1) failure = await compile(beside);
  if (failure) return { ...failure, cause: `could not be built: javac ${failure.cause}` };

  const mainClass = [...packages, mainClassIn(source, posix.basename(path, ".java"))].join(".");
  const command = [jdk.program, ...javaOptions(tools), ...classPath, mainClass];
  return invocationOf(bot, tools, { command, cwd, runtimes: [jdk], mounts: [{ from: classes, to: INSIDE.classes }] });
}

/** A class that is not public may be in a file of any name. */
function mainClassIn(source: string, fileName: string): string {
  const declared = (text: string, pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].map(([, name = ""]) => name);
  if (declared(source, /\b(?:class|record|enum)\s+([^\s{(<]+)/g).includes(fileName)) return fileName;
  const [beforeMain = ""] = source.split(/\bvoid\s+main\b/);
  return declared(beforeMain, /^(?:final )?class\s+([^\s{<]+)/gm).at(-1) ?? fileName;
}

/** With one processor Java starts few threads. Its own warnings would go to standard output, among the answers. */
function javaOptions({ memoryMb }: Tools): string[] {
  const size = ["-Xms16m", `-Xmx${Math.floor(memoryMb * 0.6)}m`, "-XX:ActiveProcessorCount=1", "-XX:-UsePerfData"];
  return [...size, "-Xlog:disable", "-Xlog:all=warning:stderr", "-Dfile.encoding=UTF-8"];
}

interface Step {
  command: string[];
  runtimes: Runtime[];
  /** Within the bot's folder. Without it, where the main file is. */
  cwd?: string;
  env?: Record<string, string>;
  mounts?: Runtime["mounts"];
}

function invocationOf({ folder, main }: BotCopy, { sandbox }: Tools, step: Step): Invocation {
  const { command, runtimes, cwd = posix.dirname(main.path), mounts = [] } = step;
  const env = { ...ONE_THREAD, ...step.env };
  const [file = "", ...args] = command;
  if (!sandbox) return { file, args, cwd: join(folder, cwd), env };
  const own = runtimes.map(({ program }) => dirname(program)).filter((path) => !SYSTEM_PATH.includes(path));
  return sandbox.around({
    command,
    cwd: posix.join(INSIDE.files, cwd),
    env: { ...env, PATH: [...own, ...SYSTEM_PATH].join(":") },
    mounts: [...runtimes.flatMap((runtime) => runtime.mounts), { from: folder, to: INSIDE.files }, ...mounts],
    links: runtimes.flatMap(({ links }) => links),
  });
}
