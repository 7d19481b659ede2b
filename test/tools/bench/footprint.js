import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { startChild, startStopwatch } from "./child.js";
import { atMost, median, table } from "./figures.js";
import { MACHINE } from "./machine.js";
import { THIS_CHECKOUT } from "./servers/start.js";

const STARTS_A_RUN = 5;
const ROSTER_BYTES = 28e6;
const MOST_TIMES_THE_FILE = 10;
const ROSTER_LINES = {
  usual: (index) => `Hero${index} ${100 + (index % 900)} ${(index * 7) % 1000} Dagger ${1 + (index % 9)}\n`,
  shortest: (index) => `${index.toString(36)} 1 ${index % 7} w 1\n`,
  "Cyrillic, with CRLF": (index) => `Ж${index} 9 ${index % 7} меч 1\r\n`,
};

const commandOf = (checkout) => resolve(checkout, "dist/server/cli/main.js");

/** From launching the process, with a new database, until it has answered a request. */
async function startSeconds(checkout, folder) {
  const elapsed = startStopwatch();
  const data = mkdtempSync(join(folder, "data-"));
  const server = startChild("the server", undefined, [commandOf(checkout), "--port", "0", "--data", data]);
  const answer = await fetch(`${await server.printed(/http:\/\/127\.0\.0\.1:\d+(?=\D)/)}/api/sessions`);
  const { seconds } = elapsed();
  await server.stop();
  if (!answer.ok) throw new Error(`a new server answered with ${answer.status}`);
  return seconds;
}

/** The most that the process ever held, while it opened, saved and listed a file. */
async function rosterPeak(kind, folder) {
  const lines = [];
  for (let bytes = 0; bytes < ROSTER_BYTES; bytes += Buffer.byteLength(lines.at(-1))) {
    lines.push(ROSTER_LINES[kind](lines.length));
  }
  writeFileSync(join(folder, "roster"), lines.join(""));
  const roster = spawn(process.execPath, [commandOf(THIS_CHECKOUT), "roster"], { cwd: folder });
  roster.stdin.write("O roster\nW saved\nL\n");
  let answers = 0;
  for await (const line of createInterface(roster.stdout)) {
    if (line.startsWith("ERROR")) throw new Error(`the roster answered ${line}`);
    if (line === "SUCCESS" && ++answers === 3) break;
  }
  const peakKb = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${roster.pid}/status`, "utf8"))[1];
  roster.stdin.end();
  await once(roster, "exit");
  return { kind, characters: lines.length, peakMb: (1024 * peakKb) / 1e6 };
}

export async function measure({ runs, against = [] }) {
  const folder = mkdtempSync(join(tmpdir(), "tilefray-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const checkouts = [THIS_CHECKOUT, ...against];
  const times = checkouts.map(() => []);
  for (let turn = 0; turn < STARTS_A_RUN * runs; turn++) {
    for (const [index, checkout] of checkouts.entries()) times[index].push(await startSeconds(checkout, folder));
  }
  const starts = times.map((each, index) => ({ checkout: against[index - 1] ?? "this", seconds: median(each) }));
  const rosters = [];
  for (const kind of Object.keys(ROSTER_LINES)) rosters.push(await rosterPeak(kind, folder));
  return { starts, rosters, method: { starts: STARTS_A_RUN * runs, rosterBytes: ROSTER_BYTES, machine: MACHINE } };
}

export function describe({ starts, rosters, method: { machine, ...method } }) {
  return [
    `A server's start, as the median of ${method.starts}, and the peak memory of \`tilefray roster\` with a file of ${ROSTER_BYTES / 1e6} MB.
${machine.cpu}, ${machine.cores} cores, Node ${machine.node}.`,
    table([["Checkout", "Seconds to start"], ...starts.map(({ checkout, seconds }) => [checkout, seconds.toFixed(2)])]),
    table([
      ["Lines", "Characters", "MB", "Times the file"],
      ...rosters.map(({ kind, characters, peakMb }) => [
        kind,
        characters,
        Math.round(peakMb),
        atMost((1e6 * peakMb) / ROSTER_BYTES, MOST_TIMES_THE_FILE),
      ]),
    ]),
  ].join("\n\n");
}
