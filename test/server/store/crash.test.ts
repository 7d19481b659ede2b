import { expect, onTestFinished, test } from "vitest";
import { createSession, getSession, listMatches } from "../../../client/connection/index.ts";
import { diceFromSeed, rollBelow } from "../../../shared/rules/random.ts";
import { scratchFolder, TILEFRAY } from "../../support/cli.ts";
import { busyPlayer, expectOneWholeHistory } from "../../support/history.ts";
import { freePort, launchServer } from "../../support/process.ts";
import { Socket } from "../../support/socket.ts";
import { sleep, until } from "../../support/wait.ts";

/** Starts one server after another on the same port and folder. */
async function restartable() {
  const args = ["--port", await freePort(), "--data", scratchFolder()];
  return async () => {
    const server = await launchServer(TILEFRAY, args);
    onTestFinished(() => server.stop());
    return server;
  };
}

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
  for (const [mode, durationTicks] of [
    ["arena", 150],
    ["arena", 450],
    ["classic", 300],
    ["dungeon", 400],
  ]) {
    const bots = mode === "arena" ? 6 : 0;
    const { id } = await createSession(url, {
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

test.each(["SIGTERM", "SIGINT"])(
  "%s stores a hundred sessions to the last tick, and tells their clients",
  async (signal) => {
    const start = await restartable();
    const server = await start();
    const { url } = server;
    const ids = [];
    for (let count = 0; count < 100; count++) ids.push((await createSession(url, { autoStart: true })).id);
    const sockets = await Promise.all(ids.map((id) => Socket.enter(url, id, { type: "watch" })));
    await until(() => sockets.every((socket) => socket.all("diff").length > 0));
    expect(await server.stop(signal)).toBe(0);
    for (const socket of sockets) {
      expect(await socket.closed()).toBe(1012);
      expect(socket.messages.at(-1).type).toBe("restarting");
    }
    await start();
    for (const [index, id] of ids.entries()) {
      const viewer = await Socket.enter(url, id, { type: "watch" });
      expect(viewer.views[0]).toEqual(sockets[index].view);
      viewer.ws.close();
    }
  },
);
