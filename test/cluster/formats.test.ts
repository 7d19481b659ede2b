import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../../server/store/open.ts";
import { query, startPostgres } from "./services.ts";

test("a node refuses a database that nodes of another format are using, and leaves it as it was", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const url = await postgres.newDatabase();
  // Earlier releases have this name, and look for lapsed leases several times a second.
  const older = new pg.Client({ connectionString: url, application_name: "tilefray" });
  await older.connect();
  onTestFinished(() => older.end());
  const looking = setInterval(() => older.query("select 1"), 200);
  onTestFinished(() => clearInterval(looking));

  await expect(openStore("", url)).rejects.toThrow(/another Tilefray release .* stop them all/);
  expect(await query(url, "select tablename from pg_tables where schemaname = 'public'")).toEqual([]);

  // Its connection stays open, as one of a pooler's would.
  clearInterval(looking);
  const store = await openStore("", url);
  onTestFinished(() => store.close());
  expect(await store.publicSessions()).toEqual([]);
});
