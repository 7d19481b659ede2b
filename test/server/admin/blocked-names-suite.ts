import { sql } from "kysely";
import { expect, test } from "vitest";
import { createSession, fetchReplay } from "../../../client/connection/index.ts";
import { beginSweep } from "../../../server/store/name-sweep.ts";
import { openStore, openStoreToRead } from "../../../server/store/open.ts";
import { readRecorded, unpackFrames } from "../../../shared/formats/replay.ts";
import { parseReplay } from "../../../shared/index.ts";
import { SUNKEN_KEEP } from "../../../shared/modes/dungeon/sunken-keep.ts";
import { admin } from "../../support/admin.ts";
import { call } from "../../support/http.ts";
import { endMatch, eventually, keyOf } from "../../support/people.ts";
import { doorsOf, stoppedClockServer, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

const RUDE = /rude/i;
const STAND_IN = expect.stringMatching(/^Unnamed-\d{5}$/);
/** The operator's own list and record say what was blocked. */
const OPERATORS_TABLES = ["blocked_names", "admin_actions"];

/** Every row as text, by its table. Frames are decoded, since a name in them need not begin at a byte. */
async function rowsIn({ data, databaseUrl }) {
  const store = await openStoreToRead(data, databaseUrl);
  const { kysely } = store.opened;
  const listing = databaseUrl
    ? sql`select tablename as name from pg_tables where schemaname = current_schema()`
    : sql`select name from sqlite_master where type = 'table'`;
  const texts = {};
  for (const { name } of (await listing.execute(kysely)).rows) {
    const query = kysely.selectFrom(name).selectAll();
    const rows = await (name === "chunks" ? query.orderBy("session_id").orderBy("last_tick") : query).execute();
    let cursor = null;
    const read = (bytes) => {
      cursor = readRecorded(bytes, cursor);
      return cursor.frame;
    };
    texts[name] = JSON.stringify(
      rows.map((row) => ({ ...row, frames: row.frames && unpackFrames(row.frames).map(read) })),
    );
  }
  await store.close();
  return texts;
}

async function tablesWithName(place) {
  const texts = Object.entries(await rowsIn(place));
  return texts.flatMap(([name, text]) => (RUDE.test(text) && !OPERATORS_TABLES.includes(name) ? name : [])).sort();
}

async function replayOf(url, id) {
  const { match, moments } = parseReplay(await fetchReplay(url, id)).value;
  return { match, moments: [...moments()] };
}

/** A session in the second match of a cup, which Rude plays in and has chatted in, under house rules called RUDE. */
async function rudeEvening(place) {
  const session = await table({ bots: 3, ruleset: "name: RUDE\n", cup: 3, durationTicks: 20 }, place);
  const { join, hostToken, clock } = session;
  const [host, rude] = [await join("Ana", { hostToken }), await join("Rude", { key: keyOf("R") })];
  await rude.say({ type: "chat", text: "Hello" });
  await host.say({ type: "start" });
  const { matchId } = await eventually(clock, () => host.session.result?.final && host.session.result);
  await host.say({ type: "rematch" });
  await eventually(clock, () => host.session.phase === "playing" && host.view.tick >= 6);
  await until(async () => (await tablesWithName(place)).includes("chunks") || void (await clock.pass(100)));
  return { ...session, host, matchId };
}

async function change({ data, databaseUrl }, work) {
  const store = await openStore(data, databaseUrl);
  await work(store.opened.kysely).finally(() => store.close());
}

/** `newPlace` gives the options of a server with an empty database. */
export function blockedNamesSuite(newPlace) {
  test("a blocked name is in no answer and no row, and the match goes on through a restart", async () => {
    const place = await newPlace();
    await change(place, async (database) => {
      const player = { key_hash: "k", id: "p", name: "rude", mu: 25, sigma: 5, rating: 1000, matches: 1, wins: 1 };
      const entry = JSON.stringify({ players: [{ keyHash: null, name: "Rude" }], finishedAt: 1 });
      const people = { reporter: "RUDE", reporter_person: "a", source: "s", name: "Rude", person: "b" };
      const chat = JSON.stringify([{ id: "l", seat: 1, name: "Rude", text: "Hello" }]);
      const report = { id: "r", at: 1, expires_at: 2 ** 50, session_id: "ABCDEF", watch_link: "", chat, ...people };
      await database.insertInto("reports").values(report).execute();
      await database.insertInto("players").values(player).execute();
      await database.insertInto("daily_runs").values({ day: "2999-01-01", match_id: "m", entry }).execute();
    });
    const { url, id, host, matchId, watch, clock, close } = await rudeEvening(place);
    const before = await replayOf(url, matchId);
    expect(await tablesWithName(place)).toEqual(
      expect.arrayContaining(["checkpoints", "matches", "parts", "summaries"]),
    );

    expect(await admin(url, "POST /blocked-names", { name: "Rude" })).toMatchObject({
      status: 201,
      body: { removing: false },
    });
    expect(await tablesWithName(place)).toEqual([]);
    const paths = [
      "sessions",
      `sessions/${id}/rules`,
      "matches",
      `matches/${matchId}`,
      "leaderboard",
      "daily?day=2999-01-01",
    ];
    const answers = [
      ...(await Promise.all(paths.map((path) => call(url, `/api/${path}`)))),
      ...(await Promise.all(["sessions", "matches", "ladder", "reports"].map((path) => admin(url, `GET /${path}`)))),
    ];
    for (const { body } of answers) expect(JSON.stringify(body)).toMatch(/Unnamed/);
    await host.say();
    expect(JSON.stringify([answers, host.session, host.view, (await watch()).messages])).not.toMatch(RUDE);
    const standIns = {
      Rude: host.session.seats.find((seat) => /Unnamed/.test(seat.name)).name,
      RUDE: host.session.rulesName,
    };
    expect(await replayOf(url, matchId)).toEqual(
      JSON.parse(JSON.stringify(before).replace(/Rude|RUDE/g, (old) => standIns[old])),
    );

    await clock.pass(200);
    await close();
    const next = await stoppedClockServer(place);
    const back = await doorsOf(next.url, id).join("Rude", { key: keyOf("R") });
    expect(back.me.name).toBe(standIns.Rude);
    const result = await eventually(next.clock, () => back.session.result?.final && back.session.result);
    const { moments } = await replayOf(next.url, result.matchId);
    expect(moments).toHaveLength(21);
    expect(back.session.cup.table.filter((row) => row.name === standIns.Rude)).toHaveLength(1);
    expect(await tablesWithName(place)).toEqual([]);
  });

  test("a server that died just after a block removes the name when it starts again", async () => {
    const place = await newPlace();
    const { id, matchId, host, close } = await rudeEvening(place);
    await close();
    await change(place, async (database) => {
      await database.insertInto("blocked_names").values({ id: "b", name: "rude", at: 1 }).execute();
      await beginSweep(database, 1);
    });
    const { url, clock } = await stoppedClockServer(place);
    expect(JSON.stringify([await call(url, "/api/matches"), await replayOf(url, matchId)])).not.toMatch(RUDE);
    const back = await doorsOf(url, id).resume(host.welcome.token);
    expect(JSON.stringify(back.messages)).not.toMatch(RUDE);
    await endMatch(back);
    await eventually(clock, async () => !(await admin(url, "GET /blocked-names")).body[0].removing);
    expect(await tablesWithName(place)).toEqual([]);
  });

  test("a dungeon's name, and that of a player who is in no result, are removed too", async () => {
    const place = await newPlace();
    const { url, clock } = await stoppedClockServer(place);
    const dungeon = SUNKEN_KEEP.replace("The Sunken Keep", "Rude");
    const { id, hostToken } = await createSession(url, { dungeon, bots: 0, autoStart: true });
    const { join } = doorsOf(url, id);
    const [host, rude] = [await join("Ana", { hostToken }), await join("RUDE")];
    await clock.pass(300);
    rude.send({ type: "leave" });
    await eventually(clock, () => host.view.units.filter((unit) => unit.class).length === 1);
    await endMatch(host);
    expect(await tablesWithName(place)).toContain("matches");
    await admin(url, "POST /blocked-names", { name: "Rude" });
    await host.say();
    expect(host.session.dungeonName).toEqual(STAND_IN);
    expect(await tablesWithName(place)).toEqual([]);
  });
}
