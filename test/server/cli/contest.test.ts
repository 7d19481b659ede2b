import { expect, test } from "vitest";
import { botCommand } from "../../../server/cli/bot.ts";
import { contestCommand } from "../../../server/cli/contest/command.ts";
import { contestOf, planOf } from "../../../server/cli/contest/plan.ts";
import { seedFrom } from "../../../server/cli/contest/seed.ts";

const plan = async (flags) => contestOf(await planOf({ bot: ["./a", "./b"], jobs: 1, ...flags }), 1, flags.rerun);
const many = (count) => Array(count).fill("easy");

test.each([
  [{ bot: [] }, "no bot is entered"],
  [{ bot: many(501) }, "The limit is 500"],
  [{ bots: "no-such-list.txt" }, "no such file"],
  [{ map: "canyn" }, "neither a file nor one of open, random"],
  [{ mode: "classic", map: "canyon" }, "takes no map"],
  [{ mode: "classic", teams: "2" }, "has no teams"],
  [{ mode: "arena", rooms: 5 }, "takes no --rooms"],
  [{ mode: "classic", objective: "shrine" }, "takes no --objective"],
  [{ objective: "shrine", rooms: 5 }, "takes no --rooms"],
  [{ teams: "3" }, "3 teams need 3 bots"],
  [{ teams: "2", seats: 5 }, "cannot be shared"],
  [{ seats: 3 }, "3 seats need 3 bots"],
  [{ seats: 1 }, "at least 2 seats"],
  [{ bot: many(9), mode: "dungeon", seats: 9 }, "at most 8 seats"],
  [{ bot: many(9), seats: 2, matches: 4 }, "at least 5"],
  [{ replays: "package.json" }, "a file is in the way"],
  [{ replays: "games", out: "site" }, "takes --replays only with --rerun"],
])("a contest that cannot be played is refused with the cause (%#)", async (flags, cause) => {
  await expect(plan(flags)).rejects.toThrow(cause);
});

test.each([
  [{ bot: ["./a"] }, 1],
  [{ bot: ["./a"], out: "site" }, 1],
  [{ bots: "package.json" }, 1],
  [{ bots: "package.json", out: "site" }, undefined],
  [{ bots: "docs" }, undefined],
  [{ bots: "docs", seed: 0 }, 0],
])("a course has no seed that anybody could know, unless it is given one (%j)", (flags, seed) => {
  expect(seedFrom(flags)?.value).toBe(seed);
});

test("a contest's arena has random maps unless it asks for others, and no other mode has any", async () => {
  const mapOf = async (flags) => (await plan(flags)).game.map;
  expect([await mapOf({}), await mapOf({ map: "open" }), await mapOf({ mode: "classic" })]).toEqual([
    "random",
    "open",
    undefined,
  ]);
});

test.each([
  [contestCommand, "--bot python3 bot.py"],
  [contestCommand, "bot.py"],
  [botCommand, "127.0.0.1:1 K7QM2X --bot python3 bot.py"],
])("a bot's command without its quotes is refused with the cure (%#)", async (commandOf, line) => {
  const command = commandOf()
    .exitOverride()
    .configureOutput({ writeErr() {} });
  await expect(command.parseAsync(line.split(" "), { from: "user" })).rejects.toThrow(
    /"bot.py" is left over.*--bot "python3 bot.py"/,
  );
});

test("a bot that is entered alone meets the built-in ones", async () => {
  expect((await plan({ bot: ["./a"] })).field.map(({ name }) => name)).toEqual(["a", "easy", "normal", "hard"]);
});

test("thirty bots play 60 matches of six, and a size of dungeon names its mode, which gets a time limit", async () => {
  const { fixtures, game } = await plan({ bot: many(30), rooms: 5, difficulty: "hard" });
  expect([fixtures.length, game]).toMatchObject([
    60,
    { mode: "dungeon", seats: 6, difficulty: "hard", durationTicks: 6000 },
  ]);
});

test("an objective that needs teams has two, and a modifier that fixes the class is dealt as such", async () => {
  const flags = { bot: ["a", "b", "expert"], objective: "banner", modifiers: ["all-wizards"] };
  const { game, field, fixtures } = await plan(flags);
  expect([game.teams, game.seats, field[2].level]).toEqual([2, 4, "expert"]);
  expect(fixtures[0].sides.map(({ classes }) => classes)).toEqual(Array(2).fill(["wizard", "wizard"]));
});
