import { expect, onTestFinished, test, vi } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { ManualClock } from "../support/clock.ts";
import { hangUp } from "../support/people.ts";
import { doorsOf, stoppedClockServer } from "../support/table.ts";
import { until } from "../support/wait.ts";
import { useServices } from "./use-services.ts";

const services = useServices();

test.each(["owner", "follower"])("a busy node dozes, except as the %s of a relayed socket", async (role) => {
  const sleep = vi.spyOn(Atomics, "wait").mockReturnValue("timed-out");
  onTestFinished(() => sleep.mockRestore());
  const clock = new ManualClock();
  const limits = { messagesPerSecond: 1000, sessionsPerMinute: 10_000 };
  const shared = { clock, limits, databaseUrl: await services.postgres.newDatabase(), redisUrl: services.redis.url };
  const [busy, other] = [await stoppedClockServer({ ...shared, dozeMs: 50 }), await stoppedClockServer(shared)];
  const newSession = async ({ url }) => (await createSession(url, { bots: 0 })).id;
  const ana = await doorsOf(busy.url, await newSession(busy)).join("Ana");
  /** A quarter of a second, with a new session and over 200 messages a second. */
  const dozes = async () => {
    sleep.mockClear();
    await newSession(busy);
    for (let step = 0; step < 5; step++) {
      await clock.pass(50);
      await ana.say(...Array(10).fill({ type: "move", dir: null }));
    }
    return sleep.mock.calls.length > 0;
  };
  await until(dozes);

  const [owner, follower] = role === "owner" ? [busy, other] : [other, busy];
  const bo = await doorsOf(follower.url, await newSession(owner)).join("Bo");
  expect(await dozes()).toBe(false);
  await hangUp(bo);
  await until(dozes);
});
