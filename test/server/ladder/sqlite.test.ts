import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { getLeaderboard, getPersonalPage, listMatches, watch } from "../../../client/connection/index.ts";
import { scratchFolder, TILEFRAY } from "../../support/cli.ts";
import { freePort, launchServer } from "../../support/process.ts";
import { stoppedClockServer } from "../../support/table.ts";
import { until } from "../../support/wait.ts";
import { dailySuite } from "../store/daily-suite.ts";
import { ladderSuite } from "./ladder-suite.ts";
import { contest, isOneChain, keyOf } from "./support.ts";

describe("the ladder on SQLite", () => ladderSuite(() => ({ data: scratchFolder() })));
describe("the day's dungeon on SQLite", () => dailySuite(() => ({ data: scratchFolder() })));

test("the first release's database gets a ladder", async () => {
  const data = scratchFolder();
  copyFileSync(new URL("../../fixtures/v1/tilefray.db", import.meta.url), join(data, "tilefray.db"));
  const server = await stoppedClockServer({ data });
  expect(await getLeaderboard(server.url)).toEqual([]);
  await (await contest(server, ["Ana", "Bo"], { durationTicks: 600 })).finish();
  expect(await getLeaderboard(server.url)).toHaveLength(2);
});

test("killed again and again as matches end, a server counts each once", { timeout: 120_000 }, async () => {
  const data = scratchFolder();
  // The first minute passes on a stopped clock. The real servers get matches that end one after another.
  const first = await stoppedClockServer({ data });
  const ids = [];
  for (let count = 0; count < 10; count++) {
    ids.push((await contest(first, [`Ana ${count}`, `Bo ${count}`], { durationTicks: 603 + 2 * count })).id);
  }
  await first.clock.pass(60_000);
  await first.close();

  const args = ["--port", await freePort(), "--data", data];
  let server = await launchServer(TILEFRAY, args);
  onTestFinished(() => server.stop());
  const { url } = server;
  const watchers = await Promise.all(ids.map((id) => watch(url, id)));
  for (const watcher of watchers) onTestFinished(() => watcher.close());
  const isDone = () => watchers.every((watcher) => watcher.session.result?.final);
  for (let kill = 1; kill <= 3; kill++) {
    // The line is logged as the write of the result begins.
    await until(() => server.output.split("match finished").length > kill || isDone());
    await server.stop("SIGKILL");
    server = await launchServer(TILEFRAY, args);
  }
  await until(isDone);
  expect(await listMatches(url)).toHaveLength(ids.length);
  for (const count of ids.keys()) {
    const page = await getPersonalPage(url, keyOf(`Ana ${count}`));
    expect([page.entry.matches, page.matches.length, isOneChain(page)]).toEqual([1, 1, true]);
  }
});
