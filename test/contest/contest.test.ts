import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runTilefray, scratchFolder } from "../support/cli.ts";
import { THICKET_MAP } from "../support/thicket-map.ts";
import { seenBy } from "../support/views.ts";
import { faultFinder } from "../tools/schemas/validate.ts";
import { bot, contest, entered, notesIn, replayIn } from "./support.ts";

test("a seed gives the same result however many cores play, and the same command twice does equally well", async () => {
  const args = [...entered(bot("pace"), bot("pace"), bot("crash"), "hard"), "--matches", 4, "--ticks", 150];
  const [one, three, other] = await Promise.all([
    contest([...args, "--seed", 7, "--jobs", 1]),
    contest([...args, "--seed", 7, "--jobs", 3]),
    contest([...entered("hard", "hard"), "--matches", 2, "--ticks", 600, "--seed", 8, "--jobs", 1]),
  ]);
  expect(three).toEqual(one);
  expect(faultFinder("contest-result")(one)).toEqual([]);
  expect(one.standings[0]).toMatchObject({ bot: "hard", wins: 4, matches: 4, faults: 0 });
  expect(one.standings.filter((standing) => standing.bot === bot("pace"))).toHaveLength(2);
  expect(other.standings[0].points).toBeGreaterThan(0);
  expect(other.standings[1]).toEqual({ ...other.standings[0], name: "hard-2" });
});

test("a bot reads its side's part of each tick's view, and the events, as the replay shows them", async () => {
  const cwd = scratchFolder();
  const args = [
    ...entered(bot("witness", "turns"), "hard", "hard"),
    "--matches",
    1,
    "--ticks",
    100,
    "--map",
    "map.txt",
  ];
  writeFileSync(join(cwd, "map.txt"), THICKET_MAP);
  const { matches } = await contest([...args, "--replays", "games/today"], { cwd });
  const moments = [...replayIn(join(cwd, matches[0].replay)).moments()];
  const you = moments[0].view.units.find((unit) => !unit.bot).id;
  expect(notesIn(join(cwd, "turns"))).toEqual(
    moments.slice(0, -1).map(({ view, events }) => ({ type: "turn", you, view: seenBy(view, you), events })),
  );
  expect(moments.some(({ view }) => view.units.some(({ id, hidden }) => hidden && id !== you))).toBe(true);
  expect(notesIn(join(cwd, "turns")).flatMap(faultFinder("turn"))).toEqual([]);
  expect(moments.flatMap(({ events }) => events)).not.toEqual([]);
  // The answer to a view is carried out in the very next tick.
  for (const { view } of moments) expect(view.units.find(({ id }) => id === you).seq).toBe(view.tick);
  expect(readdirSync(join(cwd, "games/today"))).toEqual(["match-1-bots.log", "match-1.tilefray"]);
  expect(readFileSync(join(cwd, "games/today/match-1-bots.log"), "utf8")).toBe("goodbye\n");
});

test("a dungeon's replay says how hard it was", async () => {
  const cwd = scratchFolder();
  const game = ["--mode", "dungeon", "--difficulty", "hard", "--ticks", 10, "--matches", 1, "--replays", "."];
  await contest([...entered("easy", "hard"), ...game], { cwd });
  expect(replayIn(join(cwd, "match-1.tilefray")).match.difficulty).toBe("hard");
});

test("each bot plays a whole team, on a map and under house rules from files", async () => {
  const cwd = scratchFolder();
  const rows = Array.from({ length: 6 }, (_, row) => (row < 3 ? "LLLLVVVV" : "WWWWDDDD"));
  writeFileSync(join(cwd, "our.map"), rows.join("\r\n"));
  writeFileSync(join(cwd, "our.yaml"), "name: Bog night\nclasses:\n  hag:\n    looksLike: wizard\n");
  const game = ["--teams", 2, "--seats", 6, "--map", "our.map", "--rules", "our.yaml", "--ticks", 100];
  const args = [...entered(bot("pace"), "normal"), ...game, "--matches", 1, "--replays", "."];
  const { standings } = await contest(args, { cwd });
  const { view } = replayIn(join(cwd, "match-1.tilefray")).at(100);
  expect([view.rooms[0].tiles, view.match.rules.name]).toEqual([rows, "Bog night"]);
  expect(view.units.map((unit) => unit.class)).toContain("hag");
  const { team } = view.units.find((unit) => unit.bot);
  expect(view.units.filter((unit) => unit.team === team).map(({ name }) => name)).toEqual([
    "Bot normal 1",
    "Bot normal 2",
    "Bot normal 3",
  ]);
  expect(standings.find(({ name }) => name === "normal").points).toBe(view.teams[team - 1].points);
  expect(readdirSync(cwd).filter((file) => file.endsWith(".log"))).toHaveLength(3);
});

test("a class's list, however it was saved, is drawn into matches and shown as a table", async () => {
  const cwd = scratchFolder();
  const list = `\uFEFF# Class 4b\r\n\r\n${"easy\r\n HARD \r\n".repeat(15)}`;
  writeFileSync(join(cwd, "class.txt"), Buffer.from(list, "utf16le"));
  const args = ["contest", "--bots", "class.txt", "--matches", "5", "--ticks", "50"];
  const { code, stdout, stderr } = await runTilefray(args, { cwd });
  const [table, verdict] = stdout.trim().split("\n\n");
  const [heading, ...rows] = table.split("\n");
  expect([code, heading.split(/ +/).join(" ")]).toEqual([
    0,
    "# Name Rating Could be Surely ahead of Wins Matches Points Faults Command",
  ]);
  expect(verdict).toContain("No gap is real");
  expect(rows).toHaveLength(30);
  for (const row of rows)
    expect(row).toMatch(/^ ?\d+ {2}(easy|hard)\S* +\d+ ± +\d+ +#1–30 +nobody +[01] +1 +\d+ +0 {2}(easy|HARD)$/);
  expect(stderr.match(/^\[\d\/5\] match \d: /gm)).toHaveLength(5);
  expect(stderr).toContain("multiple of 30");
});

test("contests that share a folder, one after another or at once, each keep their own replays", async () => {
  const cwd = scratchFolder();
  const play = async (ticks) => {
    const args = [...entered("easy", "hard"), "--matches", 2, "--jobs", 1, "--ticks", ticks, "--replays", "games"];
    return (await contest(args, { cwd })).matches.map(({ replay }) => replay);
  };
  const paths = [...(await Promise.all([play(5), play(6)])), await play(7)];
  const lengths = paths.map((replays) => replays.map((path) => replayIn(join(cwd, path)).ticks.at(-1)));
  expect(lengths).toEqual([5, 6, 7].map((ticks) => [ticks, ticks]));
  expect(paths[2][0]).toBe(join("games", "contest-3", "match-1.tilefray"));
});
