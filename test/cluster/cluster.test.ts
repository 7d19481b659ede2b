import { describe, expect, onTestFinished, test } from "vitest";
import { createSession, getRules, getSession, listSessions } from "../../client/connection/index.ts";
import { systemClock } from "../../server/clock.ts";
import { Bus } from "../../server/cluster/bus.ts";
import { FollowerRelay } from "../../server/cluster/follower-relay.ts";
import { OwnerRelay } from "../../server/cluster/owner-relay.ts";
import { Pacer } from "../../server/fairness/pacer.ts";
import { busyPlayer, expectOneWholeHistory } from "../support/history.ts";
import { doorsOf } from "../support/table.ts";
import { sleep, until } from "../support/wait.ts";
import { expectGoodEnding, startCluster, startMatch, urlsOf } from "./nodes.ts";
import { redisClient, useServices } from "./use-services.ts";

const services = useServices();

async function openBus() {
  const bus = await Bus.connect(services.redis.url, { clock: systemClock, health: { working() {}, failing() {} } });
  onTestFinished(() => bus.close());
  return bus;
}

describe("any node serves any client", () => {
  test("listing, joining, watching, resuming, host controls, chat and replays", async () => {
    const cluster = await startCluster(services);
    const [a, b, c] = urlsOf(cluster);
    await createSession(a, { public: false });
    const { id, hostToken } = await createSession(a, { durationTicks: 30 });
    const [viaA, viaB, viaC] = [a, b, c].map((url) => doorsOf(url, id));
    const host = await viaB.join("Ana", { hostToken }, { protocol: "tilefray.v2" });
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

  test("house rules, a map file, teams and skills, also after the owner has gone", async () => {
    const cluster = await startCluster(services);
    const [a, b, c] = urlsOf(cluster);
    const rows = ["LLLVVV", "LLLVV#", "WWWDDD", "WWWDDD"];
    const ruleset = "classes:\n  hag:\n    looksLike: wizard\n";
    const request = { ruleset, map: rows.join("\n"), teams: 2, botLevel: "easy", tickRate: 30, durationTicks: 150 };
    const { id, hostToken } = await createSession(a, request);
    expect(await getRules(b, id)).toEqual(await getRules(a, id));
    expect(await (await doorsOf(c, id).open()).refusalOf({ type: "join", name: "Bo", class: "ogre" })).toBe(
      "bad-message",
    );
    const ana = await busyPlayer(b, id, { name: "Ana", class: "hag", hostToken });
    onTestFinished(() => ana.close());
    ana.on("view", ({ tick }) => tick % 5 === 0 && ana.me && ana.skill(ana.me.row, ana.me.col));
    ana.setTeam(2);
    ana.send({ type: "start" });
    await until(() => ana.view.tick > 20);
    await cluster.nodes[0].stop("SIGTERM");

    await expectGoodEnding(c, { id, players: [ana], heroes: [ana.you] });
    expect(await cluster.epochOf(id)).toBe(2);
    expect(ana.session).toMatchObject({ map: "custom", teams: 2, botLevel: "easy" });
    expect([ana.me.class, ana.me.team, ana.view.rooms[0].tiles]).toEqual(["hag", 2, rows]);
    expect(ana.me.skillAt).toBeGreaterThan(0);
  });

  test("a frame is published once however many watch, and a gap is mended with a snapshot", async () => {
    const cluster = await startCluster(services);
    const [, b, c] = urlsOf(cluster);
    const match = await startMatch(cluster, [b], 10);
    const audience = await Promise.all([b, b, b, c, c, c].map((url) => doorsOf(url, match.id).watch()));
    const [listener, admin] = [await redisClient(services.redis), await redisClient(services.redis)];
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
  const [followerBus, ownerBus, listener] = [await openBus(), await openBus(), await redisClient(services.redis)];
  const stoppedClock = { now: () => 0, after: () => () => {} };
  const published = [];
  await listener.subscribe("tilefray:up:ABCDEF", (text) => published.push(text));
  const audience = { peers: new Map(), resync: () => feed.receive("viewer", { type: "watch" }) };
  const feed = new FollowerRelay(followerBus, stoppedClock, "ABCDEF", audience);
  audience.resync();
  await until(() => published.length === 1);

  const heard = [];
  const source = new OwnerRelay(
    ownerBus,
    { pacer: new Pacer(stoppedClock), onHeartbeat: () => () => {} },
    { id: "ABCDEF", epoch: 2 },
    audience,
  );
  source.listen({ greet: (viewer, greeting) => void heard.push([viewer, greeting]) });
  await until(() => heard.length > 0);
  expect(heard).toEqual([["viewer", { type: "watch" }]]);
});
