import { expect, test } from "vitest";
import {
  createDailySession,
  fetchReplay,
  forgetPlayer,
  getDailyTable,
  listSessions,
} from "../../../../client/connection/index.ts";
import { limitsWith } from "../../../../server/limits.ts";
import { DAY_MS, dayOf } from "../../../../server/session/options/daily.ts";
import { readFiles } from "../../../../server/session/options/files.ts";
import { changedOptions, readDailyRequest } from "../../../../server/session/options/request.ts";
import { newSessionState } from "../../../../server/session/state.ts";
import { openStoreToEdit } from "../../../../server/store/open.ts";
import { parseReplay } from "../../../../shared/formats/replay.ts";
import { scratchFolder } from "../../../support/cli.ts";
import { ManualClock } from "../../../support/clock.ts";
import { doorsOf, stoppedClockServer } from "../../../support/table.ts";
import { until } from "../../../support/wait.ts";
import { keyOf } from "../../ladder/support.ts";

const DAY = "2031-05-17";

function serverAtNoon(data = scratchFolder()) {
  const clock = Object.assign(new ManualClock(), { startDate: Date.parse(DAY) + DAY_MS / 2 });
  return stoppedClockServer({ clock, data });
}

/** The host of a new session of today's dungeon, in its lobby. */
async function hostOn({ url }, name, request = {}) {
  const { id, hostToken } = await createDailySession(url, { bots: 0, ...request });
  return doorsOf(url, id).join(name, { key: keyOf(name), hostToken, password: request.password });
}

/** Plays a moment of a run, and gives it up. */
async function giveUp({ clock }, host, ...meanwhile) {
  await host.say({ type: host.session.phase === "lobby" ? "start" : "rematch" });
  for (const message of [...meanwhile, { type: "endMatch" }]) {
    await clock.pass(200);
    await host.say(message);
  }
  await until(() => clock.pass(100).then(() => host.session.result?.final));
}

/** All that is known of a dungeon at its start. */
const entranceOf = ({ session, view }) => [session.dungeonName, view.rooms[0]];

test("a day has one dungeon, through rematches and restarts, and nothing that is sent holds its seed", async () => {
  const data = scratchFolder();
  const server = await serverAtNoon(data);
  const ana = await hostOn(server, "Ana");
  await giveUp(server, ana);
  const entrance = entranceOf(ana);
  await giveUp(server, ana);
  expect([ana.session.daily, ana.session.matchNumber, entranceOf(ana)]).toEqual([DAY, 2, entrance]);

  const replay = parseReplay(await fetchReplay(server.url, ana.session.result.matchId)).value;
  const told = [
    ana.messages,
    await listSessions(server.url),
    await getDailyTable(server.url),
    replay.match,
    replay.at(0),
  ];
  await server.close();
  const store = await openStoreToEdit(data, undefined);
  const seed = await store.daily.seedOf(DAY);
  await store.close();
  expect(JSON.stringify(told)).not.toMatch(new RegExp(`seed|\\b${seed}\\b`));

  const restarted = await serverAtNoon(data);
  const bo = await hostOn(restarted, "Bo");
  await giveUp(restarted, bo);
  expect(entranceOf(bo)).toEqual(entrance);
  expect(await listSessions(restarted.url)).toMatchObject([{ daily: DAY }, { daily: DAY }]);
  expect((await getDailyTable(restarted.url)).runs.map(({ names }) => names).sort()).toEqual([["Ana"], ["Bo"]]);
});

test("only the day's own game enters its table, with all who helped, until they ask to be forgotten", async () => {
  const server = await serverAtNoon();
  const { url } = server;
  for (const choice of [{ seed: 1 }, { rooms: 5 }, { difficulty: "easy" }, { ruleset: "name: x" }, { tickRate: 1 }]) {
    await expect(createDailySession(url, choice)).rejects.toMatchObject({ code: "bad-request" });
  }
  await expect(getDailyTable(url, "yesterday")).rejects.toThrow(/a day such as/);
  await giveUp(server, await hostOn(server, "Shy", { public: false }));
  await giveUp(server, await hostOn(server, "Sly", { password: "sesame" }));
  const changer = await hostOn(server, "Cy");
  await changer.say({ type: "configure", difficulty: "easy" }, { type: "configure", difficulty: "normal" });
  await giveUp(server, changer);
  expect([changer.session.daily, (await getDailyTable(url)).runs]).toEqual([null, []]);

  const ana = await hostOn(server, "Ana");
  await ana.say({ type: "configure", bots: 2, rooms: 12, difficulty: "normal", ruleset: null });
  const character = { name: "Tank", hp: 9000, weapon: "Club", damage: 900, xp: 0 };
  await giveUp(
    server,
    ana,
    { type: "addCharacter", character },
    { type: "setCharacters", characters: [] },
    { type: "removeBot" },
  );
  expect(ana.all("error").map(({ code }) => code)).toEqual(["not-allowed", "not-allowed"]);
  const { matchId } = ana.session.result;
  const run = { matchId, names: ["Ana"], people: 1, bots: 1, won: false, tickRate: 10 };
  const numbers = { roomsFound: 1, ticks: ana.view.tick, finishedAt: expect.any(Number) };
  expect(await getDailyTable(url)).toEqual({
    day: DAY,
    endsAt: Date.parse(DAY) + DAY_MS,
    runs: [{ ...run, ...numbers }],
  });

  server.clock.startDate += DAY_MS;
  await giveUp(server, ana, { type: "addBot" }, { type: "addBot" });
  expect(await getDailyTable(url)).toMatchObject({ day: dayOf(server.clock.date()), runs: [] });
  expect((await getDailyTable(url, DAY)).runs).toMatchObject([run]);
  await forgetPlayer(url, keyOf("Ana"));
  expect((await getDailyTable(url, DAY)).runs).toEqual([]);
});

test.each([
  { seed: 5 },
  { seed: null },
  { rooms: 13 },
  { rooms: null },
  { mode: "arena" },
  { difficulty: "hard" },
  { tickRate: 5 },
  { botLevel: "hard" },
  { durationTicks: 9 },
  readFiles({ ruleset: "name: Mine" }),
  readFiles({ dungeon: "rooms: [{id: 1, name: A, description: B, exits: {N: exit}}]" }),
])("a host who changes %j has neither the day's dungeon nor its seed", (changes) => {
  const limits = limitsWith();
  const { options } = readDailyRequest({}, limits);
  const after = changedOptions(
    newSessionState({ id: "A", payer: "" }, { ...options, daily: DAY }, "", null),
    changes,
    limits,
  );
  expect(after.daily).toBe(null);
  expect(after.setup.seed).not.toBe(options.setup.seed);
});
