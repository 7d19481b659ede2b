import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { runTilefray, scratchFolder } from "../support/cli.ts";
import { folderWith, PATIENT, starter } from "./folders.ts";
import { replayIn } from "./support.ts";

const DOCS = readFileSync(new URL("../../docs/reference/contests.md", import.meta.url), "utf8");

async function passedBy(args, cwd = scratchFolder()) {
  const { code, stdout, stderr } = await runTilefray(["challenges", ...args, ...PATIENT, "--json"], { cwd });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return JSON.parse(stdout).challenges.flatMap(({ number, passed }) => (passed ? number : []));
}

/** The numbers of the challenges whose row in the docs names this bot. */
function documented(bot) {
  const rows = [...DOCS.matchAll(/^\| (\d+) +\| `[a-z-]+` +\|[^|]+\|([^|]+)\|$/gm)];
  expect(rows).toHaveLength(10);
  return rows.flatMap(([, number, passers]) => (passers.includes(bot) ? Number(number) : []));
}

test.each(["easy", "normal", "hard", "expert"])("the %s bot passes those that the docs say", async (level) => {
  expect(await passedBy(["--bot", level])).toEqual(documented(level));
});

// The three starters give the same orders, which another test shows.
test("so does a starter, here from its folder", async () => {
  const cwd = folderWith({ "mine/bot.mjs": starter("bot.mjs") });
  expect(await passedBy(["mine"], cwd)).toEqual(documented("starters"));
});

test("a program can pass the rest", async () => {
  const cwd = scratchFolder();
  const entryPoints = [fileURLToPath(new URL("strong-bot.mjs", import.meta.url))];
  buildSync({ entryPoints, bundle: true, platform: "node", format: "esm", outfile: join(cwd, "bot.mjs") });
  expect(await passedBy(["--bot", "node bot.mjs", "--only", "7,8,9,beat-the-experts"], cwd)).toEqual([7, 8, 9, 10]);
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
