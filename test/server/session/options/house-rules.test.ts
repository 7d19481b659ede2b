import { expect, onTestFinished, test } from "vitest";
import { createSession, fetchReplay, getRules, join } from "../../../../client/connection/index.ts";
import { forecast, HERO_CLASSES, parseReplay } from "../../../../shared/index.ts";
import { scratchFolder, TILEFRAY } from "../../../support/cli.ts";
import { busyPlayer, expectOneWholeHistory } from "../../../support/history.ts";
import { allStored, call } from "../../../support/http.ts";
import { freePort, launchServer } from "../../../support/process.ts";
import { stoppedClockServer, table } from "../../../support/table.ts";
import { until } from "../../../support/wait.ts";

const BOG_NIGHT = `name: Bog night
settings:
  killPoints: 7
classes:
  hag:
    title: Bog Hag
    looksLike: wizard
    hp: { base: 77777, perLevel: 100 }
    home: woods
    abilities: [drain, ignite]
`;

const hagsIn = (view) => view.units.filter((unit) => unit.class === "hag");

test("a fifth class is played by people and bots, through kill -9 and into the replay, in its own session alone", async () => {
  const args = ["--port", await freePort(), "--data", scratchFolder()];
  let server = await launchServer(TILEFRAY, args);
  onTestFinished(() => server.stop());
  const { url } = server;
  const { id, hostToken } = await createSession(url, { ruleset: BOG_NIGHT, seed: 1, tickRate: 50, durationTicks: 150 });
  const neighbour = await createSession(url);
  const rules = await getRules(url, id);
  expect(Object.keys(rules.classes)).toEqual([...HERO_CLASSES, "hag"]);

  const ana = await busyPlayer(url, id, { name: "Ana", class: "hag", hostToken });
  onTestFinished(() => ana.close());
  expect([ana.session.rulesName, ana.rules]).toEqual(["Bog night", rules]);
  const knight = ana.view.units.find((unit) => unit.class === "knight");
  expect(forecast(ana.me, knight, "woods", ana.rules)).toBe("win");
  ana.send({ type: "start" });
  await until(() => ana.view.tick > 0);
  ana.send({ type: "pause", paused: true });
  await until(() => ana.session.paused).then(() => allStored(url));

  await server.stop("SIGKILL");
  await until(() => ana.status !== "open");
  server = await launchServer(TILEFRAY, args);
  await until(() => ana.status === "open");
  expect(ana.me).toMatchObject({ class: "hag", maxHp: 77_777 });
  expect(await getRules(url, id)).toEqual(rules);
  ana.send({ type: "pause", paused: false });
  await until(() => ana.session.result?.final);

  await expectOneWholeHistory(url, id, [ana]);
  const replay = parseReplay(await fetchReplay(url, ana.session.result.matchId)).value;
  const [first, last] = [replay.at(0).view, replay.at(150).view];
  expect(last.match.rules).toEqual(rules);
  const [botAtFirst, botAtLast] = [first, last].map((view) => hagsIn(view).find((unit) => unit.bot));
  expect([botAtLast.row, botAtLast.col]).not.toEqual([botAtFirst.row, botAtFirst.col]);

  expect(Object.keys((await getRules(url, neighbour.id)).classes)).toEqual(HERO_CLASSES);
  await expect(join(url, neighbour.id, { name: "Bo", class: "hag" })).rejects.toMatchObject({
    code: "bad-message",
    message: 'class: in this session it must be knight, pyromancer, rogue or wizard, not "hag"',
  });
});

test.each(["hag", "constructor", "__proto__", ""])("the class %j is refused where the rules lack it", async (name) => {
  const { open, join } = await table({ seats: 1 });
  const ana = await join("Ana");
  expect(await ana.refusalOf({ type: "setClass", class: name })).toBe("bad-message");
  expect(await (await open()).refusalOf({ type: "join", name: "Bo", class: name })).toBe("bad-message");
  expect(ana.session).toMatchObject({ rulesName: null, seats: [{ class: "knight" }] });
});

test.each(["arena", "classic", "dungeon"])("house rules last through a rematch: %s", async (mode) => {
  const { join, clock } = await table({ mode, ruleset: BOG_NIGHT, autoStart: true, tickRate: 10, durationTicks: 2 });
  const ana = await join("Ana");
  await clock.pass(300);
  await until(() => ana.session.result?.final);
  await ana.say({ type: "setClass", class: "hag" }, { type: "rematch" });
  expect(ana.session.matchNumber).toBe(2);
  expect(ana.me).toMatchObject({ class: "hag", maxHp: 77_777 });
});

test.each([
  ["a misspelt key", BOG_NIGHT.replace("killPoints", "kilPoints"), /line 3: .*the nearest is "killPoints"/],
  ["a misspelt ability", BOG_NIGHT.replace("drain", "drian"), /line 10: .*the nearest is "drain"/],
  ["0 HP", BOG_NIGHT.replace("77777", "0"), /line 8: /],
  ["a step of no time", "settings:\n  stepTicks: 0\n", /line 2: /],
  ["too many bytes", `# ${"x".repeat(70_000)}`, /limit|larger|at most/],
])("house rules with %s are refused with their cause", async (_fault, ruleset, cause) => {
  const { url } = await stoppedClockServer();
  expect(await call(url, "/api/sessions", { body: { ruleset } })).toMatchObject({
    status: 400,
    body: { code: "bad-ruleset", message: expect.stringMatching(cause) },
  });
});

test("asking for the rules of an unknown session counts as a guess", async () => {
  const { url } = await stoppedClockServer({ limits: { guessesPerMinute: 1 } });
  await expect(getRules(url, "ZZZZZZ")).rejects.toMatchObject({ code: "unknown-session" });
  await expect(getRules(url, "ZZZZZZ")).rejects.toMatchObject({ code: "too-many-guesses" });
});
