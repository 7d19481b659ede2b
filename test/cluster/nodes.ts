import { once } from "node:events";
import { connect, createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { busyPlayer, expectOneWholeHistory } from "../support/history.ts";
import { freePort, launchServer } from "../support/process.ts";
import { THICKET_MAP } from "../support/thicket-map.ts";
import { until } from "../support/wait.ts";
import { query } from "./services.ts";

export const BUILT_TILEFRAY = [fileURLToPath(new URL("../../dist/server/cli/main.js", import.meta.url))];
export const TICK_RATE = 10;

/**
 * Three real server processes, started together on an empty database, behind a round-robin balancer. With `startProxy`
 * they are behind that, and have the names of the docs.
 */
export async function startCluster({ postgres, redis }, { startProxy, flags = [] } = {}) {
  const databaseUrl = await postgres.newDatabase();
  const ports = [await freePort(), await freePort(), await freePort()];
  const startNode = async (index) => {
    const args = ["--port", ports[index], "--database-url", databaseUrl, "--redis-url", redis.url];
    if (startProxy) args.push("--node-name", `node${index + 1}`, "--trust-proxy", "127.0.0.1");
    const node = await launchServer(BUILT_TILEFRAY, [...args, ...flags]);
    onTestFinished(() => node.stop());
    return node;
  };
  const nodes = await Promise.all(ports.map((_, index) => startNode(index)));
  return {
    nodes,
    ports,
    url: await (startProxy ?? balance)(ports),
    async restart(index) {
      nodes[index] = await startNode(index);
    },
    epochOf: async (id) => (await query(databaseUrl, `select epoch from sessions where id = '${id}'`))[0].epoch,
  };
}

export const urlsOf = ({ nodes }) => nodes.map((node) => node.url);

/** Passes each connection to the next port in turn, or to the one after if that is closed. */
async function balance(ports) {
  let turn = 0;
  const sockets = new Set();
  const pass = (near, triesLeft) => {
    const far = connect(ports[turn++ % ports.length], "127.0.0.1");
    sockets.add(near).add(far);
    let isOpen = false;
    far.on("connect", () => {
      isOpen = true;
      near.pipe(far).pipe(near);
      near.on("close", () => far.destroy());
    });
    far.on("error", () => (isOpen || triesLeft === 0 ? near.destroy() : pass(near, triesLeft - 1)));
  };
  const balancer = createServer({ noDelay: true }, (near) =>
    pass(
      near.on("error", () => {}),
      ports.length,
    ),
  );
  await once(balancer.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    balancer.close();
  });
  return `http://127.0.0.1:${balancer.address().port}`;
}

/** A running match that the first node owns, with a player through each of the given addresses. */
export async function startMatch({ nodes }, urls, seconds) {
  const request = { map: THICKET_MAP, bots: 6, seed: 5, tickRate: TICK_RATE, durationTicks: seconds * TICK_RATE };
  const { id, hostToken } = await createSession(nodes[0].url, request);
  const players = [];
  for (const [index, url] of urls.entries()) {
    const player = await busyPlayer(url, id, {
      name: `Player ${index}`,
      json: index === 2,
      ...(index === 0 && { hostToken }),
    });
    onTestFinished(() => player.close());
    players.push(player);
  }
  players[0].send({ type: "start" });
  await playsOn(players, 15);
  return { id, players, heroes: players.map((player) => player.you) };
}

export async function expectGoodEnding(url, { id, players, heroes }) {
  await until(() => players.every((player) => player.session.result?.final), 60_000);
  expect(players.map((player) => player.you)).toEqual(heroes);
  expect(players.flatMap((player) => player.errors)).toEqual([]);
  await expectOneWholeHistory(url, id, players);
}

/** Resolves when every player has had some more diffs. */
export function playsOn(players, ticks = 5) {
  return Promise.all(
    players.map(async (player) => {
      let diffs = 0;
      const stop = player.on("view", (_view, _events, frame) => frame.type === "diff" && diffs++);
      await until(() => diffs >= ticks).finally(stop);
    }),
  );
}

/** Keeps the longest time that any player goes without a diff. It is a figure to print: a busy machine stretches it. */
export function watchGaps(players) {
  const gaps = { longestMs: 0 };
  for (const player of players) {
    let lastMs = performance.now();
    player.on("view", (_view, _events, frame) => {
      if (frame.type !== "diff") return;
      gaps.longestMs = Math.max(gaps.longestMs, performance.now() - lastMs);
      lastMs = performance.now();
    });
  }
  return gaps;
}
