import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runTilefray } from "../support/cli.ts";
import { folderWith, playClass, starter } from "./folders.ts";

const IDLE = 'while read -r line; do echo "[]"; done\n';
const crlf = (text) => text.replaceAll("\n", "\r\n");

test("a folder of any name is entered under that name, and has a log of its own", async () => {
  const long = "Popescu Ana-Maria_1234567_assignsubmission_file_".repeat(4);
  const names = [
    "Ana Pop",
    "ana pop",
    `O'Neil "$(x)"`,
    "-rf",
    "Zoë",
    "=SUM(A1)",
    "easy",
    `${long}1`,
    `${long}2`,
    "李雷",
    "🙂",
  ];
  const odd = ["Zoë".normalize("NFD"), "two\nlines"];
  const cwd = folderWith(Object.fromEntries([...names, ...odd].map((name) => [`class/${name}/run`, IDLE])));
  const fromWindows = Buffer.from(join(cwd, "class/Ren\xe9e"), "latin1");
  mkdirSync(fromWindows);
  writeFileSync(Buffer.concat([fromWindows, Buffer.from("/run")]), IDLE);
  const played = await playClass(cwd, ["--bot", "easy", "--replays", "games"]);
  expect(played.names).toEqual([...names, "Zoë-2", "two\\u000alines", "Renée", "easy-2"].sort());
  expect(played.faults).toEqual({});
  const logs = readdirSync(join(cwd, "games")).filter((name) => name.endsWith(".log"));
  expect(new Set(logs.map((name) => name.toLowerCase())).size).toBe(14);
});

test("each language is built and run as it was handed in, and what cannot be is told of", async () => {
  const cwd = folderWith({
    "class/py/homework: 1/bot.py": `\uFEFF${crlf(starter("bot.py"))}`,
    "class/py/__MACOSX/homework: 1/._bot.py": "\0",
    "class/js/bot.mjs": starter("bot.mjs"),
    "class/java/week: 1/src/ro/pub/Ana.java": `\uFEFFpackage ro.pub;\n${crlf(starter("Bot.java"))}`,
    "class/java/week: 1/src/ro/pub/AnaTest.java": "import org.junit.Test;",
    "class/script/run": crlf("#!/bin/sh\njava -version && node -v >&2 && ./tools/go.sh\n"),
    "class/script/tools/go.sh": crlf("python3 tools/mine.py\n"),
    "class/script/tools/mine.py": starter("bot.py"),
    "class/broken/Bot.java": "class Bot { int x = ; }",
    "class/essay/essay.txt": "No time this week",
    "class/packed/bot.zip": "PK",
    "class/twice/v1/bot.py": "",
    "class/twice/v2/bot.py": "",
    "class/__MACOSX/py/._bot.py": "\0",
    "solution/bot.py": starter("bot.py"),
  });
  symlinkSync("../solution", join(cwd, "class/link"));
  const { names, faults, stderr } = await playClass(cwd);
  expect(faults).toEqual({
    broken: expect.objectContaining({ turn: 0, cause: expect.stringMatching(/^could not be built/) }),
  });
  expect(names).toEqual(["broken", "java", "js", "py", "script"]);
  expect(faults.broken.stderr[0]).toContain("Bot.java:1: error");
  expect(stderr.match(/^Passed over.*/gm).sort()).toEqual([
    'Passed over "essay": it has no bot.py, bot.mjs, Bot.java or run.',
    'Passed over "link": it is a link. Copy the folder here.',
    'Passed over "packed": "bot.zip" is not unpacked.',
    'Passed over "twice": its bot could be "v1/bot.py" or "v2/bot.py". Add a run script that starts the right one.',
  ]);
  expect(readdirSync(join(cwd, "class/broken"))).toEqual(["Bot.java"]);
});

test("a folder with no bots in its subfolders is refused", async () => {
  const cwd = folderWith({ "class/bot.py": "" });
  const { code, stderr } = await runTilefray(["contest", "--bots", "class"], { cwd });
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/"bot.py": it is a file.*no subfolder of class has a bot/s),
  ]);
});
