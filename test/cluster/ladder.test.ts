import { describe, expect, onTestFinished, test } from "vitest";
import { createSession, getPersonalPage, join } from "../../client/connection/index.ts";
import { openStore } from "../../server/store/open.ts";
import { ladderSuite } from "../server/ladder/ladder-suite.ts";
import { isOneChain, keyOf, writeOfMatch } from "../server/ladder/support.ts";
import { dailySuite } from "../server/store/daily-suite.ts";
import { until } from "../support/wait.ts";
import { startCluster } from "./nodes.ts";
import { useServices } from "./use-services.ts";

const services = useServices();

describe("the ladder on PostgreSQL", () =>
  ladderSuite(async () => ({ databaseUrl: await services.postgres.newDatabase() })));
describe("the day's dungeon on PostgreSQL", () =>
  dailySuite(async () => ({ databaseUrl: await services.postgres.newDatabase() })));

test("nodes that store the same players' matches at once lose no change, and never deadlock", async () => {
  const url = await services.postgres.newDatabase();
  const stores = await Promise.all([0, 1, 2, 3].map(() => openStore("", url)));
  onTestFinished(() => Promise.all(stores.map((store) => store.close())));
  const names = ["Ana", "Bo", "Cy"];
  for (let round = 0; round < 10; round++) {
    const writeOf = (node) => writeOfMatch(`m${round}n${node}`, node % 2 ? names : names.toReversed());
    await Promise.all(stores.map((store, node) => store.write([writeOf(node)])));
  }
  const [{ ladder }] = stores;
  for (const name of names) {
    const page = { entry: await ladder.entryOf(name), matches: await ladder.matchesOf(name, 100, 2e12) };
    expect([page.entry.matches, isOneChain(page)]).toEqual([40, true]);
  }
});

test("three nodes finish their matches together as one is killed, and each counts once", {
  timeout: 180_000,
}, async () => {
  const { nodes } = await startCluster(services);
  const hosts = [];
  for (const [count, node] of [...nodes, ...nodes, ...nodes].entries()) {
    const { id, hostToken } = await createSession(node.url, { bots: 0, tickRate: 10, durationTicks: 600 });
    const enter = (name, more) => join(nodes[0].url, id, { name, class: "knight", key: keyOf(name + count), ...more });
    const players = [await enter("Ana", { hostToken }), await enter("Bo")];
    for (const player of players) onTestFinished(() => player.close());
    hosts.push(players[0]);
  }
  for (const host of hosts) host.send({ type: "start" });
  await until(() => nodes[2].output.includes("match finished"), 120_000);
  await nodes[2].stop("SIGKILL");
  await until(() => hosts.every((host) => host.session.result?.final));
  for (const name of hosts.flatMap((_host, count) => [`Ana${count}`, `Bo${count}`])) {
    const page = await getPersonalPage(nodes[1].url, keyOf(name));
    expect([page.entry.matches, page.matches.length, isOneChain(page)]).toEqual([1, 1, true]);
  }
});
