import { expect, onTestFinished, test } from "vitest";
import { createSession, fetchReplay, listMatches } from "../../../client/connection/index.ts";
import { Match } from "../../../server/session/match.ts";
import { createWorld, HERO_CLASSES, parseReplay } from "../../../shared/index.ts";
import { restartable } from "../../support/cli.ts";
import { busyPlayer, expectOneWholeHistory } from "../../support/history.ts";
import { doorsOf, recordViews, table } from "../../support/table.ts";
import { THICKET_MAP } from "../../support/thicket-map.ts";
import { expectTrueViews, seenBy } from "../../support/views.ts";
import { until } from "../../support/wait.ts";

const BINARY = { protocol: "tilefray.v2" };

const botsOf = (count) =>
  Array.from({ length: count }, (_, index) => ({
    id: index + 1,
    name: `Bot ${index}`,
    class: HERO_CLASSES[index % 4],
    bot: true,
  }));

/** Whether a view has some hero elsewhere than it truly is. */
const misplaces = (view, whole) =>
  view.units.some(({ row, col }, index) => row !== whole.units[index].row || col !== whole.units[index].col);

test.each([0, 2])(
  "with %i teams, players get their side's frames, and all who watch the spectators'",
  async (teams) => {
    const request = { map: THICKET_MAP, teams, bots: 6, durationTicks: 80 };
    const { url, id, join, watch, resume, hostToken, clock } = await table(request);
    const truth = recordViews(id);
    const host = await watch({ hostToken }, BINARY);
    const players = [await join("Ana", {}, BINARY), await join("Bo"), await join("Cy"), await join("Di", {}, BINARY)];
    const sockets = [host, await watch(), ...players];
    const latecomers = [await watch({}, BINARY), await watch()];
    await host.say({ type: "start" });
    await until(() => host.session.phase === "playing");
    for (const [index, player] of players.entries()) await player.say({ type: "goto", row: 3 * index, col: 6, seq: 9 });
    await clock.pass(2000);

    for (const [index, socket] of latecomers.entries()) {
      socket.send({ type: "join", name: `Late ${index}`, class: "rogue" });
      socket.welcome = await socket.next("welcome");
      await socket.say({ type: "goto", row: 6, col: 6, seq: 3 });
      // Its hero comes with the next tick, so every view until then was rightly a spectator's.
      sockets.push(socket);
    }
    await clock.pass(1000);
    sockets.push(await resume(players[0].welcome.token), await resume(players[1].welcome.token, BINARY));
    expect(await listMatches(url, id)).toEqual([]);
    await until(() => clock.pass(500).then(() => host.session.result?.final));

    for (const socket of sockets) {
      const played = socket.views.filter(({ tick }) => tick > 0);
      expectTrueViews(played, (tick) => seenBy(truth.get(tick), socket.welcome.you));
      expect(played.some((view) => misplaces(view, truth.get(view.tick)))).toBe(true);
    }
    const replay = parseReplay(await fetchReplay(url, host.session.result.matchId)).value;
    expectTrueViews(truth.values(), (tick) => replay.at(tick).view);
  },
);

test("a player who changes teams knows what the old team does until the match ends, and then the new one's", async () => {
  const { id, join, hostToken, clock } = await table({ map: THICKET_MAP, teams: 2, bots: 6, durationTicks: 20 });
  const truth = recordViews(id);
  const ana = await join("Ana", { hostToken }, BINARY);
  const teams = [];
  for (const type of ["start", "rematch"]) {
    await ana.say({ type });
    await until(() => ana.session.phase === "playing" && ana.view.tick === 0);
    teams.push(ana.me.team);
    await ana.say({ type: "setTeam", team: 3 - ana.me.team });
    await until(() => clock.pass(500).then(() => ana.session.result?.final));
    expectTrueViews(ana.views.slice(-20), (tick) => seenBy(truth.get(tick), ana.welcome.you));
  }
  expect(teams.toSorted()).toEqual([1, 2]);
});

test("after kill -9 a side still knows only what it did, and the replay has everything", async () => {
  const start = await restartable();
  const server = await start();
  const request = { map: THICKET_MAP, bots: 0, seed: 1, tickRate: 50, durationTicks: 150, autoStart: true };
  const { id } = await createSession(server.url, request);
  const bo = await doorsOf(server.url, id).join("Bo");
  bo.send({ type: "goto", row: 0, col: 0, seq: 1 });
  const ana = await busyPlayer(server.url, id, { name: "Ana" });
  onTestFinished(() => ana.close());
  await until(() => ana.view.tick >= 30);
  await server.stop("SIGKILL");
  await start();
  await until(() => ana.session.result?.final);
  expect(ana.setbacks).toHaveLength(1);
  expect(ana.shown.get(149).units[0]).toMatchObject({ name: "Bo", hidden: true, seq: 0 });
  await expectOneWholeHistory(server.url, id, [ana]);
});

test("of 200 sides, only those that know more get an addition, after the bytes that all get", () => {
  const heroes = botsOf(200);
  const match = new Match(createWorld({ mode: "arena", map: "random", seats: 200, seed: 1, heroes }), 10);
  while (match.view.sightings.length === 0) match.advance([]);
  const { frame } = match.advance([]);
  const own = heroes.map(({ id }) => frame.seenBy(id)).filter((seen) => seen !== frame);
  expect(own.length).toBeGreaterThan(0);
  expect(own.length).toBeLessThan(100);
  for (const { bytes } of own) {
    expect(bytes.subarray(0, frame.bytes.length)).toEqual(frame.bytes);
    expect(bytes.length - frame.bytes.length).toBeLessThan(30);
  }
});

test("a player among eight normal bots on an open map is sent at most 21 bytes a diff", () => {
  const heroes = botsOf(8);
  const match = new Match(createWorld({ mode: "arena", map: "open", seed: 1, heroes }), 10);
  let bytes = 0;
  while (!match.world.over) {
    const { frame } = match.advance([]);
    for (const { id } of heroes) bytes += frame.seenBy(id).bytes.length;
  }
  expect(bytes / heroes.length / match.world.tick).toBeLessThanOrEqual(21);
});
