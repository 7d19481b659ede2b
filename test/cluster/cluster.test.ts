import { createClient } from "redis";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { createSession, getSession, listSessions } from "../../client/connection/index.ts";
import { systemClock } from "../../server/clock.ts";
import { Bus } from "../../server/cluster/bus.ts";
import { FollowerRelay } from "../../server/cluster/follower-relay.ts";
import { OwnerRelay } from "../../server/cluster/owner-relay.ts";
import { expectOneWholeHistory } from "../support/history.ts";
import { call, metric } from "../support/http.ts";
import { doorsOf } from "../support/table.ts";
import { sleep, until } from "../support/wait.ts";
import { playsOn, startCluster, startMatch, TICK_RATE, watchGaps } from "./nodes.ts";
import { startPostgres, startRedis } from "./services.ts";

let postgres;
let redis;
beforeAll(async () => {
  [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
});
beforeEach(() => Promise.all([postgres.up(), redis.up()]));
afterAll(() => Promise.all([postgres.stop(), redis.stop()]));

const urlsOf = ({ nodes }) => nodes.map((node) => node.url);
const ownersAmong = async (nodes) =>
  (await Promise.all(nodes.map(({ url }) => metric(url, "sessions")))).reduce((a, b) => a + b);
const problemsOf = async ({ url }) => Object.keys((await call(url, "/healthz")).body.problems ?? {});
const allHealthy = ({ nodes }) => until(async () => (await Promise.all(nodes.map(problemsOf))).flat().length === 0);

async function expectGoodEnding(url, { id, players, heroes }) {
  await until(() => players.every((player) => player.session.result?.final), 60_000);
  expect(players.map((player) => player.you)).toEqual(heroes);
  expect(players.flatMap((player) => player.errors)).toEqual([]);
  await expectOneWholeHistory(url, id, players);
}

async function redisClient() {
  const client = await createClient({ url: redis.url }).connect();
  onTestFinished(() => client.isOpen && client.destroy());
  return client;
}

async function openBus() {
  const bus = await Bus.connect(redis.url, { clock: systemClock, health: { working() {}, failing() {} } });
  onTestFinished(() => bus.close());
  return bus;
}

describe("any node serves any client", () => {
  test("listing, joining, watching, resuming, host controls, chat and replays", async () => {
    const cluster = await startCluster(postgres, redis);
    const [a, b, c] = urlsOf(cluster);
    await createSession(a, { public: false });
    const { id, hostToken } = await createSession(a, { durationTicks: 30 });
    const [viaA, viaB, viaC] = [a, b, c].map((url) => doorsOf(url, id));
    const host = await viaB.join("Ana", { hostToken }, { protocol: "tilefray.v1" });
    const [bo, cy, viewer] = [await viaA.join("Bo"), await viaC.join("Cy"), await viaC.watch()];
    await until(async () => (await getSession(b, id)).spectators === 1);
    expect(await listSessions(c)).toMatchObject([{ id, phase: "lobby", players: 3, spectators: 1 }]);

    expect(await (await viaC.open()).refusalOf({ type: "join", name: "ana", class: "rogue" })).toBe("name-taken");
    expect(await cy.refusalOf({ type: "start" })).toBe("not-host");
    cy.send({ type: "chat", text: "hello" });
    expect((await host.next("chat")).text).toBe("hello");
    const boAgain = await viaB.resume(bo.welcome.token);
    expect((await bo.next("error")).code).toBe("replaced");
    host.send({ type: "kick", seat: cy.welcome.you });
    expect((await cy.next("error")).code).toBe("kicked");
    host.send({ type: "start" });
    await until(() => [host, boAgain, viewer].every((socket) => socket.session.result?.final));
    expect(viewer.all("diff")).toHaveLength(30);
    expect(host.views.slice(-30)).toEqual(viewer.views.slice(-30));
    for (const url of [a, b, c]) await expectOneWholeHistory(url, id, []);
  });

  test("a frame is published once however many watch, and a gap is mended with a snapshot", async () => {
    const cluster = await startCluster(postgres, redis);
    const [, b, c] = urlsOf(cluster);
    const match = await startMatch(cluster, [b], 10);
    const audience = await Promise.all([b, b, b, c, c, c].map((url) => doorsOf(url, match.id).watch()));
    const [listener, admin] = [await redisClient(), await redisClient()];
    const frames = [];
    await listener.subscribe(`tilefray:down:${match.id}`, (text) => frames.push(...JSON.parse(text).frames));
    await until(() => frames.length >= 10);
    const ticks = frames.map(({ json }) => JSON.parse(json).tick);
    expect(ticks).toEqual(ticks.map((_, index) => ticks[0] + index));
    listener.destroy();

    await admin.sendCommand(["CLIENT", "KILL", "TYPE", "pubsub"]);
    await admin.sendCommand(["ACL", "SETUSER", "default", "-subscribe"]);
    await sleep(500).finally(() => admin.sendCommand(["ACL", "SETUSER", "default", "+subscribe"]));
    await until(() => audience.every((socket) => socket.all("snapshot").length > 1));
    await expectGoodEnding(b, match);
    for (const socket of audience) await until(() => socket.view.match.over);
    for (const socket of audience) expect(socket.view).toEqual(match.players[0].view);
  });
});

test("a channel that is given up and asked for again at once is heard", async () => {
  const bus = await openBus();
  const heard = [];
  let giveUp;
  await new Promise((ready) => {
    giveUp = bus.subscribe("channel", () => {}, ready);
  });
  giveUp();
  await new Promise((ready) => bus.subscribe("channel", (text) => heard.push(text), ready));
  await sleep(100);
  bus.publish("channel", "hello");
  await until(() => heard.includes("hello"));
});

test("a greeting sent between two owners reaches the second without waiting for a roll", async () => {
  const [followerBus, ownerBus, listener] = [await openBus(), await openBus(), await redisClient()];
  const stoppedClock = { now: () => 0, after: () => () => {} };
  const published = [];
  await listener.subscribe("tilefray:up:ABCDEF", (text) => published.push(text));
  const audience = { peers: new Map(), resync: () => feed.receive("viewer", { type: "watch" }) };
  const feed = new FollowerRelay(followerBus, stoppedClock, "ABCDEF", audience);
  audience.resync();
  await until(() => published.length === 1);

  const heard = [];
  const source = new OwnerRelay(ownerBus, stoppedClock, { id: "ABCDEF", epoch: 2 }, audience);
  source.listen({ greet: (...given) => void heard.push(given) });
  await until(() => heard.length > 0);
  expect(heard).toEqual([["viewer", { type: "watch" }]]);
});

describe("failover", () => {
  test("when a node is killed its matches go on within 5 s, with at most 1 s lost", async () => {
    const cluster = await startCluster(postgres, redis);
    const lobby = await createSession(cluster.nodes[0].url);
    const match = await startMatch(cluster, [cluster.url, cluster.url, cluster.url], 8);
    const gaps = watchGaps(match.players);
    await cluster.nodes[0].stop("SIGKILL");
    await expectGoodEnding(cluster.nodes[1].url, match);
    console.info(`failover: the longest gap between diffs was ${Math.round(gaps.longestMs)} ms`);
    expect(gaps.longestMs).toBeLessThan(5000);
    expect(Math.max(...match.players.flatMap((player) => player.setbacks))).toBeLessThanOrEqual(TICK_RATE);
    expect(await cluster.epochOf(match.id)).toBe(2);
    expect((await doorsOf(cluster.nodes[2].url, lobby.id).watch()).session.phase).toBe("lobby");
  });

  test("when a node that only relays is killed, its players' heroes stop and their seats wait", async () => {
    const cluster = await startCluster(postgres, redis);
    const [a, b] = urlsOf(cluster);
    const { players } = await startMatch(cluster, [a, b], 30);
    await cluster.nodes[1].stop("SIGKILL");
    await until(() => players[0].session.seats.some((seat) => !seat.connected));
    await cluster.restart(1);
    await until(() => players[0].session.seats.every((seat) => seat.connected));
    expect(players[0].setbacks).toEqual([]);
  });

  test("a rolling restart loses no tick", async () => {
    const cluster = await startCluster(postgres, redis);
    const match = await startMatch(cluster, [cluster.url, cluster.url, cluster.url], 25);
    const gaps = watchGaps(match.players);
    for (const index of [0, 1, 2]) {
      expect(await cluster.nodes[index].stop("SIGTERM")).toBe(0);
      await playsOn(match.players);
      await cluster.restart(index);
    }
    await expectGoodEnding(cluster.nodes[0].url, match);
    console.info(`rolling restart: the longest gap between diffs was ${Math.round(gaps.longestMs)} ms`);
    expect(Math.max(...match.players.flatMap((player) => player.setbacks))).toBeLessThanOrEqual(0);
    // A handover that waited for the lease to lapse would take longer than this.
    expect(gaps.longestMs).toBeLessThan(2200);
    expect(await cluster.epochOf(match.id)).toBeGreaterThan(2);
  });

  test("a node that freezes and wakes shows nothing of its own, and there is one owner and one result", async () => {
    const cluster = await startCluster(postgres, redis);
    const [a, b, c] = urlsOf(cluster);
    const match = await startMatch(cluster, [b, c], 12);
    const stranded = await doorsOf(a, match.id).watch();
    cluster.nodes[0].signal("SIGSTOP");
    await until(async () => (await cluster.epochOf(match.id)) === 2);
    await playsOn(match.players, 10);
    const heard = stranded.messages.length;
    cluster.nodes[0].signal("SIGCONT");
    await expectGoodEnding(a, match);
    await until(() => stranded.view.match.over);
    const sinceWaking = stranded.messages.slice(heard).filter(({ type }) => type === "snapshot" || type === "diff");
    expect(sinceWaking[0].type).toBe("snapshot");
    expect(stranded.view).toEqual(match.players[0].view);
    expect([await metric(a, "sessions"), await ownersAmong(cluster.nodes)]).toEqual([0, 1]);
    for (const url of [a, b, c]) expect(await listSessions(url)).toMatchObject([{ id: match.id }]);
  });

  test("a relayed packet of an older epoch is ignored", async () => {
    const cluster = await startCluster(postgres, redis);
    const match = await startMatch(cluster, [cluster.nodes[1].url], 30);
    const admin = await redisClient();
    const forge = async (epoch) => {
      await admin.publish(
        `tilefray:down:${match.id}`,
        JSON.stringify({ epoch, serial: 1, calls: [], frames: [], infos: [] }),
      );
      await playsOn(match.players);
      return match.players[0].setbacks.length;
    };
    // A stray packet that is heeded looks like a gap, and so brings a snapshot.
    expect(await forge(0)).toBe(0);
    expect(await forge(1)).toBeGreaterThan(0);
  });
});

describe("outages", () => {
  test("when Redis restarts empty, the owner's own players play on and the others come back", async () => {
    const cluster = await startCluster(postgres, redis);
    const match = await startMatch(cluster, urlsOf(cluster), 14);
    await redis.down();
    for (const node of cluster.nodes) await until(async () => (await problemsOf(node)).includes("redis"));
    await playsOn(match.players.slice(0, 1), 50);
    await redis.up();
    await playsOn(match.players);
    await allHealthy(cluster);
    await expectGoodEnding(cluster.url, match);
    expect(match.players[0].setbacks).toEqual([]);
  });

  test("when PostgreSQL restarts, the owner pauses before its lease lapses, and then goes on with nothing lost", async () => {
    const cluster = await startCluster(postgres, redis);
    const match = await startMatch(cluster, urlsOf(cluster), 9);
    await postgres.down();
    const tickAtOutage = match.players[0].view.tick;
    for (const node of cluster.nodes) await until(async () => (await problemsOf(node)).includes("lease"));
    await sleep(4500);
    expect(match.players[0].view.tick - tickAtOutage).toBeLessThan(3 * TICK_RATE);
    expect(await call(cluster.nodes[1].url, "/api/sessions", { body: {} })).toMatchObject({ status: 503 });
    await postgres.up();
    await allHealthy(cluster);
    await expectGoodEnding(cluster.url, match);
    expect(Math.max(...match.players.flatMap((player) => player.setbacks))).toBe(0);
    expect(await cluster.epochOf(match.id)).toBe(1);
  });

  test("when the owner dies while PostgreSQL is down, another node takes over afterwards", async () => {
    const cluster = await startCluster(postgres, redis);
    const match = await startMatch(cluster, urlsOf(cluster).slice(1), 6);
    await postgres.down();
    await sleep(1000);
    await cluster.nodes[0].stop("SIGKILL");
    await postgres.up();
    await expectGoodEnding(cluster.nodes[1].url, match);
  });
});
