import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { createSession, fetchReplay, listMatches } from "../../../client/connection/index.ts";
import { Journal } from "../../../server/store/journal.ts";
import { journalsOverBudget } from "../../../server/store/replay-budget.ts";
import { parseReplay } from "../../../shared/index.ts";
import { scratchFolder } from "../../support/cli.ts";
import { runSql } from "../../support/sqlite.ts";
import { doorsOf } from "../../support/table.ts";
import { until } from "../../support/wait.ts";
import { DAY_MS, pruningSuite, serverAt, storeMatches } from "./pruning-suite.ts";

const newPlace = () => ({ data: scratchFolder() });

describe("pruning on SQLite", () => pruningSuite(newPlace));

/** The matches that are left after one short run on each of these days. */
async function keptAfterStarts(place, days) {
  let kept;
  for (const day of days) {
    const server = await serverAt(place, day);
    kept = await server.kept();
    await server.close();
  }
  return kept;
}

test.each([
  ["again and again on a wrong date", [0, 400, 400, 400.5, 800], ["month", "today"]],
  ["on a wrong date, and then on the right one", [400, 1, 6], ["today"]],
  ["every week", [7, 14, 21, 28, 35], []],
  ["every week after a long stop", [400, 407, 414, 421, 428, 435], []],
])("a server that starts %s prunes only what is known to be old", async (_when, days, kept) => {
  const place = newPlace();
  await storeMatches(place, [{ id: "month", daysAgo: 27 }, { id: "today" }]);
  expect(await keptAfterStarts(place, days)).toEqual(kept);
});

test("a leap while the server runs removes nothing, and is believed after --keep-days", async () => {
  const place = newPlace();
  await storeMatches(place, [{ id: "today" }]);
  const { clock, kept, logged } = await serverAt(place, 0, { keepDays: 2 });
  const pass = (days) => {
    clock.nowMs += days * DAY_MS;
    clock.advance(1);
  };
  clock.startDate += 3 * DAY_MS;
  pass(1);
  await logged("the date has leapt");
  expect(await kept()).toEqual(["today"]);
  pass(2.1);
  await logged("the machine's date again");
  await logged("pruned");
  expect(await kept()).toEqual([]);
});

test.each([
  ["this release", ""],
  ["an earlier release", "pragma auto_vacuum = none; vacuum"],
])("room that is freed in a database of %s returns to the disk", async (_release, change) => {
  const place = newPlace();
  await storeMatches(place, [{ id: "old", daysAgo: 31, kilobytes: 6000 }, { id: "new" }]);
  runSql(join(place.data, "tilefray.db"), change);
  const { kept, logged } = await serverAt(place, 0);
  // A database this large is pruned once the server has started.
  await logged("pruned");
  expect(await kept()).toEqual(["new"]);
  const bytes = () => readdirSync(place.data).reduce((sum, name) => sum + statSync(join(place.data, name)).size, 0);
  await expect.poll(bytes, { timeout: 20_000 }).toBeLessThan(1_000_000);
});

test("among running matches, only addresses above an even share are over the budget", () => {
  const journals = Object.entries({ a1: 10, b1: 25, b2: 25, c1: 90, d1: 20 }).map(([id, recordedBytes]) => ({
    id,
    recordedBytes,
    session: { state: { payer: id[0] } },
  }));
  const over = (budget) => journalsOverBudget(journals, budget).map(({ id }) => id);
  expect([over(170), over(169), over(120)]).toEqual([[], ["c1"], ["b1", "b2", "c1"]]);
});

test("a running match that passes the budget plays on, and its replay skips to the end", async () => {
  const { url, clock, logged } = await serverAt({}, 0, { maxReplayMegabytes: 1 });
  const { id } = await createSession(url, { autoStart: true, bots: 2, durationTicks: 30 });
  await doorsOf(url, id).watch();
  await clock.pass(1000);
  // Really recording that much would take several seconds.
  vi.spyOn(Journal.prototype, "recordedBytes", "get").mockReturnValue(2_000_000);
  await clock.pass(2500);
  await logged("will be incomplete");
  const match = await until(async () => (await listMatches(url, id))[0]);
  expect(match).toMatchObject({ complete: false, ticks: 30 });
  const { ticks } = parseReplay(await fetchReplay(url, match.id)).value;
  expect([ticks.includes(5), ticks.includes(25), ticks.at(-1)]).toEqual([true, false, 30]);
});
