import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { ManualClock } from "../support/clock.ts";
import { call, metric } from "../support/http.ts";
import { hangUp } from "../support/people.ts";
import { doorsOf, stoppedClockServer } from "../support/table.ts";
import { until } from "../support/wait.ts";
import { silentProxy } from "./silent-proxy.ts";
import { useServices } from "./use-services.ts";

const services = useServices();

const redisProblemOf = async ({ url }) => (await call(url, "/healthz")).body.problems?.redis;

/** Two nodes on one stopped clock, each behind its own proxy to Redis, and a lobby that the first owns. */
async function twoNodes(request = {}) {
  const databaseUrl = await services.postgres.newDatabase();
  const clock = new ManualClock();
  const start = async () => {
    const proxy = await silentProxy(services.redis.url);
    return { proxy, ...(await stoppedClockServer({ clock, databaseUrl, redisUrl: proxy.url })) };
  };
  const [owner, follower] = [await start(), await start()];
  const { id, hostToken } = await createSession(owner.url, { bots: 0, ...request });
  /** Waits for a round trip to the database at each step, so that the clock never runs far ahead of the services. */
  const pass = async (ms) => {
    for (let left = ms; left > 0; left -= 250) {
      await clock.pass(250);
      await call(follower.url, `/api/sessions/${id}`);
    }
  };
  const eventually = (check) => until(async () => (await check()) || void (await pass(250)));
  const [here, there] = [doorsOf(owner.url, id), doorsOf(follower.url, id)];
  return { owner, follower, hostToken, here, there, pass, eventually };
}

test.each(["owner", "follower"])("the %s dials Redis again when its connections go silent", async (which) => {
  const nodes = await twoNodes({ autoStart: true });
  const { there, pass, eventually } = nodes;
  const node = nodes[which];
  const ana = await there.join("Ana");
  node.proxy.goSilent();
  // Long enough for the first new connections to go silent too, in their handshakes.
  await pass(5000);
  expect(await redisProblemOf(node)).toBe("it does not answer");
  node.proxy.takeNewCalls();
  const { tick } = ana.view;
  await eventually(async () => ana.view.tick > tick + 50 && !(await redisProblemOf(node)));
  expect([ana.closeCode, ana.all("error")]).toEqual([null, []]);
});

test("a server does not wait for ever for a Redis that is silent at its start", async () => {
  const proxy = await silentProxy(services.redis.url);
  proxy.goSilent();
  const clock = new ManualClock();
  const databaseUrl = await services.postgres.newDatabase();
  let failure;
  stoppedClockServer({ clock, databaseUrl, redisUrl: proxy.url }).catch((error) => (failure = error));
  await until(async () => (await clock.pass(500)) ?? failure);
  expect(failure.message).toBe("cannot reach Redis: it does not answer");
});

test("a stall gives a joiner one welcome and one token, and one who is refused one error", async () => {
  const { follower, here, there, pass, eventually } = await twoNodes();
  const [watcher, bo, namesake] = [await there.watch(), await there.open(), await there.open()];
  const ana = await here.join("Ana");
  follower.proxy.goSilent();
  await bo.say({ type: "join", name: "Bo", class: "knight" });
  await namesake.say({ type: "join", name: "Ana", class: "knight" });
  const published = await metric(follower.url, "relay_published_total");
  await pass(2750);
  // At least two rolls, and a second copy of the greetings.
  expect(await metric(follower.url, "relay_published_total")).toBeGreaterThanOrEqual(published + 2);
  follower.proxy.catchUp();
  await eventually(() => bo.view);
  await bo.say({ type: "chat", text: "Hello" });
  await Promise.all([watcher, bo].map((socket) => socket.next("chat")));
  await namesake.say();
  expect([bo.all("welcome").length, namesake.all("error").length]).toEqual([1, 1]);
  expect((await here.resume(bo.all("welcome")[0].token)).session.seats).toHaveLength(2);
  expect(ana.all("error")).toEqual([]);
});

test.each(["owner", "follower"])("the host keeps the role while the %s cannot reach Redis", async (which) => {
  const nodes = await twoNodes();
  const { hostToken, here, there, pass, eventually } = nodes;
  const [host, bo] = [await there.join("Ana", { hostToken }), await here.join("Bo")];
  nodes[which].proxy.goSilent();
  await pass(30_000);
  expect(bo.session.seats[0].connected).toBe(false);
  nodes[which].proxy.takeNewCalls();
  await eventually(async () => !(await redisProblemOf(nodes[which])));
  const back = await there.resume(host.welcome.token);
  expect([back.welcome.host, bo.all("host")]).toEqual([true, []]);

  // One who stays away is still replaced in the end.
  await hangUp(back);
  await eventually(() => bo.all("host").length === 1);
});
