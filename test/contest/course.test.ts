import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { hashOf } from "../../server/contest/course/identity.ts";
import { parseReplay } from "../../shared/formats/replay.ts";
import { runTilefray, scratchFolder, TILEFRAY } from "../support/cli.ts";
import { launch } from "../support/process.ts";
import { until } from "../support/wait.ts";
import { faultFinder } from "../tools/schemas/validate.ts";
import { folderWith } from "./folders.ts";
import { bot, contest, entered, replayIn } from "./support.ts";

const PATIENT = ["--start-ms", "120000", "--turn-ms", "120000"];
const CLASS = [
  "--bots",
  "class",
  "--no-sandbox",
  "--bot",
  "hard",
  "--matches",
  2,
  "--ticks",
  20,
  "--jobs",
  1,
  ...PATIENT,
];
const SET_CLASS = JSON.stringify([{ type: "setClass", class: "wizard" }]);
const read = (...path) => readFileSync(join(...path), "utf8");
const run = (args, cwd) => runTilefray(["contest", ...args.map(String)], { cwd });

/** Everything in a folder's files, as one text. */
function allIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.flatMap((path) => (statSync(path).isFile() ? read(path) : [])).join("\n");
}

/** A bot that counts its starts. While the file `gate` is there, it gets no further than its second. */
function gatedBot(cwd) {
  const waiting = 'while [ -e gate ] && [ "$(wc -l < starts)" -gt 2 ]; do sleep 0.02; done';
  writeFileSync(join(cwd, "ana.sh"), `echo >> starts\n${waiting}\nexec ${bot("crash")}\n`);
  const args = [...entered("sh ana.sh", "hard"), "--matches", "4", "--ticks", "100", "--jobs", "1", ...PATIENT];
  return {
    args: [...args, "--out", "site"],
    starts: () => (existsSync(join(cwd, "starts")) ? read(cwd, "starts").length : 0),
  };
}

async function heldInThirdMatch(cwd, { args, starts }) {
  writeFileSync(join(cwd, "gate"), "");
  const running = launch(process.execPath, [...TILEFRAY, "contest", ...args], { cwd });
  onTestFinished(() => running.stop());
  await until(() => starts() === 3);
  return running;
}

test.each(["SIGINT", "SIGKILL"])("after %s a contest goes on where it stopped, to the same result", async (signal) => {
  const [cwd, elsewhere] = [scratchFolder(), scratchFolder()];
  const ana = gatedBot(cwd);
  await (await heldInThirdMatch(cwd, ana)).stop(signal);
  if (signal === "SIGINT") expect(read(cwd, "site/index.html")).toContain("not finished");
  rmSync(join(cwd, "gate"));
  const [resumed, whole] = await Promise.all([
    contest(ana.args, { cwd }),
    contest(gatedBot(elsewhere).args, { cwd: elsewhere }),
  ]);
  expect(resumed).toEqual(whole);
  expect(faultFinder("contest-result")(resumed)).toEqual([]);
  expect(ana.starts()).toBe(5);
  expect(read(cwd, "site/results.csv")).toBe(read(elsewhere, "site/results.csv"));
  expect(read(cwd, "site/index.html")).not.toContain("not finished");
});

test("half-written files cost only their own matches", async () => {
  const cwd = scratchFolder();
  const ana = gatedBot(cwd);
  const whole = await contest(ana.args, { cwd });
  const page = read(cwd, "site/index.html");
  for (const file of [
    "weeks/1/match-1.json",
    "weeks/1/match-3.tilefray",
    "weeks/1/week.json",
    "index.html",
    "tilefray-site.json",
  ]) {
    truncateSync(join(cwd, "site", file), 40);
  }
  expect(await contest(ana.args, { cwd })).toEqual(whole);
  expect([ana.starts(), read(cwd, "site/index.html").length]).toEqual([6, page.length]);
});

test("an unfinished week takes no second contest, and no changed bot, field or setting", async () => {
  const cwd = scratchFolder();
  const ana = gatedBot(cwd);
  const refusal = async (...more) => {
    const { code, stderr } = await run([...ana.args, ...more], cwd);
    return code === 1 && stderr;
  };
  const running = await heldInThirdMatch(cwd, ana);
  expect(await refusal()).toContain("another contest is running");
  await running.stop();
  const kept = allIn(join(cwd, "site/weeks"));
  expect(await refusal("--seed", 2, "--bot", "easy")).toMatch(
    /: --seed is not the same and "easy" is new\..*--week "Week 2"/,
  );
  expect(await refusal("--matches", 1)).toContain("this draw does not begin with them");
  appendFileSync(join(cwd, "ana.sh"), "# better\n");
  expect(await refusal()).toContain('"ana" has changed');
  expect(allIn(join(cwd, "site/weeks"))).toBe(kept);
});

test("each contest after a finished one is the next week, and the teacher's own files stay", async () => {
  const cwd = scratchFolder();
  const args = [...entered("easy", "hard"), "--matches", 2, "--ticks", 20, "--jobs", 1, "--out", "site"];
  mkdirSync(join(cwd, "site"));
  writeFileSync(join(cwd, "site/index.html"), "my page");
  writeFileSync(join(cwd, "site/syllabus.txt"), "my words");
  expect((await run(args, cwd)).stderr).toContain("index.html is not a contest's");
  rmSync(join(cwd, "site/index.html"));
  expect((await run([...args, "--logs", "site/logs"], cwd)).stderr).toContain("the logs would be published");
  await contest(args, { cwd });
  const first = read(cwd, "site/weeks/1/match-1.json");
  appendFileSync(join(cwd, "site/results.csv"), "my grades");
  const { stderr } = await run([...args, "--map", "canyon"], cwd);
  expect(stderr).toMatch(/"Week 1" stays as it is. Since then, --map is not the same.*This begins Week 2/s);
  await contest([...args, "--map", "canyon", "--week", "The <final>"], { cwd });
  expect(readdirSync(join(cwd, "site/weeks"))).toEqual(["1", "2", "3"]);
  expect(read(cwd, "site/weeks/1/match-1.json")).toBe(first);
  expect(read(cwd, "site/index.html")).toMatch(/hard, Week 1: \d+.*hard, Week 2: \d+.*hard, The &#60;final&#62;: \d+/);
  expect([read(cwd, "site/syllabus.txt"), read(cwd, "site/results-edited-1.csv")]).toEqual([
    "my words",
    expect.stringContaining("my grades"),
  ]);
});

test("a site holds nothing of the seed, and its week is still known by it, or by the draw once the logs are gone", async () => {
  const [cwd, elsewhere] = [scratchFolder(), scratchFolder()];
  const args = [...entered("easy", "hard"), "--matches", 2, "--ticks", 5, "--jobs", 1, "--out", "site"];
  const told = async (seed, ...more) => (await run([...args, "--seed", seed, ...more], cwd)).stderr;
  const [first] = await Promise.all([told(4817), run(args, elsewhere)]);
  expect(first).not.toContain("can know");
  const identityIn = (folder) => JSON.parse(read(folder, "site/weeks/1/week.json")).identity;
  expect(identityIn(cwd)).toEqual(identityIn(elsewhere));
  const { hashes } = JSON.parse(read(cwd, "site/weeks/1/match-1.json")).value;
  expect(Object.keys(hashes)).toEqual(["contest", "opening", "replay"]);
  expect(hashes.contest).toBe(hashOf(identityIn(cwd)));

  expect(await told(4817, "--map", "open")).toContain("maps of seed 4817, since Week 1 had it too");
  expect(await told(9052, "--map", "open")).toMatch(/--seed is not the same.*This begins Week 3/s);
  rmSync(join(cwd, "site-logs"), { recursive: true });
  expect(await told(9052, "--map", "open")).toContain("Week 3 has 2 of its matches already");
  expect(await told(77, "--map", "open")).toMatch(/the draw is not the same.*This begins Week 4/s);
});

test("a course draws a secret seed for each week, and finds it again to go on, to repeat and to rerun", async () => {
  const cwd = folderWith({ "class/ana/run": "while read turn; do echo '[]'; done\n" });
  const week = [...CLASS, "--out", "site"];
  const seedIn = ({ stderr }) => /seed (?:of Week \d is )?(\d+)/.exec(stderr)[1];
  const first = await run([...week, "--json"], cwd);
  const seed = seedIn(first);
  expect(Number(seed)).toBeGreaterThanOrEqual(2 ** 32);
  expect(allIn(join(cwd, "site/weeks"))).not.toContain(seed);
  expect(allIn(join(cwd, "site-logs", readdirSync(join(cwd, "site-logs"))[0], "bots"))).not.toContain(seed);

  // This is what a week has that was killed in its second match.
  const replay = readFileSync(join(cwd, "site/weeks/1/match-2.tilefray"));
  const opening = () => JSON.parse(read(cwd, "site/weeks/1/match-2.json")).value.hashes.opening;
  const before = opening();
  rmSync(join(cwd, "site/weeks/1/match-2.json"));
  expect(await contest(week, { cwd })).toEqual(JSON.parse(first.stdout));
  expect(opening()).toBe(before);

  appendFileSync(join(cwd, "class/ana/run"), "# better\n");
  const second = await run(week, cwd);
  expect(second.stderr).toMatch(/Since then, "ana" has changed\.\nThis begins Week 2/);
  expect(seedIn(second)).not.toBe(seed);
  const rerun = await run([...week, "--week", 1, "--rerun", 2, "--replays", "games"], cwd);
  expect(rerun.stderr).toContain(`of "Week 1" with seed ${seed}.\nSince then, "ana" has changed.`);
  expect(replayIn(join(cwd, "games/match-2.tilefray")).at(20)).toEqual(parseReplay(replay).value.at(20));

  rmSync(join(cwd, "site-logs"), { recursive: true });
  const lost = await run(week, cwd);
  expect([lost.code, lost.stderr]).toEqual([1, expect.stringContaining('the seed of "Week 2" is not in site-logs')]);
});

test("without a site, a folder's contest says how to repeat it, and a rerun asks for that seed", async () => {
  const cwd = folderWith({ "class/ana/run": "while read turn; do echo '[]'; done\n" });
  const [first, rerun] = await Promise.all([
    run([...CLASS, "--json", "--replays", "first"], cwd),
    run([...CLASS, "--rerun", 1], cwd),
  ]);
  expect([rerun.code, rerun.stderr]).toEqual([1, expect.stringContaining("--rerun needs the contest's seed")]);
  const [, seed] = /To repeat this contest, add --seed (\d+)\n/.exec(first.stderr);
  await contest([...CLASS, "--seed", seed, "--replays", "second"], { cwd });
  const endOf = (folder) => replayIn(join(cwd, folder, "match-2.tilefray")).at(20);
  expect(endOf("second")).toEqual(endOf("first"));
});

test("what a bot prints is for its own student, and is on the site only while that is asked for", async () => {
  const cwd = scratchFolder();
  for (const name of ["ana", "bo"]) {
    const note = `[{"type":"note","text":"SECRET-${name}-note"}]`;
    const lines = [
      `echo SECRET-${name}-error >&2`,
      "read turn",
      `echo '${note}'`,
      "read turn",
      `echo SECRET-${name}-rubbish`,
      "read turn",
    ];
    writeFileSync(join(cwd, `${name}.sh`), lines.join("\n"));
  }
  const args = [
    ...entered(`sh ${cwd}/ana.sh`, "SECRET=1 sh bo.sh"),
    "--matches",
    1,
    "--ticks",
    5,
    "--out",
    "site",
    ...PATIENT,
  ];
  const secretsIn = (...path) => [...new Set(allIn(join(cwd, ...path)).match(/SECRET[\w=-]*/g))].sort();
  const ofAna = ["SECRET-ana-error", "SECRET-ana-note", "SECRET-ana-rubbish"];
  await contest(args, { cwd });
  expect(secretsIn("site")).toEqual([]);
  expect(allIn(join(cwd, "site"))).not.toContain(cwd);
  expect(read(cwd, "site/weeks/1/bot-1.html")).toContain("printed something that is no answer");
  expect(secretsIn("site-logs", readdirSync(join(cwd, "site-logs"))[0], "bots/ana")).toEqual(ofAna);
  await contest([...args, "--publish-logs"], { cwd });
  expect(secretsIn("site/weeks/1/logs/ana")).toEqual(ofAna);
  expect(read(cwd, "site/weeks/1/bot-1.html")).toContain("logs/ana/match-1.log");
  await contest(args, { cwd });
  expect(secretsIn("site")).toEqual([]);
});

test("a contest plays on until it is sure, parts unequal bots and not copies, and can be lengthened to that", async () => {
  const cwd = scratchFolder();
  const args = [
    ...entered("hard", "hard", "true"),
    "--ticks",
    100,
    "--map",
    "open",
    "--seed",
    3,
    "--until-sure",
    100,
    ...PATIENT,
  ];
  const short = await contest([...args, "--matches", 3, "--out", "site"], { cwd });
  expect([short.sure, short.matches.length]).toEqual([false, 3]);
  const [lengthened, whole] = await Promise.all([contest([...args, "--out", "site"], { cwd }), contest(args)]);
  expect(lengthened.standings).toEqual(whole.standings);
  expect(whole.sure).toBe(true);
  expect([24, 48, 96]).toContain(whole.matches.length);
  expect(whole.standings.map(({ aheadOf, bestPlace, worstPlace }) => [aheadOf, bestPlace, worstPlace])).toEqual([
    [["true"], 1, 2],
    [["true"], 1, 2],
    [[], 3, 3],
  ]);
  for (const { points, sources } of whole.standings)
    expect(Object.values(sources).reduce((a, b) => a + b, 0)).toBe(points);
  expect(read(cwd, "site/results.csv")).toMatch(/"hard",[12],1,2,"#3",/);
  expect(read(cwd, "site/index.html")).toContain("Of the 3 gaps between two bots, 2 are real");
});

test("setClass does nothing and is no fault, unless it is allowed", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "ana.sh"), `exec python3 -S -c 'for _ in open(0): print(${JSON.stringify(SET_CLASS)})'`);
  writeFileSync(join(cwd, "tiny.map"), "LLL\n".repeat(3));
  const classesPlayed = async (...more) => {
    const args = [...entered("sh ana.sh", "expert"), "--matches", 2, "--ticks", 300, "--map", "tiny.map", ...PATIENT];
    const { matches, standings } = await contest([...args, "--replays", "games", ...more], { cwd });
    expect(standings.map(({ faults }) => faults)).toEqual([0, 0]);
    return matches.map(({ replay }) => {
      const moments = [...replayIn(join(cwd, replay)).moments()];
      return new Set(moments.map(({ view }) => view.units.find(({ name }) => name === "ana").class)).size;
    });
  };
  expect(await classesPlayed()).toEqual([1, 1]);
  expect(await classesPlayed("--allow-set-class")).toContain(2);
});
