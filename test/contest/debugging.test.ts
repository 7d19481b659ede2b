import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { withBots } from "../../shared/formats/replay.ts";
import { parseReplay } from "../../shared/index.ts";
import { runTilefray, scratchFolder, TILEFRAY } from "../support/cli.ts";
import { THICKET_MAP } from "../support/thicket-map.ts";
import { faultFinder } from "../tools/schemas/validate.ts";
import { contest, curious, entered, replayIn } from "./support.ts";

const PATIENT = ["--turn-ms", 60_000, "--start-ms", 60_000];
const ONE_MATCH = ["--matches", 1, "--replays", ".", ...PATIENT];
const FILE = "match-1.tilefray";

const notesOf = ({ bots }, habit) => bots.find(({ turns }) => turns[0].notes[0].startsWith(habit));

test("notes, marks and standard error are kept at their own tick, and can be handed out bot by bot", async () => {
  const cwd = scratchFolder();
  await contest(
    [...entered(...["calm", "loud", "doomed"].map((habit) => curious(habit))), "--ticks", 60, ...ONE_MATCH],
    { cwd },
  );
  const replay = replayIn(join(cwd, FILE));
  const [calm, loud, doomed] = ["calm", "loud", "doomed"].map((habit) => notesOf(replay, habit));
  expect(calm.turns).toEqual(
    [...replay.moments()].slice(0, -1).map(({ view: { tick, units } }) => {
      const { row, col } = units.find(({ id }) => id === calm.hero);
      return { tick, notes: [`calm at ${tick} ✓`], marks: [{ row, col }], stderr: `calm thinks of ${tick}\n` };
    }),
  );
  expect(loud.turns).toHaveLength(60);
  for (const { tick, stderr, cut } of loud.turns) {
    expect([stderr.replace(/\.+/g, "."), stderr.length, cut]).toEqual([
      `first ${tick}\n.\n…\n.\nlast ${tick}\n`,
      4000,
      true,
    ]);
  }
  expect(doomed.stoppedAt).toBe(3);
  expect(doomed.turns.at(-1)).toEqual({
    tick: 3,
    stderr: expect.stringContaining("no such tile"),
    fault: expect.stringContaining("status 1"),
  });
  const { stdout, stderr } = await runTilefray(["turns", FILE, "--hero", String(doomed.hero)], { cwd });
  expect([stdout.trim().split("\n").length, stderr]).toEqual([4, expect.stringContaining("stopped in turn 3")]);

  const own = withBots(readFileSync(join(cwd, FILE)), (hero) => hero === calm.hero);
  expect(parseReplay(own).value).toMatchObject({ bots: [calm], match: replay.match, ticks: replay.ticks });
  expect(String(Buffer.from(own))).not.toMatch(/doomed|loud at/);
});

test("a replay prints the very bytes that a bot read, its look-aheads too, and a bot can be run on them", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "map.txt"), THICKET_MAP);
  const args = [...entered(curious("scout", "heard"), "hard", "hard"), "--ticks", 80, "--map", "map.txt", ...ONE_MATCH];
  expect((await contest(args, { cwd })).standings.map(({ faults }) => faults)).toEqual([0, 0, 0]);
  const turns = (...flags) => runTilefray(["turns", FILE, ...flags], { cwd });
  const [all, bare, fed, unknown] = await Promise.all([
    turns(),
    turns("--hero", "CURIOUS", "--no-answers", "--from", "10", "--to", "12"),
    turns("--bot", curious("scout", "heard-again")),
    turns("--hero", "nobody"),
  ]);
  const heard = readFileSync(join(cwd, "heard"), "utf8");
  expect(heard).toContain('"hidden":true');
  expect(heard).toContain('"error":"ticks must be at least 1, and is 0"');
  expect([all.stdout === heard, all.stderr]).toEqual([true, ""]);
  expect(readFileSync(join(cwd, "heard-again"), "utf8") === heard).toBe(true);
  const linesIn = ({ stdout }) => stdout.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
  expect(linesIn(bare).map(({ view }) => view.tick)).toEqual([10, 11, 12]);
  expect(linesIn(fed).at(-1)).toMatchObject({
    tick: 79,
    answer: [{ type: "note" }, { type: "mark" }, { type: "move" }],
  });
  expect([unknown.code, unknown.stderr]).toEqual([1, expect.stringMatching(/The heroes are 1 \(.*\d \(curious\)/)]);

  const cutOff = [
    "-o",
    "pipefail",
    "-c",
    '"$@" 2>&1 | head -c 14',
    "bash",
    process.execPath,
    ...TILEFRAY,
    "turns",
    FILE,
  ];
  expect(String(execFileSync("bash", cutOff, { cwd }))).toBe('{"type":"turn"');
});

test("a bot that never stops asking runs out of its own time", async () => {
  const args = [
    ...entered(curious("greedy"), "hard"),
    "--matches",
    1,
    "--ticks",
    5,
    "--start-ms",
    60_000,
    "--turn-ms",
    1500,
  ];
  const { matches } = await contest(args);
  expect(matches[0].sides.flatMap(({ faults }) => faults)).toMatchObject([
    { cause: expect.stringContaining("1500 ms") },
  ]);
});

test("one match is played again to the same result, or with a changed bot in the same seat", async () => {
  const game = [
    ...entered("hard", "normal", "easy"),
    "--seats",
    3,
    "--matches",
    8,
    "--ticks",
    150,
    "--seed",
    5,
    ...PATIENT,
  ];
  const whole = await contest([...entered(curious("calm")), ...game]);
  const played = whole.matches.findLast(({ sides }) => sides.some(({ name }) => name === "curious"));
  const rerun = (first) => contest([...entered(first), ...game, "--rerun", played.match]);
  const [same, changed] = await Promise.all([rerun(curious("calm")), rerun("expert")]);
  expect(same.matches).toEqual([played]);
  expect(same.standings).toHaveLength(3);
  const seats = ({ sides }) => sides.map(({ name, classes }) => [name.replace("expert", "curious"), classes]);
  expect(changed.matches.map(seats)).toEqual([seats(played)]);
  expect(changed.matches[0].sides.find(({ name }) => name === "expert").points).toBeGreaterThan(0);
  const { code, stderr } = await runTilefray(["contest", ...game.map(String), "--rerun", "9"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("8 matches")]);
});

test("a contest from a moment gives each bot each of its heroes, and fills the other seats", async () => {
  const cwd = scratchFolder();
  await contest([...entered("hard", "hard", "hard"), "--ticks", 400, ...ONE_MATCH], { cwd });
  const { view } = replayIn(join(cwd, FILE)).at(300);
  const from = ["--from", FILE, "--at", 300, "--ticks", 20, "--matches", 3, "--replays", "again", ...PATIENT];
  const { standings, matches } = await contest([...entered(curious("calm"), "easy"), ...from], { cwd });
  expect(standings.map(({ name, faults }) => [name, faults]).sort()).toEqual([
    ["curious", 0],
    ["easy", 0],
    ["normal", 0],
  ]);
  const replays = matches.map(({ replay }) => replayIn(join(cwd, replay)));
  expect(replays.map(({ bots }) => bots[0].hero).sort()).toEqual([1, 2, 3]);
  const state = ({ units }) => units.map(({ id, row, col, hp, points }) => ({ id, row, col, hp, points }));
  for (const { ticks, at } of replays)
    expect([ticks[0], ticks.at(-1), state(at(300).view)]).toEqual([300, 320, state(view)]);

  for (const [flags, cause] of [
    [["--at", "400"], "is over at tick 400"],
    [["--at", "999"], "runs from tick 0 to 400"],
    [["--at", "5", "--map", "open"], "cannot be used with"],
    [[], "--at"],
  ]) {
    const { code, stderr } = await runTilefray(["contest", "--bot", "easy", "--from", FILE, ...flags], { cwd });
    expect([code, stderr]).toEqual([1, expect.stringContaining(cause)]);
  }
});

test("a replay from the first release's server gives turns of today's form", async () => {
  const file = fileURLToPath(new URL("../fixtures/v1/match.tilefray", import.meta.url));
  const { stdout } = await runTilefray(["turns", file, "--hero", "briar", "--from", "20", "--to", "20"]);
  const turn = JSON.parse(stdout);
  expect([turn.you, turn.view.tick, faultFinder("turn")(turn)]).toEqual([2, 20, []]);
});
