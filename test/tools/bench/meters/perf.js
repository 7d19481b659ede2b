// Where a server's CPU time goes, by Linux `perf`. Unlike V8's own profiler, it sees the kernel and every thread.

import { execFile } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);

const SAMPLES_A_SECOND = 4000;
/** V8 starts each piece of code at a multiple of this. */
const CODE_ALIGNMENT = 32;

/** With these, Node writes the names and files of JavaScript's functions where `perf` looks for them. */
export function perfFlagsFor(folder) {
  return [
    "--perf-basic-prof",
    "--interpreted-frames-native-stack",
    `--logfile=${join(folder, "v8.log")}`,
    "--no-logfile-per-isolate",
  ];
}

/** A sample belongs to the first of these that any frame of its stack matches. */
const BY_STACK = {
  "V8's compilers": /internal::(compiler|baseline|maglev)::|Compiler::|CompileJob|Deoptimizer/,
  "Garbage collection": /Heap::CollectGarbage|Scavenge|Marking|MarkCompact|Sweep/,
  "The store": /sqlite|worker::Worker::Run/i,
  "Writing to sockets": /tuned\/write\.js|sock_write_iter|sendmsg|fs::WriteBuffer/,
};

/** Failing that, it belongs to the innermost frame that matches one of these. */
const BY_FRAME = {
  "Writing to sockets": /audience\.js|applyPatches|sendClientFrame/,
  "Reading and checking orders": /uv__stream_io|onStreamRead|tuned\/read\.js/,
  "The rules": /match\/step\.js/,
  "View, diff and encoding":
    /protocol\/|match\/(next-)?view|session\/(sides|match)\.js|@colyseus\/schema|colyseus\/(copy|events|side-views)/,
  "The store": /server\/store\/|kysely|MessagePort/,
};

const REST = "Timers, metrics and the rest";

export const PARTS = [...new Set([...Object.keys(BY_FRAME), ...Object.keys(BY_STACK)]), REST];

/** The command is a bundle, and the patterns above name the files that it is made of. */
function withSourceFiles(stacks) {
  const maps = new Map();
  const readMap = (path) => (existsSync(path) ? new SourceMap(JSON.parse(readFileSync(path, "utf8"))) : null);
  return stacks.replace(/file:\/\/(\S+\.js):(\d+):(\d+)/g, (place, file, line, column) => {
    if (!maps.has(file)) maps.set(file, readMap(`${file}.map`));
    const source = maps.get(file)?.findEntry(line - 1, column - 1).originalSource;
    return source ? join(file, "..", source).replace(/\.ts$/, ".js") : place;
  });
}

function partOf(stack) {
  const matching = (parts, text) => Object.keys(parts).find((part) => parts[part].test(text));
  const innermost = () => stack.split("\n").reduce((part, frame) => part ?? matching(BY_FRAME, frame), undefined);
  return matching(BY_STACK, stack) ?? innermost() ?? REST;
}

/** V8 puts new code where old code was, and `perf` would take either name. This keeps the latest for each address. */
function withoutOverwritten(names) {
  const taken = new Set();
  const isCurrent = (line) => {
    const [start, size] = line.split(" ", 2).map((hex) => Number.parseInt(hex, 16) / CODE_ALIGNMENT);
    const blocks = Array.from({ length: Math.ceil(size) }, (_, index) => Math.floor(start) + index);
    if (blocks.some((block) => taken.has(block))) return false;
    for (const block of blocks) taken.add(block);
    return true;
  };
  return `${names.trim().split("\n").reverse().filter(isCurrent).join("\n")}\n`;
}

/**
 * Samples a process for some seconds. Reading the samples is slow, so that is left to the function that it returns,
 * which gives each part's share and writes the stacks to a file.
 */
export async function sampleCpu(pid, seconds, folder) {
  const data = join(folder, "perf.data");
  const namesFile = `/tmp/perf-${pid}.map`;
  const sampling = ["-e", "cpu-clock", "-F", SAMPLES_A_SECOND, "-g", "-N", "-B", "-p", pid];
  await run("perf", ["record", ...sampling, "-o", data, "--", "sleep", seconds]);
  const names = readFileSync(namesFile, "utf8");
  return async (stacksFile) => {
    // The server goes on writing to the file that it has open, and not to this new one.
    rmSync(namesFile);
    writeFileSync(namesFile, withoutOverwritten(names));
    const reading = run("perf", ["script", "-i", data, "-F", "tid,ip,sym", "--no-inline"], { maxBuffer: 2 ** 28 });
    const { stdout } = await reading.finally(() => rmSync(namesFile));
    const stacks = withSourceFiles(stdout);
    writeFileSync(stacksFile, stacks);
    const parts = stacks.trim().split("\n\n").map(partOf);
    return Object.fromEntries(PARTS.map((part) => [part, parts.filter((each) => each === part).length / parts.length]));
  };
}
