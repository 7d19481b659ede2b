import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { documented, passedBy } from "./challenges.ts";
import { folderWith, starter } from "./folders.ts";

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
