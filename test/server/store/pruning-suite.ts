import { randomBytes } from "node:crypto";
import { sql } from "kysely";
import { pino } from "pino";
import { expect, test } from "vitest";
import { openStore } from "../../../server/store/open.ts";
import { ManualClock } from "../../support/clock.ts";
import { call } from "../../support/http.ts";
import { stoppedClockServer } from "../../support/table.ts";
import { until } from "../../support/wait.ts";
import { chunkOf, writeOf } from "./writes.ts";

export const DAY_MS = 86_400_000;

async function withStore(place, work) {
  const store = await openStore(place.data, place.databaseUrl);
  return work(store).finally(() => store.close());
}

/** Stores finished matches, each `{ id, payer, daysAgo, kilobytes }`. */
export function storeMatches(place, matches) {
  const rows = matches.map(({ id, payer = "home", daysAgo = 0, kilobytes = 0 }) => {
    const finished = Math.round(Date.now() - daysAgo * DAY_MS);
    const frames = randomBytes(kilobytes * 1024);
    return { id, payer, session_id: "S", public: 1, finished_at: finished, summary: JSON.stringify({ id }), frames };
  });
  return withStore(place, ({ database }) => database.insertInto("matches").values(rows).execute());
}

/** Starts a server on a date that is some days ahead. */
export async function serverAt(place, daysAhead, limits = {}) {
  const [clock, lines] = [new ManualClock(), []];
  clock.startDate += daysAhead * DAY_MS;
  const logger = pino({}, { write: (line) => lines.push(JSON.parse(line)) });
  const server = await stoppedClockServer({ ...place, clock, logger, limits });
  const kept = async () => (await call(server.url, "/api/matches")).body.map(({ id }) => id).sort();
  const logged = (text) => until(() => lines.find(({ msg }) => msg.includes(text)));
  return { ...server, kept, logged };
}

/** What every kind of database must do. `newPlace` gives the server options of an empty one. */
export function pruningSuite(newPlace) {
  test("over the budget, the heaviest address loses its oldest replays, and those from before the budget stay", async () => {
    const place = await newPlace();
    await storeMatches(place, [
      { id: "earlier", payer: null, daysAgo: 9, kilobytes: 2000 },
      { id: "light", payer: "a", daysAgo: 8, kilobytes: 100 },
      ...[1, 2].map((age) => ({ id: `middle${age}`, payer: "b", daysAgo: 5 + age, kilobytes: 150 })),
      ...[1, 2, 3, 4, 5].map((age) => ({ id: `heavy${age}`, payer: "c", daysAgo: age, kilobytes: 250 })),
    ]);
    const { kept, logged } = await serverAt(place, 0, { maxReplayMegabytes: 1 });
    expect(await logged("--max-replay-megabytes")).toMatchObject({ matches: 3 });
    expect(await kept()).toEqual(["earlier", "heavy1", "heavy2", "light", "middle1", "middle2"]);
  });

  test("matches and sessions that were set aside expire together, and the log counts them", async () => {
    const place = await newPlace();
    await storeMatches(place, [
      { id: "old", daysAgo: 31 },
      { id: "new", daysAgo: 29 },
    ]);
    const setAside = (id, daysAgo) => {
      const fault = { session_id: id, set_aside_at: Date.now() - daysAgo * DAY_MS, cause: "", commands: "[]" };
      return writeOf(id, { isNew: true, checkpoint: id, chunks: [chunkOf(id, 5)], ended: true, fault });
    };
    await withStore(place, (store) => store.write([setAside("OLD", 31), setAside("NEW", 29)]));
    const { kept, logged, close } = await serverAt(place, 0);
    expect(await logged("pruned")).toMatchObject({ matches: 1, faults: 1 });
    expect(await kept()).toEqual(["new"]);
    await close();
    const left = sql`select session_id from faults union all select session_id from checkpoints union all select session_id from chunks`;
    const { rows } = await withStore(place, ({ database }) => left.execute(database));
    expect(rows.map((row) => row.session_id)).toEqual(["NEW", "NEW", "NEW"]);
  });

  test("after a leap of the date, matches expire by the time that really passes", async () => {
    const place = await newPlace();
    await storeMatches(place, [{ id: "old", daysAgo: 29.99 }, { id: "new" }]);
    const { clock, kept, logged } = await serverAt(place, 400);
    await logged("the date has leapt");
    expect(await kept()).toEqual(["new", "old"]);
    // The clock jumps so that a node on PostgreSQL is spared an hour of renewals.
    clock.nowMs += DAY_MS / 12;
    await until(async () => {
      clock.advance(1000);
      return (await kept()).length < 2;
    });
    expect(await kept()).toEqual(["new"]);
  });
}
