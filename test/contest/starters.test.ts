import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { HERO_CLASSES } from "../../shared/content/heroes.ts";
import { botCommands, createWorld, step, viewOf } from "../../shared/index.ts";
import { OBJECTIVE_NAMES } from "../../shared/modes/arena/objectives/all.ts";
import { runTilefray, scratchFolder } from "../support/cli.ts";
import { contest, entered, replayIn } from "./support.ts";

async function written(language, cwd) {
  const { stdout } = await runTilefray(["starter", language], { cwd });
  const [, file, command] = /^Wrote (\S+)\. .*--bot "(.*)" --bot easy/s.exec(stdout);
  return { command, text: readFileSync(join(cwd, file), "utf8") };
}

describe.each(["python", "javascript"])("the starter in %s", (language) => {
  test("has under 60 lines, and over all four classes is far ahead of three easy bots", async () => {
    const cwd = scratchFolder();
    const { command, text } = await written(language, cwd);
    expect(text.split("\n").length).toBeLessThan(60);
    const args = [...entered(command, "easy", "easy", "easy"), "--matches", 4, "--ticks", 600, "--map", "random"];
    const [best, ...easy] = (await contest([...args, "--turn-ms", 60_000], { cwd })).standings;
    expect(best).toMatchObject({ bot: command, faults: 0 });
    expect(best.wins).toBeGreaterThanOrEqual(3);
    expect(best.points).toBeGreaterThan((1.5 * easy.reduce((sum, { points }) => sum + points, 0)) / easy.length);
  });
});

test.each(["classic", "dungeon"])("both starters play %s without a fault", async (mode) => {
  const cwd = fileURLToPath(new URL("../../docs/starters/", import.meta.url));
  const field = entered("python3 bot.py", "node bot.mjs");
  const args = [...field, "--bot", "normal", "--mode", mode, "--matches", 1, "--ticks", 200, "--turn-ms", 60_000];
  const { standings, matches } = await contest(args, { cwd });
  expect(standings.map(({ faults }) => faults)).toEqual([0, 0, 0]);
  expect(matches[0].ticks).toBeGreaterThan(5);
});

test.each(OBJECTIVE_NAMES)(
  "both starters play %s without a fault, with relics and second skills",
  async (objective) => {
    const cwd = fileURLToPath(new URL("../../docs/starters/", import.meta.url));
    const game = ["--objective", objective, "--matches", 1, "--ticks", 500, "--replays", scratchFolder()];
    const field = entered("python3 bot.py", "node bot.mjs");
    const { standings, matches } = await contest([...field, ...game, "--turn-ms", 60_000], { cwd });
    expect(standings.map(({ faults }) => faults)).toEqual([0, 0]);
    const moments = [...replayIn(matches[0].replay).moments()];
    const { units, match } = moments.at(-1).view;
    expect(match.objective).toBe(objective);
    for (const { id, class: heroClass } of units) {
      const ticksOf = (isMeant) =>
        moments.flatMap(({ view, events }) => (events.some((one) => one.unit === id && isMeant(one)) ? view.tick : []));
      // One that did not choose would be given its relic much later.
      expect(ticksOf(({ type }) => type === "relic")[0]).toBe(ticksOf(({ type }) => type === "offer")[0] + 1);
      expect(ticksOf(({ skill }) => skill === match.rules.classes[heroClass].secondSkill)).not.toEqual([]);
    }
    expect(units.some(({ points }) => points > 0)).toBe(true);
  },
);

test("the starter in Java gives the same orders as the other two, in every objective and mode", async () => {
  const cwd = scratchFolder();
  const commands = await Promise.all(["java", "python", "javascript"].map((language) => written(language, cwd)));
  const games = [
    ...OBJECTIVE_NAMES.map((objective) => ({ mode: "arena", objective })),
    { mode: "classic" },
    { mode: "dungeon" },
  ];
  const heroes = HERO_CLASSES.map((heroClass, seat) => ({
    id: seat + 1,
    name: 'Zoë "\\\u0001',
    class: heroClass,
    bot: true,
  }));
  const turns = [];
  for (const game of games) {
    const world = createWorld({ ...game, seed: 1, seats: heroes.length, heroes, durationTicks: 600 });
    for (; !world.over; step(world, botCommands(viewOf(world)))) {
      if (world.tick % 13 > 0) continue;
      const { id, team } = world.units.filter((unit) => unit.class)[world.tick % heroes.length];
      turns.push(`${JSON.stringify({ type: "turn", you: id, view: viewOf(world, team), events: [] })}\n`);
    }
  }
  const [java, ...others] = commands.map(({ command }) => {
    const output = execFileSync("sh", ["-c", command], { cwd, input: turns.join(""), encoding: "utf8" });
    return output
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  });
  expect(java).toHaveLength(turns.length);
  for (const other of others) expect(other).toEqual(java);
});

test("a starter never replaces a file", async () => {
  const cwd = scratchFolder();
  await written("python", cwd);
  const again = await runTilefray(["starter", "javascript", "bot.py"], { cwd });
  expect([again.code, again.stderr]).toEqual([1, expect.stringContaining("already there")]);
  expect(readFileSync(join(cwd, "bot.py"), "utf8")).toContain("import json");
});

test.each([
  ["exec", "npx tilefray"],
  ["", "tilefray"],
])("the next step is given as the starter was asked for: %j", async (npmCommand, tilefray) => {
  const options = { cwd: scratchFolder(), env: { npm_command: npmCommand } };
  expect((await runTilefray(["starter", "python"], options)).stdout).toContain(`\n  ${tilefray} contest --bot`);
});
