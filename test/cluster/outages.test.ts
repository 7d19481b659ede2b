import { expect, test } from "vitest";
import { call } from "../support/http.ts";
import { sleep, until } from "../support/wait.ts";
import { expectGoodEnding, playsOn, startCluster, startMatch, TICK_RATE, urlsOf } from "./nodes.ts";
import { useServices } from "./use-services.ts";

const services = useServices();

const problemsOf = async ({ url }) => Object.keys((await call(url, "/healthz")).body.problems ?? {});
const allHealthy = ({ nodes }) => until(async () => (await Promise.all(nodes.map(problemsOf))).flat().length === 0);

test("when Redis restarts empty, the owner's own players play on and the others come back", async () => {
  const cluster = await startCluster(services);
  const match = await startMatch(cluster, urlsOf(cluster), 14);
  await services.redis.down();
  for (const node of cluster.nodes) await until(async () => (await problemsOf(node)).includes("redis"));
  await playsOn(match.players.slice(0, 1), 50);
  await services.redis.up();
  await playsOn(match.players);
  await allHealthy(cluster);
  await expectGoodEnding(cluster.url, match);
  expect(match.players[0].setbacks).toEqual([]);
});

test("when PostgreSQL restarts, the owner pauses before its lease lapses, and then goes on with nothing lost", async () => {
  const cluster = await startCluster(services);
  const match = await startMatch(cluster, urlsOf(cluster), 9);
  await services.postgres.down();
  const tickAtOutage = match.players[0].view.tick;
  for (const node of cluster.nodes) await until(async () => (await problemsOf(node)).includes("lease"));
  await sleep(4500);
  expect(match.players[0].view.tick - tickAtOutage).toBeLessThan(3 * TICK_RATE);
  expect(await call(cluster.nodes[1].url, "/api/sessions", { body: {} })).toMatchObject({ status: 503 });
  await services.postgres.up();
  await allHealthy(cluster);
  await expectGoodEnding(cluster.url, match);
  expect(Math.max(...match.players.flatMap((player) => player.setbacks))).toBe(0);
  expect(await cluster.epochOf(match.id)).toBe(1);
});

test("when the owner dies while PostgreSQL is down, another node takes over afterwards", async () => {
  const cluster = await startCluster(services);
  const match = await startMatch(cluster, urlsOf(cluster).slice(1), 6);
  await services.postgres.down();
  await sleep(1000);
  await cluster.nodes[0].stop("SIGKILL");
  await services.postgres.up();
  await expectGoodEnding(cluster.nodes[1].url, match);
});
