import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createSession, fetchReplay, listMatches } from "../../../client/connection/index.ts";
import { backUp } from "../../../server/store/backup.ts";
import { openStore } from "../../../server/store/open.ts";
import { runTilefray, scratchFolder } from "../../support/cli.ts";
import { runSql } from "../../support/sqlite.ts";
import { doorsOf, recordViews, stoppedClockServer, table } from "../../support/table.ts";
import { seenBy } from "../../support/views.ts";
import { until } from "../../support/wait.ts";

test("a backup ends while the server writes, and a server that is restored from it has the seats and replays", async () => {
  const { url, id, data, clock, ...doors } = await table(
    { autoStart: true, durationTicks: 30_000 },
    { data: scratchFolder() },
  );
  const truth = recordViews(id);
  const done = await createSession(url, { autoStart: true, durationTicks: 2 });
  const ana = await doors.join("Ana");
  const [match] = await until(async () => {
    await clock.pass(100);
    return listMatches(url, done.id).then((matches) => matches.length > 0 && matches);
  });
  // So large that SQLite's own backup call would not get through it between two writes.
  runSql(join(data, "tilefray.db"), "create table ballast as select zeroblob(8000000)");
  const restored = scratchFolder();
  const file = join(restored, "tilefray.db");
  let outcome;
  runTilefray(["backup", file, "--data", data]).then((ended) => {
    outcome = ended;
  });
  await until(() => clock.pass(500).then(() => outcome));
  expect(outcome).toEqual({ code: 0, stdout: expect.stringMatching(/^Saved .* bytes\)\.\n$/), stderr: "" });
  expect([readdirSync(restored), statSync(file).mode & 0o777]).toEqual([["tilefray.db"], 0o600]);

  const careless = scratchFolder();
  copyFileSync(file, join(careless, "tilefray.db"));
  copyFileSync(join(data, "tilefray.db-wal"), join(careless, "tilefray.db-wal"));
  await expect(stoppedClockServer({ data: careless })).rejects.toThrow(/tilefray.db-wal is left from/);

  const next = await stoppedClockServer({ data: restored });
  const back = await doorsOf(next.url, id).resume(ana.welcome.token);
  expect(back.view).toEqual(seenBy(truth.get(back.view.tick), back.welcome.you));
  expect(await fetchReplay(next.url, match.id)).toEqual(await fetchReplay(url, match.id));
});

test("a backup that cannot be made names the cause, and leaves every file as it was", async () => {
  const [data, out, damaged, foreign] = Array.from({ length: 4 }, scratchFolder);
  await (await openStore(data)).close();
  writeFileSync(join(out, "old.db"), "last week's");
  writeFileSync(join(damaged, "tilefray.db"), readFileSync(join(data, "tilefray.db")).fill(7, 20_480, 24_576));
  runSql(join(foreign, "tilefray.db"), "create table recipes (name)");
  for (const [folder, file, cause] of [
    [out, "new.db", /there is no database in/],
    [data, "old.db", /old.db already exists/],
    [data, ".", /is a folder/],
    [data, "missing/new.db", /cannot write .*new.db: no such file or folder/],
    [data, "old.db/new.db", /cannot write .*not a folder/],
    [damaged, "new.db", /damaged, so no backup was made/],
    [foreign, "new.db", /not a Tilefray database/],
  ]) {
    await expect(backUp(folder, join(out, file), new AbortController().signal)).rejects.toThrow(cause);
  }
  expect([readdirSync(out), readFileSync(join(out, "old.db"), "utf8")]).toEqual([["old.db"], "last week's"]);
});

test("with PostgreSQL configured, a backup points to pg_dump", async () => {
  const env = { TILEFRAY_DATABASE_URL: "postgres://127.0.0.1/game" };
  expect(await runTilefray(["backup", "new.db"], { env, cwd: scratchFolder() })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: PostgreSQL is configured.*pg_dump\n$/),
  });
});
