import { expect, onTestFinished, test } from "vitest";
import { createSession, getSession, listMatches } from "../../../client/connection/index.ts";
import { OBJECTIVE_NAMES } from "../../../shared/modes/arena/objectives/all.ts";
import { diceFromSeed, rollBelow } from "../../../shared/rules/random.ts";
import { restartable } from "../../support/cli.ts";
import { busyPlayer, expectOneWholeHistory } from "../../support/history.ts";
import { sleep, until } from "../../support/wait.ts";

test("killed 20 times, a server brings back every session, with at most 1 s of play lost", {
  timeout: 400_000,
}, async () => {
  const TICK_RATE = 20;
  const start = await restartable();
  let server = await start();
  const { url } = server;
  const lobby = await createSession(url);
  const games = [];
  // Some of these end between the kills and some only after the last, so results are put to the test too.
  for (const [mode, durationTicks, game] of [
    ["arena", 150],
    ...OBJECTIVE_NAMES.map((objective) => ["arena", 450, { objective, modifiers: ["shifting-ground", "quick-casts"] }]),
    ["classic", 300],
    ["dungeon", 400],
  ]) {
    const bots = mode === "arena" ? 6 : 0;
    const { id } = await createSession(url, {
      ...game,
      mode,
      durationTicks,
      bots,
      tickRate: TICK_RATE,
      autoStart: true,
      seed: 3,
    });
    const player = await busyPlayer(url, id, { name: "Ana" });
    onTestFinished(() => player.close());
    games.push({ id, player, you: player.you });
  }
  const dice = diceFromSeed(20);
  await until(() => games[0].player.view.tick >= TICK_RATE);
  for (let kill = 0; kill < 20; kill++) {
    await sleep(rollBelow(dice, 1200));
    const final = games.filter(({ player }) => player.session.result?.final);
    await server.stop("SIGKILL");
    await until(() => games.every(({ player }) => player.status !== "open"));
    server = await start();
    for (const { id } of final) expect(await listMatches(url, id)).toHaveLength(1);
    expect((await getSession(url, lobby.id)).phase).toBe("lobby");
    await until(() => games.every(({ player }) => player.status === "open"));
  }
  await until(() => games.every(({ player }) => player.session.result?.final), 60_000);
  for (const { id, player, you } of games) {
    expect(player.you).toBe(you);
    expect(player.setbacks).toHaveLength(20);
    expect(Math.max(...player.setbacks)).toBeLessThanOrEqual(TICK_RATE);
    await expectOneWholeHistory(url, id, [player]);
  }
});

test("a match in which bots heed signals is the same match after kill -9", async () => {
  const start = await restartable();
  const server = await start();
  const request = { teams: 2, bots: 6, seed: 1, tickRate: 50, durationTicks: 150, autoStart: true };
  const { id } = await createSession(server.url, request);
  const ana = await busyPlayer(server.url, id, { name: "Ana" });
  onTestFinished(() => ana.close());
  await until(() => ana.me);
  ana.signal("here", 3, 3);
  await until(() => ana.view.signals.length > 0);
  // A welcome with a new seat waits until all before it is stored.
  const bo = await busyPlayer(server.url, id, { name: "Bo" });
  onTestFinished(() => bo.close());
  ana.emote("cheer");
  await server.stop("SIGKILL");
  await start();
  await until(() => [ana, bo].every(({ session }) => session.result?.final));
  expect([...ana.shown.values()].filter(({ signals }) => signals.length > 0).length).toBeGreaterThan(50);
  await expectOneWholeHistory(server.url, id, [ana, bo]);
});
