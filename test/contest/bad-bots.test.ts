import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { runTilefray, scratchFolder, TILEFRAY } from "../support/cli.ts";
import { launch } from "../support/process.ts";
import { until } from "../support/wait.ts";
import { bot, contest, entered, isRunning, notesIn, replayIn } from "./support.ts";

const TICKS = 30;

/** Each of these ends the bot's match, at that turn. */
const FATAL = [
  [bot("crash"), 3, /^ended with status 1/],
  [bot("quit"), 3, /^ended with status 0/],
  [bot("segfault"), 3, /SIGSEGV/],
  [bot("hang"), 3, /^did not answer within 2000 ms/],
  [bot("half-line"), 3, /^did not end its line/],
  [`exec ${bot("deaf")}`, 4, /^does not read/],
  [bot("rubbish"), 3, /^printed "\\u001b\[31mhello\\u0007\\u202e", which is not JSON/],
  [bot("repr"), 3, /json\.dumps/],
  [bot("object"), 3, /not a list/],
  [bot("twice"), 4, /more than one line/],
  [bot("endless-line"), 3, /more than 65,536 characters/],
  ["yes '[]'", 1, /more than one line/],
  ["cat", 0, /not a list/],
  ["no-such-program --fast", 0, /not found/],
  ["/dev/null", 0, /could not be run/],
];

/** Each of these costs only turn 3. */
const BAD_ORDERS = [
  [bot("off-the-map"), /bad order, number 1: row/],
  [bot("thief"), /another's hero/],
  [bot("cheat"), /bad order, number 1: type/],
  [bot("bossy"), /21 orders/],
];

const HARMLESS = ["unflushed", "windows", "chatty", "late-riser"].map((habit) => bot(habit));

describe("in one match of every kind of bad bot", () => {
  let folder;
  let result;
  let moments;
  const sideOf = (command) => {
    const { name } = result.standings.find((standing) => standing.bot === command);
    return result.matches[0].sides.find((side) => side.name === name);
  };
  const logOf = (command) => readFileSync(join(folder, `match-1-${sideOf(command).name}.log`), "utf8");
  const placesAfter = (command, tick) => {
    const heroes = moments.slice(tick).map(({ view }) => view.units.find(({ name }) => name === sideOf(command).name));
    return new Set(heroes.map(({ row, col, bot }) => `${row} ${col} ${bot}`)).size;
  };

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "tilefray-"));
    const families = ["parent", "orphans"].map((habit) => bot(habit, join(folder, "pids")));
    const field = [...[...FATAL, ...BAD_ORDERS].map(([command]) => command), ...HARMLESS, bot("hopeless"), ...families];
    const flags = ["--matches", 1, "--ticks", TICKS, "--turn-ms", 2000, "--start-ms", 60_000, "--replays", folder];
    result = await contest([...entered(...field), ...flags], { env: { PYTHONUNBUFFERED: undefined } });
    moments = [...replayIn(result.matches[0].replay).moments()];
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test("the match is played to its end", () => {
    expect([result.matches[0].ticks, moments.length]).toEqual([TICKS, TICKS + 1]);
  });

  test.each(FATAL)("%s gets one fault, in turn %i, and its hero stands idle", (command, turn, cause) => {
    expect(sideOf(command).faults).toMatchObject([{ turn, cause: expect.stringMatching(cause) }]);
    expect(result.standings.find((standing) => standing.bot === command).faults).toBe(1);
    expect(placesAfter(command, turn)).toBe(1);
  });

  test.each(BAD_ORDERS)("%s loses one turn, and plays on", (command, cause) => {
    expect(sideOf(command).faults).toMatchObject([{ turn: 3, cause: expect.stringMatching(cause) }]);
    expect(placesAfter(command, 5)).toBeGreaterThan(1);
  });

  test("a tenth bad order ends a bot's match", () => {
    expect(sideOf(bot("hopeless")).faults.map(({ turn }) => turn)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  test.each(HARMLESS)("%s has done nothing wrong", (command) => {
    expect(sideOf(command).faults).toEqual([]);
  });

  test("a crash comes with the end of its standard error, which is also beside the replay", () => {
    expect(sideOf(bot("crash")).faults[0].stderr.at(-1)).toContain("no such tile");
    expect(logOf(bot("crash"))).toMatch(/^Traceback/);
  });

  test("of a flood of standard error, the start and the end are kept", () => {
    const log = logOf(bot("chatty"));
    expect([log.slice(0, 7), log.slice(-8)]).toEqual(["turn 0.", "goodbye\n"]);
    expect(log).toContain("bytes are left out");
    expect(log.length).toBeLessThan(1_300_000);
  });

  test("no child of a bot is left, though its parent crashed or it left its parent's group", async () => {
    const pids = notesIn(join(folder, "pids")).flat();
    expect(pids).toHaveLength(5);
    await until(() => !pids.some(isRunning));
  });
});

test("starting up has a limit, and so have all the turns together", async () => {
  const flags = ["--matches", 1, "--ticks", 20];
  const [asleep, slow] = await Promise.all([
    contest([...entered("sleep 120", "easy"), ...flags, "--start-ms", 100]),
    contest([...entered(bot("slow"), "easy"), ...flags, "--turn-ms", 60_000, "--match-ms", 100]),
  ]);
  const faultsIn = ({ matches }) => matches[0].sides.flatMap(({ faults }) => faults);
  expect(faultsIn(asleep)).toMatchObject([{ turn: 0, cause: expect.stringContaining("within 100 ms") }]);
  expect(faultsIn(slow)).toMatchObject([{ turn: 2, cause: expect.stringContaining("100 ms for its turns together") }]);
});

test("nothing that a bot prints, and no command, can steer the terminal", async () => {
  const field = entered(bot("crash"), bot("rubbish"), "echo \u001b[2J\u009b");
  const { code, stdout, stderr } = await runTilefray(["contest", ...field, "--matches", "1", "--ticks", "5"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/In match 1, turn 3, bots ended with status 1.*\| ValueError: \\u001b\[2Jno such tile/s);
  expect(stderr).toContain('turn 3: bots-2 printed "\\u001b[31mhello');
  expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
  ["SIGKILL", null],
])("after %s no process is left, not even of bots that ignore signals", async (signal, status) => {
  const notes = join(scratchFolder(), "pids");
  const field = entered(bot("stuck-parent", notes), bot("parent", notes));
  const running = launch(process.execPath, [...TILEFRAY, "contest", ...field, "--jobs", "1", "--start-ms", "100000"]);
  onTestFinished(() => running.stop());
  await until(() => notesIn(notes).length === 2, 60_000);
  const pids = notesIn(notes).flat();
  expect(pids.filter(isRunning)).toHaveLength(6);
  expect(await running.stop(signal)).toBe(status);
  await until(() => !pids.some(isRunning));
});
