import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Delay } from "../../../../client/browser/state/delay.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => vi.useRealTimers());

test("the delay is that of most round trips, and one hiccup does not move it", () => {
  const delay = new Delay({ send() {} });
  expect(delay.ms).toBeNull();
  const shown = [40, 900, 40, 300, 300].map((ms) => {
    delay.measure();
    vi.advanceTimersByTime(ms);
    delay.hearPong();
    return delay.ms;
  });
  expect(shown).toEqual([40, 40, 40, 40, 300]);
});

test("one ping is out at a time, until it is given up", () => {
  const send = vi.fn();
  const delay = new Delay({ send });
  delay.measure();
  delay.measure();
  expect(send).toHaveBeenCalledTimes(1);
  vi.advanceTimersByTime(60_000);
  delay.measure();
  expect(send).toHaveBeenCalledTimes(2);
});
