import { sql } from "kysely";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { createSession, fetchReplay, getRules, listMatches, listSessions } from "../../../client/connection/index.ts";
import { openStore } from "../../../server/store/open.ts";
import { reproduce } from "../../../server/store/recovery.ts";
import { HERO_CLASSES, parseReplay } from "../../../shared/index.ts";
import { REFEREES } from "../../../shared/match/referees.ts";
import { runTilefray } from "../../support/cli.ts";
import { call } from "../../support/http.ts";
import { doorsOf, recordViews, stoppedClockServer, table } from "../../support/table.ts";
import { seenBy } from "../../support/views.ts";
import { until } from "../../support/wait.ts";
import { chunkOf, resultOf, writeOf } from "./writes.ts";

function keptLog() {
  const lines = [];
  return { lines, logger: pino({}, { write: (line) => lines.push(JSON.parse(line)) }) };
}

/** The tests that every kind of database must pass. `newPlace` gives the server options of an empty one. */
export function storeSuite(newPlace) {
  async function open(place) {
    const store = await openStore(place.data, place.databaseUrl);
    onTestFinished(() => store.close());
    return store;
  }

  /** Works on the stored data while no server runs. */
  async function tamper(place, statement) {
    const store = await openStore(place.data, place.databaseUrl);
    return (
      await sql
        .raw(statement)
        .execute(store.database)
        .finally(() => store.close())
    ).rows;
  }

  test("writing the same thing twice stores one history and one result", async () => {
    const store = await open(await newPlace());
    const result = { id: "m", mode: "arena", standings: [], finishedAt: 1_800_000_000_000 };
    const first = writeOf("A", { isNew: true, checkpoint: "1", chunks: [chunkOf("A", 5)] });
    const last = writeOf("A", { checkpoint: "2", chunks: [chunkOf("A", 9)], results: [resultOf(result)] });
    for (const write of [first, first, last, last]) expect(await store.write([write])).toEqual(new Set());
    expect(await store.matches.latestOpen()).toEqual([result]);
    expect(await store.matches.framesOf("m")).toEqual(Uint8Array.of(1, 5, 1, 9));
    expect(await store.commandsAfter("A", "m", 0)).toEqual([]);
    expect(await store.checkpointOf("A")).toBe("2");
  });

  test("a first write that is repeated stores the later summary", async () => {
    const store = await open(await newPlace());
    await store.write([writeOf("A", { isNew: true })]);
    await store.write([writeOf("A", { isNew: true, isPublic: false, summary: '{"players":1}' })]);
    expect([await store.sessionSummary("A"), await store.publicSessions()]).toEqual([{ players: 1 }, []]);
  });

  test("matches that end in one write each get their own frames, in order and byte for byte", async () => {
    const store = await open(await newPlace());
    const ending = (id, ticks) => {
      const chunks = ticks.map((tick) => ({ ...chunkOf(id, tick), match_id: id, frames: Uint8Array.of(0, tick, 255) }));
      return writeOf(id, { isNew: true, chunks, results: [resultOf({ id, finishedAt: 1 })] });
    };
    await store.write([ending("A", [200, 9]), ending("B", [7]), ending("C", [])]);
    const { rows } = await sql`select frames from matches order by id`.execute(store.database);
    expect(rows.map(({ frames }) => [...frames])).toEqual([[0, 9, 255, 0, 200, 255], [0, 7, 255], []]);
  });

  test("a part is written once, and is kept for just as long as a checkpoint refers to it", async () => {
    const store = await open(await newPlace());
    const holding = (parts) => {
      const checkpoint = JSON.stringify(Object.keys(parts).map(($part) => ({ $part })));
      return writeOf("A", { isNew: true, checkpoint, blobs: new Map(Object.entries(parts)) });
    };
    const hashes = async () => (await sql`select hash from parts order by hash`.execute(store.database)).rows;
    await store.write([holding({ a: "$& map", b: "rules" })]);
    await store.write([holding({ a: "never looked at", c: "script" })]);
    expect(await store.checkpointOf("A")).toBe('["$& map","script"]');
    expect(await hashes()).toEqual([{ hash: "a" }, { hash: "c" }]);
    await store.write([writeOf("A", { ended: true })]);
    expect(await hashes()).toEqual([]);
  });

  test("a write under an old epoch is refused, and the rest of its batch is stored", async () => {
    const store = await open(await newPlace());
    await store.write([writeOf("A", { isNew: true, checkpoint: "old" })]);
    expect(await store.claimLapsed(10)).toEqual([]);
    await store.releaseLeases();
    expect(await store.renewLeases()).toEqual([]);
    expect(await store.claimLapsed(10)).toEqual([{ id: "A", epoch: 2 }]);
    const stale = writeOf("A", { checkpoint: "stale", chunks: [chunkOf("A", 5)] });
    expect(await store.write([stale, writeOf("B", { isNew: true, checkpoint: "new" })])).toEqual(new Set(["A"]));
    expect(await store.checkpointOf("A")).toBe("old");
    expect(await store.commandsAfter("A", "m", 0)).toEqual([]);
    expect(await store.checkpointOf("B")).toBe("new");
  });

  test("a match is stored with its own privacy, and is sealed once its session is public", async () => {
    const store = await open(await newPlace());
    const guard = { proofHash: "hash", invitation: "invitation" };
    const results = [
      { summary: { id: "private", finishedAt: 1 }, isPublic: false, guard: null },
      { summary: { id: "guarded", finishedAt: 2 }, isPublic: true, guard },
    ];
    const write = writeOf("A", { isNew: true, isPublic: false, results });
    for (const repeated of [write, write]) await store.write([repeated]);
    expect(await store.matches.latestOf("A")).toMatchObject([{ guard }, { guard: null, isSealed: false }]);
    await store.write([writeOf("A", { guard: null, hasOpened: true })]);
    expect(await store.matches.latestOf("A")).toMatchObject([{ guard }, { isPublic: false, isSealed: true }]);
    expect(await store.matches.latestOpen()).toEqual([]);
  });

  test("an ended session leaves nothing behind", async () => {
    const store = await open(await newPlace());
    await store.write([writeOf("A", { isNew: true, checkpoint: "1", chunks: [chunkOf("A", 5)] })]);
    expect(await store.publicSessions()).toEqual([{ id: "A" }]);
    await store.write([writeOf("A", { ended: true })]);
    const left = [store.sessionSummary("A"), store.checkpointOf("A"), store.commandsAfter("A", "m", 0)];
    expect(await Promise.all(left)).toEqual([null, undefined, []]);
  });

  test.each(["arena", "classic", "dungeon"])(
    "a restart loses nothing of a match, and keeps its replay whole: %s",
    async (mode) => {
      const place = await newPlace();
      const request = { mode, seats: 8, bots: 3, tickRate: 10, durationTicks: 40 };
      const { id, join, hostToken, clock, close } = await table(request, place);
      const truth = recordViews(id);
      const ana = await join("Zoë 🧙‍♀️", { hostToken });
      await ana.say({ type: "start" }, { type: "lock", locked: true });
      await clock.pass(300);
      await close();
      expect(ana.messages.at(-1)).toEqual({ type: "restarting" });

      const next = await stoppedClockServer(place);
      await next.clock.pass(3000);
      const back = await doorsOf(next.url, id).resume(ana.welcome.token);
      expect(back.view).toEqual(ana.view);
      expect(back.welcome).toEqual(ana.welcome);
      expect(back.session.locked).toBe(true);
      await next.clock.pass(4000);
      await until(() => back.session.result?.final);
      const replay = parseReplay(await fetchReplay(next.url, back.session.result.matchId)).value;
      expect(replay.ticks).toEqual([0, ...truth.keys()]);
      for (const [tick, view] of truth) expect(replay.at(tick).view).toEqual(view);
    },
  );

  test("lobbies and finished sessions come back too, and tokens are stored only as hashes", async () => {
    const place = await newPlace();
    const { url, id, join, hostToken, clock, close } = await table({ public: false }, place);
    const done = await createSession(url, { autoStart: true, durationTicks: 2 });
    const { token } = (await join("Ana")).welcome;
    await clock.pass(400);
    await close();
    const stored = JSON.stringify(await tamper(place, "select state from checkpoints"));
    expect([stored.includes("Ana"), stored.includes(token), stored.includes(hostToken)]).toEqual([true, false, false]);

    const next = await stoppedClockServer(place);
    expect((await doorsOf(next.url, id).resume(token)).session).toMatchObject({ phase: "lobby", public: false });
    expect((await doorsOf(next.url, id).watch({ hostToken })).welcome.host).toBe(true);
    expect((await doorsOf(next.url, done.id).watch()).session).toMatchObject({
      phase: "finished",
      result: { final: true },
    });
    expect(await listMatches(next.url, done.id)).toHaveLength(1);
  });

  /** Leaves the store as a crash would: a checkpoint from early in the match, and the ticks since. */
  async function crashedMatch(place) {
    const first = await table({ autoStart: true, bots: 4, durationTicks: 60 }, place);
    const truth = recordViews(first.id);
    await first.clock.pass(1000);
    await first.close();
    await tamper(place, "create table early as select * from checkpoints");
    const second = await stoppedClockServer(place);
    await doorsOf(second.url, first.id).watch();
    await second.clock.pass(3000);
    await second.close();
    await tamper(place, "update checkpoints set state = (select state from early)");
    return { id: first.id, truth };
  }

  test("recovery plays on from a checkpoint through the commands since", async () => {
    const place = await newPlace();
    const { id, truth } = await crashedMatch(place);
    const { url } = await stoppedClockServer(place);
    expect((await doorsOf(url, id).watch()).view).toEqual(seenBy(truth.get(40)));
  });

  /** Runs `tilefray reproduce` as a process of its own. */
  const runReproduce = (place, ...args) =>
    runTilefray([
      "reproduce",
      ...args,
      ...(place.data ? ["--data", place.data] : ["--database-url", place.databaseUrl]),
    ]);

  test("a session that cannot be read is set aside and no longer listed, and the others come back", async () => {
    const place = await newPlace();
    const { url, id, close } = await table({}, place);
    const damages = [
      [`'{"id":'`, /JSON/],
      [`'{}'`, /checkpoint cannot be read/],
      [`replace(state, '"locked":false', '"locked":"no"')`, /locked: .*boolean/],
      [`replace(state, '"tickRate":10', '"tickRate":0')`, /options.tickRate/],
      [`replace(state, '"hp":', '"hp":null,"was":')`, /world\..*hp/],
      [`replace(state, '"seats":12', '"seats":12,"ruleset":{"settings":{"stepTicks":0}}')`, /stepTicks/],
      [`replace(state, '"$part":"', '"$part":"lost')`, /part of the stored checkpoint is missing/],
      [`replace(state, '{"version":', '{"version":9')`, /newer Tilefray/],
    ];
    const broken = await Promise.all(damages.map(() => createSession(url, { autoStart: true })));
    await close();
    for (const [index, [state]] of damages.entries()) {
      await tamper(place, `update checkpoints set state = ${state} where session_id = '${broken[index].id}'`);
    }
    const { logger, lines } = keptLog();
    const next = await stoppedClockServer({ ...place, logger });
    await doorsOf(next.url, id).watch();
    expect((await listSessions(next.url)).map((session) => session.id)).toEqual([id]);
    expect((await call(next.url, `/api/sessions/${broken[0].id}`)).status).toBe(404);
    expect(lines.filter(({ command }) => command)).toHaveLength(damages.length);

    const listing = (await runReproduce(place)).stdout.split("\n");
    for (const [index, [, cause]] of damages.entries()) {
      expect(listing.find((line) => line.startsWith(broken[index].id))).toMatch(cause);
    }
    expect(await runReproduce(place, broken[2].id.toLowerCase())).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/The fault repeats.*\n.*locked/),
    });
    await next.close();
    expect(await tamper(place, "select state from checkpoints")).toHaveLength(damages.length + 1);
  });

  test("the store knows the rules of any session that runs, for other nodes to ask", async () => {
    const place = await newPlace();
    const { url, id, close } = await table({ ruleset: "name: Bog night" }, place);
    // These house rules are long enough to be a part.
    const ruleset = `classes:\n${HERO_CLASSES.map((name) => `  ${name}: { hp: { base: 7777, perLevel: 77 } }`).join("\n")}`;
    const others = await Promise.all([false, true].map((autoStart) => createSession(url, { ruleset, autoStart })));
    const rules = await getRules(url, others[0].id);
    await close();
    const store = await open(place);
    for (const other of others) expect(await store.sessionRules(other.id)).toEqual(rules);
    expect((await store.sessionRules(id)).name).toBe("Bog night");
    await sql.raw("delete from sessions").execute(store.database);
    expect(await store.sessionRules(id)).toBeNull();
  });

  test("a stored command that is no command sets its session aside", async () => {
    const place = await newPlace();
    const { id } = await crashedMatch(place);
    await tamper(place, `update chunks set commands = replace(commands, '"type":"', '"type":"un')`);
    const { url, close } = await stoppedClockServer(place);
    expect(await listSessions(url)).toEqual([]);
    await close();
    expect(await tamper(place, "select session_id, cause from faults")).toEqual([
      { session_id: id, cause: expect.stringContaining("commands cannot be read") },
    ]);
  });

  /** Puts a fault into the rules, which only a match in which a hero's `seq` is 13 runs into. */
  function plantFault() {
    const { score } = REFEREES.arena;
    const spy = vi.spyOn(REFEREES.arena, "score").mockImplementation((tick) => {
      if (tick.world.units.some(({ seq }) => seq === 13)) throw new Error(`unlucky at tick ${tick.world.tick}`);
      score(tick);
    });
    onTestFinished(() => spy.mockRestore());
  }

  test.each([
    ["in its first tick, before any write", 0],
    ["long after a checkpoint", 27],
  ])("a session that throws %s keeps all that it takes to repeat the fault", async (_when, ticks) => {
    const place = await newPlace();
    const { logger, lines } = keptLog();
    const { url, join, hostToken, clock, close } = await table({ bots: 4 }, { ...place, logger });
    plantFault();
    const ana = await join("Ana", { hostToken });
    await ana.say({ type: "start" });
    await clock.pass(100 * ticks);
    await ana.say({ type: "move", dir: "N", seq: 13 });
    clock.advance(100);
    expect((await ana.next("error")).code).toBe("session-ended");
    const { session: label, ...line } = await until(() => lines.find(({ command }) => command));
    expect(line).toMatchObject({
      command: `tilefray reproduce ${label}`,
      where: expect.stringContaining(place.data ?? "PostgreSQL"),
    });
    expect(await listSessions(url)).toEqual([]);
    // That process has the rules without the planted fault, as one has after a repair.
    expect(await runReproduce(place, label)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(new RegExp(`does not repeat.* tick ${ticks + 1}\\.`)),
    });
    await close();

    const store = await open(place);
    const outcome = await reproduce(store, (await store.faults())[0]);
    expect(outcome).toMatchObject({ repeats: true, error: { message: `unlucky at tick ${ticks + 1}` } });
  });

  test("a database from a newer version is refused", async () => {
    const place = await newPlace();
    await tamper(place, "insert into kysely_migration values ('999-from-the-future', '2099-01-01T00:00:00.000Z')");
    await expect(stoppedClockServer(place)).rejects.toThrow(/newer Tilefray.*999-from-the-future/);
  });
}
