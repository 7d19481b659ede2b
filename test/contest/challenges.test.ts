import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runTilefray, scratchFolder } from "../support/cli.ts";
import { documented, passedBy } from "./challenges.ts";
import { PATIENT } from "./folders.ts";
import { replayIn } from "./support.ts";

test.each(["easy", "normal", "hard", "expert"])("the %s bot passes those that the docs say", async (level) => {
  expect(await passedBy(["--bot", level])).toEqual(documented(level));
});

test("an idle bot passes none, and is given a replay of the first with a hint", async () => {
  const cwd = scratchFolder();
  const { code, stdout } = await runTilefray(
    ["challenges", "--bot", `python3 -S -c 'for _ in open(0): print([])'`, ...PATIENT],
    { cwd },
  );
  expect([code, stdout.match(/^FAIL/gm).length]).toEqual([0, 10]);
  expect(stdout).toMatch(/fails is 1, reach-the-shrine.*had 0 points.*Hint.*replay challenge-reach-the-shrine/s);
  expect(readdirSync(cwd)).toEqual(["challenge-reach-the-shrine.tilefray"]);
  expect(replayIn(join(cwd, readdirSync(cwd)[0])).match.standings).toMatchObject([{ points: 0 }]);
});

test("a lost match of teams is told with each team's captures and all its points", async () => {
  const cwd = scratchFolder();
  const { stdout } = await runTilefray(["challenges", "--bot", "easy", "--only", "beat-normal"], { cwd });
  const { teams } = [...replayIn(join(cwd, "challenge-beat-normal.tilefray")).moments()].at(-1).view;
  const [own, other] = teams.map(({ points }) => `\\d+ captures? and ${points} points?`);
  expect(stdout).toMatch(new RegExp(`it had ${own}, and the other team had ${other}`));
});

test("a bot that crashes is shown its error", async () => {
  const args = ["challenges", "--bot", "echo no such tile >&2; exit 3", "--only", "1", ...PATIENT];
  expect((await runTilefray(args, { cwd: scratchFolder() })).stdout).toMatch(/status 3.*\| no such tile/s);
});

test.each([
  [[], "no bot is given"],
  [["--bot", "python3", "bot.py"], '"bot.py" is left over'],
  [["bot.py"], "is not a folder"],
  [["--bot", "easy", "--only", "11"], 'no challenge "11"'],
])("%j is refused with the cause", async (args, cause) => {
  const { code, stderr } = await runTilefray(["challenges", ...args], { cwd: scratchFolder() });
  expect([code, stderr]).toEqual([1, expect.stringContaining(cause)]);
});
