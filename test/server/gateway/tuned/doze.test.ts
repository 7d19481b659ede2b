import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { Doze } from "../../../../server/gateway/tuned/doze.ts";
import { ManualClock } from "../../../support/clock.ts";

/** How long a server sleeps after a second with this many messages. */
async function sleepsAfter({ messages = 100, longestMs = 50, neededInMs = 80, called = false }) {
  const wait = vi.spyOn(Atomics, "wait").mockReturnValue("timed-out");
  onTestFinished(() => wait.mockRestore());
  const clock = new ManualClock();
  const doze = new Doze(clock, longestMs, () => 1000 + neededInMs);
  clock.advance(1000);
  if (called) doze.heardCall();
  for (let heard = 0; heard < messages; heard++) doze.heardMessage();
  await setImmediate();
  return wait.mock.calls.map((call) => call[3]);
}

test.each([
  ["sleeps once for a batch, no longer than its limit", {}, [50]],
  ["wakes for the next tick", { neededInMs: 10 }, [11]],
  ["stays awake when a tick is due", { neededInMs: 0 }, []],
  ["stays awake with few messages", { messages: 99 }, []],
  ["stays awake just after a new connection or request", { called: true }, []],
  ["stays awake when dozing is off", { longestMs: 0 }, []],
])("a server %s", async (_rule, situation, sleeps) => {
  expect(await sleepsAfter(situation)).toEqual(sleeps);
});
