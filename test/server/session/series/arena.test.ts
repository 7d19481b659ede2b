import { describe, expect, onTestFinished, test } from "vitest";
import { createSession, fetchReplay, join } from "../../../../client/connection/index.ts";
import { MAP_NAMES, parseReplay } from "../../../../shared/index.ts";
import { scratchFolder, TILEFRAY } from "../../../support/cli.ts";
import { busyPlayer, expectOneWholeHistory } from "../../../support/history.ts";
import { allStored, call } from "../../../support/http.ts";
import { freePort, launchServer } from "../../../support/process.ts";
import { doorsOf, recordViews, stoppedClockServer, table } from "../../../support/table.ts";
import { until } from "../../../support/wait.ts";

const ROWS = ["LLLLVVVVV", "L##LVV##V", "LLLLVVVVV", "LLLLVVVVV", "WWWWDDDDD", "WWWWDDDDD", "W##WDD##D", "WWWWDDDDD"];
const HOUSE_RULES = "classes:\n  hag:\n    looksLike: wizard\n    skill: hook\n";

const tilesOf = ({ view }) => view.rooms[0].tiles;

test.each([
  [undefined, "random", true],
  ["random", "random", true],
  [` ${MAP_NAMES[0].toUpperCase()} `, MAP_NAMES[0], true],
  [`\uFEFF${ROWS.join("\r\n\r\n").toLowerCase()}`, "custom", true],
])("the map %j is played, and named in the session's notice", async (map, name, hasRock) => {
  const viewer = await (await table({ map })).watch();
  expect([viewer.session.map, tilesOf(viewer).join().includes("#")]).toEqual([name, hasRock]);
});

test.each([
  [{ map: ROWS.with(2, "LLLL").join("\n") }, "bad-map", /line 3: .*short/],
  [{ map: "randon" }, "bad-map", /nearest is "random"/],
  [{ map: "" }, "bad-map", /no map/],
  [{ map: "random", mode: "classic" }, "bad-request", /map: .*classic/],
  [{ map: "random", rooms: 5 }, "bad-request", /map: .*dungeon/],
  [{ teams: 2, mode: "dungeon" }, "bad-request", /teams: .*dungeon/],
  [{ teams: 1 }, "bad-request", /teams: .*0.*2.*3.*4/],
  [{ teams: 4, seats: 3 }, "bad-request", /teams: .*4 seats/],
  [{ botLevel: "brutal" }, "bad-request", /botLevel: .*easy.*normal.*hard/],
])("the request %j is refused with its cause", async (body, code, cause) => {
  const { url } = await stoppedClockServer();
  expect(await call(url, "/api/sessions", { body })).toMatchObject({
    status: 400,
    body: { code, message: expect.stringMatching(cause) },
  });
});

test("any mode accepts the defaults when they are spelt out", async () => {
  const { watch } = await table({ mode: "dungeon", map: "open", teams: 0, botLevel: "normal" });
  expect((await watch()).session).toMatchObject({ map: null, teams: 0, botLevel: "normal" });
});

test("bots play at the session's level, and so does the one that covers for a player", async () => {
  const { join, watch, clock } = await table({ botLevel: "hard", bots: 3, autoStart: true });
  const [ana, viewer] = [await join("Ana"), await watch()];
  await ana.say({ type: "move", dir: null });
  ana.ws.close();
  await until(() => clock.pass(1000).then(() => viewer.view.units.find(({ name }) => name === "Ana")?.bot));
  expect(viewer.view.units.map(({ botLevel }) => botLevel)).toEqual(["hard", "hard", "hard"]);
});

test("a skill that the library casts is marked for everybody, and then lands", async () => {
  const { url, id, watch, clock } = await table({ autoStart: true });
  const ana = await join(url, id, { name: "Ana", class: "pyromancer" });
  onTestFinished(() => ana.close());
  const viewer = await watch({}, { protocol: "tilefray.v2" });
  await until(() => clock.pass(500).then(() => ana.me && ana.view.tick > ana.me.shieldedUntil));
  const { row, col } = ana.me;
  ana.skill(row, col);
  const landings = () => viewer.all("diff").flatMap(({ events }) => events.filter(({ type }) => type === "skillLand"));
  await until(() => clock.pass(100).then(() => landings().length > 0));
  expect(viewer.views.flatMap(({ casts }) => casts)[0]).toMatchObject({ id: ana.you, skill: "meteor", row, col });
  expect(landings()).toEqual([{ type: "skillLand", unit: ana.you, skill: "meteor" }]);
});

test("a map file, teams, levels and skills go through kill -9, into the replay and on to the rematch", async () => {
  const args = ["--port", await freePort(), "--data", scratchFolder()];
  let server = await launchServer(TILEFRAY, args);
  onTestFinished(() => server.stop());
  const { url } = server;
  const request = { map: ROWS.join("\n"), teams: 2, botLevel: "hard", bots: 6, seed: 1 };
  const { id, hostToken } = await createSession(url, { ...request, tickRate: 100, durationTicks: 300 });
  const ana = await busyPlayer(url, id, { name: "Ana", hostToken });
  onTestFinished(() => ana.close());
  ana.on("view", ({ tick }) => tick % 10 === 0 && ana.skill());
  ana.setTeam(2);
  ana.send({ type: "start" });
  await until(() => ana.view.tick > 60);
  await allStored(url);
  await server.stop("SIGKILL");
  await until(() => ana.status !== "open");
  server = await launchServer(TILEFRAY, args);
  await until(() => ana.status === "open" && ana.session.result?.final);

  await expectOneWholeHistory(url, id, [ana]);
  const replay = parseReplay(await fetchReplay(url, ana.session.result.matchId)).value;
  expect(replay.ticks.flatMap((tick) => replay.at(tick).events.map(({ type }) => type))).toContain("skillHit");
  expect(replay.match.standings.map(({ team }) => team).sort()).toEqual([1, 1, 1, 2, 2, 2]);

  ana.send({ type: "rematch" });
  await until(() => ana.session.matchNumber === 2 && !ana.view.match.over);
  expect(ana.session).toMatchObject({ map: "custom", teams: 2, botLevel: "hard" });
  expect([tilesOf(ana), ana.me.team, ana.me.botLevel]).toEqual([ROWS, 2, "hard"]);
});

describe.each([false, true])("the library, with json %s,", (json) => {
  test("plays a match with teams, rock, skills and an added class", async () => {
    const { url, clock } = await stoppedClockServer();
    const request = { map: ROWS.join("\n"), teams: 2, ruleset: HOUSE_RULES, bots: 6, seed: 1 };
    const { id, hostToken } = await createSession(url, { ...request, tickRate: 100, durationTicks: 200 });
    const truth = recordViews(id);
    const ann = await join(url, id, { name: "Ann", class: "knight", json });
    onTestFinished(() => ann.close());
    const [views, events, troubles] = [[], [], []];
    ann.on("view", (view, news) => view.tick > 0 && views.push(view) && events.push(...news));
    ann.on("status", (status) => troubles.push(status));
    ann.on("error", (error) => troubles.push(error));
    await (await doorsOf(url, id).watch({ hostToken })).say({ type: "start" });
    await until(() => ann.session.phase === "playing");
    const { row, col } = ann.me;
    ann.goto(row < 4 ? 7 : 0, col, 5);
    await until(() => clock.pass(100).then(() => ann.session.result?.final));

    const known = ({ units, items, shrines, rooms }) => ({ units, items, shrines, rooms });
    expect(views.map(known)).toEqual([...truth.values()].map(known));
    expect(views.some(({ units }) => units.find((unit) => unit.id === ann.you).row !== row)).toBe(true);
    expect(ann.view.units.map((unit) => unit.class)).toContain("hag");
    expect(events.map(({ type }) => type)).toContain("skillHit");
    expect([ann.me.seq, troubles]).toEqual([5, []]);
  });
});
