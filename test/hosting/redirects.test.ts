import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { expectGoodEnding, playsOn, startCluster, startMatch, TICK_RATE, watchGaps } from "../cluster/nodes.ts";
import { useServices } from "../cluster/use-services.ts";
import { allStored, call, metric } from "../support/http.ts";
import { freePort } from "../support/process.ts";
import { doorsOf } from "../support/table.ts";
import { until } from "../support/wait.ts";
import { startClusterCaddy, startClusterNginx } from "./proxies.ts";

const services = useServices();

const each = (nodes, name) => Promise.all(nodes.map((node) => (node.hasExited ? 0 : metric(node.url, name))));

/** Waits until the only session's node has so many sockets, and no other node has any. Resolves to its index. */
async function gatheredAtOwner({ nodes }, count) {
  const found = await until(async () => {
    const [sessions, sockets] = [await each(nodes, "sessions"), await each(nodes, "connections")];
    const owner = sessions.indexOf(1);
    return owner >= 0 && sockets.every((held, index) => held === (index === owner ? count : 0)) && { owner };
  });
  return found.owner;
}

describe.each([
  ["nginx", startClusterNginx],
  ["Caddy", startClusterCaddy],
])("a cluster behind %s", (name, startProxy) => {
  test("sockets go to their session's node, and follow it through a restart and a kill", async () => {
    const cluster = await startCluster(services, { startProxy });
    const { url, nodes } = cluster;
    const match = await startMatch(cluster, [url, url, url, url], 300);
    expect(await each(nodes, "connections")).toEqual([4, 0, 0]);
    const published = await each(nodes, "relay_published_total");
    await playsOn(match.players, 12);
    expect(await each(nodes, "relay_published_total")).toEqual(published);
    expect((await call(url, "/metrics")).status).toBe(404);

    const longestGapAfter = async (signal, index) => {
      const gaps = watchGaps(match.players);
      await nodes[index].stop(signal);
      const heir = await gatheredAtOwner(cluster, 4);
      await playsOn(match.players);
      console.info(`${name}, ${signal}: the longest gap between diffs was ${Math.round(gaps.longestMs)} ms`);
      return heir;
    };
    const heir = await longestGapAfter("SIGTERM", 0);
    expect(Math.max(...match.players.flatMap((player) => player.setbacks))).toBeLessThanOrEqual(0);
    // Otherwise the kill could go back to the very tick of the restart, and the check of the history would mix the two up.
    await allStored(nodes[heir].url);
    await Promise.all([cluster.restart(0), longestGapAfter("SIGKILL", heir)]);
    expect(Math.max(...match.players.flatMap((player) => player.setbacks))).toBeLessThanOrEqual(TICK_RATE);
    match.players[0].send({ type: "endMatch" });
    await expectGoodEnding(url, match);
  });

  test("sessions spread, a visitor steers nothing, and a node that the proxy cannot reach is relayed", async () => {
    const flags = ["--connections-per-address", 1, "--sessions-per-minute", 10_000];
    const cluster = await startCluster(services, { startProxy, flags });
    const { url, nodes, ports } = cluster;
    const calls = [];
    const bystander = createServer().on("connection", (socket) => calls.push(socket.destroy()));
    await once(bystander.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => bystander.close());

    const { id } = await createSession(nodes[2].url);
    const claims = [`127.0.0.1:${bystander.address().port}`, "node1", "node2", "node9", "any", ""];
    const from = (person) => ({ localAddress: `127.0.0.${2 + person}` });
    for (const [person, claim] of claims.entries()) {
      await doorsOf(url, id).watch(
        {},
        { ...from(person), headers: { "tilefray-node": claim }, origin: new URL(url).origin },
      );
    }
    expect([await each(nodes, "connections"), calls]).toEqual([[0, 0, claims.length], []]);
    // Each was counted by its own address, also after the redirect.
    const forger = await doorsOf(url, id).open({ ...from(0), headers: { "x-forwarded-for": "203.0.113.7" } });
    expect((await forger.next("error")).code).toBe("too-many-connections");

    const lost = await doorsOf(url, "AAAAAA").open(from(claims.length + 1));
    expect((await lost.next("error")).code).toBe("unknown-session");

    const partial = await startProxy([ports[0], ports[1], await freePort()]);
    const relayed = await doorsOf(partial, id).join("Ana", {}, from(claims.length));
    await relayed.say({ type: "chat", text: "Hello" });
    await relayed.next("chat");
    const [first, second] = await each(nodes, "relayed_connections");
    expect([first + second, relayed.closeCode]).toEqual([1, null]);

    await until(async () => (await createSession(url)) && (await each(nodes, "sessions")).every((count) => count > 1));
  });
});
