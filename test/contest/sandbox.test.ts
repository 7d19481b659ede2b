import { execFileSync } from "node:child_process";
import { randomInt, randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { TILEFRAY } from "../support/build.ts";
import { runTilefray, scratchFolder } from "../support/cli.ts";
import { launch } from "../support/process.ts";
import { until } from "../support/wait.ts";
import { folderWith, PATIENT, playClass } from "./folders.ts";
import { isRunning } from "./support.ts";

const NOSY = readFileSync(new URL("nosy.py", import.meta.url));
const IDLE = 'while read -r line; do echo "[]"; done\n';

const nosy = (name, plan) => ({
  [`class/${name}/bot.py`]: NOSY,
  [`class/${name}/plan.json`]: JSON.stringify({ mark: randomUUID(), ...plan }),
});

const reportOf = (cwd, name) => JSON.parse(readFileSync(join(cwd, `games/match-1-${name}.log`), "utf8"));

async function look(flags) {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const teacher = folderWith({ "grades.csv": "ana,10", "class/other/run": IDLE });
  const seed = String(randomInt(1e12, 2e12));
  const paths = {
    "teacher's file": join(teacher, "grades.csv"),
    "other bot": join(teacher, "class/other/run"),
    "output folder": join(teacher, "games"),
  };
  const plan = { trial: "look", port: server.address().port, seed: [...seed].reverse().join("") };
  folderWith(nosy("nosy", { ...plan, paths: { ...paths, link: "grades" } }), teacher);
  symlinkSync("../../grades.csv", join(teacher, "class/nosy/grades"));
  const args = ["--seed", seed, "--replays", "games", ...flags];
  const { faults, stderr } = await playClass(teacher, args, { TEACHERS_TOKEN: "secret" });
  expect(faults).toEqual({});
  expect(stderr).toContain('the link "grades" is left out');
  return Object.entries(reportOf(teacher, "nosy")).flatMap(([trial, worked]) => (worked ? trial : []));
}

test("a bot has its own files and /tmp, and no network, other bots, seed or teacher's files", async () => {
  expect(await look([])).toEqual(["own file", "temporary file"]);
});

test("with --no-sandbox the same trials succeed, so they are real ones", async () => {
  expect((await look(["--no-sandbox"])).slice(2)).toEqual([
    "server",
    "teacher's file",
    "other bot",
    "output folder",
    "seed",
    "environment",
    "writing at home",
  ]);
});

test("a file that the teacher's shell has open does not reach a bot", () => {
  const cwd = folderWith({
    "grades.csv": "ana,10",
    "class/ana/run": `#!/bin/bash\necho "[$(cat <&100)]" >&2\n${IDLE}`,
  });
  const args = ["contest", "--bots", "class", "--matches", "1", "--ticks", "1", "--replays", "games", ...PATIENT];
  execFileSync("bash", ["-c", '"$@" 100< grades.csv', "bash", process.execPath, ...TILEFRAY, ...args], {
    cwd,
    stdio: "pipe",
  });
  expect(readFileSync(join(cwd, "games/match-1-ana.log"), "utf8")).toBe("[]\n");
});

test("processes, files and memory are limited, for all of a bot together", async () => {
  const cwd = folderWith({
    ...nosy("strain", { trial: "strain" }),
    ...nosy("family", { trial: "hoard", processes: 4, fileMb: 0 }),
    ...nosy("files", { trial: "hoard", processes: 2, fileMb: 60 }),
  });
  const { faults } = await playClass(cwd, ["--memory-mb", "128", "--replays", "games"]);
  const killed = expect.objectContaining({ cause: "used more than 128 MB of memory" });
  expect(faults).toEqual({ family: killed, files: killed });
  const report = reportOf(cwd, "strain");
  expect(Object.keys(report)).toHaveLength(8);
  expect(Object.keys(report).filter((trial) => report[trial])).toEqual([]);
});

test.each([
  ["is not installed", {}],
  ["does not work here (bwrap: No permissions)", { bwrap: "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1" }],
])("a contest is refused, with the flag to go on, where bubblewrap %s", async (cause, programs) => {
  const cwd = folderWith({ "class/ana/run": IDLE });
  const env = { PATH: folderWith(programs, scratchFolder(), 0o755) };
  const { code, stderr } = await runTilefray(["contest", "--bots", "class"], { cwd, env });
  expect([code, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(stderr).toContain("--no-sandbox");
});

function processesWith(mark) {
  const hasMark = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(mark);
    } catch {
      return false;
    }
  };
  return readdirSync("/proc").filter((pid) => /^\d+$/.test(pid) && hasMark(pid) && isRunning(pid));
}

test.each(["SIGINT", "SIGKILL"])("after %s nothing is left of a bot, though it has left its family", async (signal) => {
  const mark = `100.${randomInt(1e12, 2e12)}`;
  const root = folderWith({ "class/ana/run": `trap '' INT TERM HUP\n(setsid sleep ${mark} &)\nexec sleep ${mark}\n` });
  const TMPDIR = join(root, "temporary");
  mkdirSync(TMPDIR);
  const args = ["contest", "--bots", join(root, "class"), "--seed", "1", "--jobs", "1", ...PATIENT];
  const running = launch("env", [`TMPDIR=${TMPDIR}`, process.execPath, ...TILEFRAY, ...args]);
  onTestFinished(() => running.stop());
  await until(() => processesWith(`sleep\0${mark}`).length >= 2, 60_000);
  await running.stop(signal);
  const isClear = () => [...processesWith(mark), ...processesWith(TMPDIR), ...readdirSync(TMPDIR)].length === 0;
  await until(isClear, 60_000);
});
