import { expect, onTestFinished, test } from "vitest";
import { createSession, getSession, listSessions } from "../../client/connection/index.ts";
import { metric } from "../support/http.ts";
import { launchServer } from "../support/process.ts";
import { doorsOf, stoppedClockServer } from "../support/table.ts";
import { until } from "../support/wait.ts";
import {
  BUILT_TILEFRAY,
  expectGoodEnding,
  playsOn,
  startCluster,
  startMatch,
  TICK_RATE,
  urlsOf,
  watchGaps,
} from "./nodes.ts";
import { query, startPgBouncer } from "./services.ts";
import { redisClient, useServices } from "./use-services.ts";

const services = useServices();

const ownersAmong = async (nodes) =>
  (await Promise.all(nodes.map(({ url }) => metric(url, "sessions")))).reduce((a, b) => a + b);

/** How long the only session's lease has to run, by the database's clock. */
async function leaseLeftMs(databaseUrl) {
  const nowMs = "(extract(epoch from clock_timestamp()) * 1000)::bigint";
  const [{ left_ms }] = await query(databaseUrl, `select lease_until - ${nowMs} as left_ms from sessions`);
  return Number(left_ms);
}

test("when a node is killed its matches go on elsewhere, with at most 1 s lost", async () => {
  const cluster = await startCluster(services);
  const lobby = await createSession(cluster.nodes[0].url);
  const match = await startMatch(cluster, [cluster.url, cluster.url, cluster.url], 8);
  const gaps = watchGaps(match.players);
  await cluster.nodes[0].stop("SIGKILL");
  await expectGoodEnding(cluster.nodes[1].url, match);
  console.info(`failover: the longest gap between diffs was ${Math.round(gaps.longestMs)} ms`);
  expect(Math.max(...match.players.flatMap((player) => player.setbacks))).toBeLessThanOrEqual(TICK_RATE);
  expect(await cluster.epochOf(match.id)).toBe(2);
  expect((await doorsOf(cluster.nodes[2].url, lobby.id).watch()).session.phase).toBe("lobby");
});

test.each([
  ["SIGKILL", "at most 3 s", 3000],
  ["SIGTERM", "no time", 0],
])("after %s a lease has %s left, and half a second later the match goes on", async (signal, _left, mostMs) => {
  const databaseUrl = await services.postgres.newDatabase();
  const redisUrl = services.redis.url;
  const flags = ["--port", 0, "--database-url", databaseUrl, "--redis-url", redisUrl];
  const owner = await launchServer(BUILT_TILEFRAY, flags);
  onTestFinished(() => owner.stop());
  const heir = await stoppedClockServer({ databaseUrl, redisUrl });
  const { id } = await createSession(owner.url, { autoStart: true, tickRate: TICK_RATE });
  const witness = await doorsOf(owner.url, id).watch();
  await witness.next("diff");
  const storedPhase = async () => (await getSession(heir.url, id)).phase;
  await until(async () => (await storedPhase()) === witness.session.phase);

  await owner.stop(signal);
  expect(await leaseLeftMs(databaseUrl)).toBeLessThanOrEqual(mostMs);
  await until(async () => (await leaseLeftMs(databaseUrl)) < 0);
  heir.clock.advance(250);
  await until(async () => (await metric(heir.url, "sessions")) === 1);
  const viewer = await doorsOf(heir.url, id).watch();
  heir.clock.advance(250);
  await viewer.next("diff");
});

test("also behind PgBouncer, a frozen node keeps its lease, and a killed one loses it before it would lapse", async () => {
  const direct = await services.postgres.newDatabase();
  const bouncer = await startPgBouncer(direct, "transaction");
  onTestFinished(() => bouncer.stop());
  const flags = ["--port", 0, "--database-url", bouncer.url, "--redis-url", services.redis.url];
  const nodes = await Promise.all([0, 1].map(() => launchServer(BUILT_TILEFRAY, flags)));
  onTestFinished(() => Promise.all(nodes.map((node) => node.stop())));
  // Every whole lease is made to last an hour, so that the machine's speed decides nothing.
  await query(
    direct,
    `create function prolong() returns trigger language plpgsql as
      $$ begin new.lease_until := new.lease_until + 3600000; return new; end $$;
    create trigger prolong before insert or update on sessions for each row
      when (new.lease_until > extract(epoch from statement_timestamp()) * 1000 + 2900) execute function prolong()`,
  );
  const [owner, heir] = nodes;
  await createSession(owner.url);
  const admin = await redisClient(services.redis);
  const rollCalls = async () => Number(/numsub:calls=(\d+)/.exec(await admin.info("commandstats"))?.[1] ?? 0);
  owner.signal("SIGSTOP");
  const before = await rollCalls();
  await until(async () => (await rollCalls()) > before + 6);
  expect(await leaseLeftMs(direct)).toBeGreaterThan(3000);
  await owner.stop("SIGKILL");
  await until(async () => (await metric(heir.url, "sessions")) === 1);
});

test("when a node that only relays is killed, its players' heroes stop and their seats wait", async () => {
  const cluster = await startCluster(services);
  const [a, b] = urlsOf(cluster);
  const { players } = await startMatch(cluster, [a, b], 30);
  await cluster.nodes[1].stop("SIGKILL");
  await until(() => players[0].session.seats.some((seat) => !seat.connected));
  await cluster.restart(1);
  await until(() => players[0].session.seats.every((seat) => seat.connected));
  expect(players[0].setbacks).toEqual([]);
});

test("a rolling restart loses no tick", async () => {
  const cluster = await startCluster(services);
  // Nobody knows how long three restarts take, so the host ends the match after them.
  const match = await startMatch(cluster, [cluster.url, cluster.url, cluster.url], 300);
  const gaps = watchGaps(match.players);
  for (const index of [0, 1, 2]) {
    expect(await cluster.nodes[index].stop("SIGTERM")).toBe(0);
    await playsOn(match.players);
    await cluster.restart(index);
  }
  await playsOn(match.players);
  match.players[0].send({ type: "endMatch" });
  await expectGoodEnding(cluster.nodes[0].url, match);
  console.info(`rolling restart: the longest gap between diffs was ${Math.round(gaps.longestMs)} ms`);
  expect(Math.max(...match.players.flatMap((player) => player.setbacks))).toBeLessThanOrEqual(0);
  expect(await cluster.epochOf(match.id)).toBeGreaterThan(2);
});

test("a node that freezes and wakes shows nothing of its own, and there is one owner and one result", async () => {
  const cluster = await startCluster(services);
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
  const cluster = await startCluster(services);
  const match = await startMatch(cluster, [cluster.nodes[1].url], 30);
  const admin = await redisClient(services.redis);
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
