import { expect, test, vi } from "vitest";
import { createSession } from "../../../client/connection/index.ts";
import { Scheduler } from "../../../server/running/scheduler.ts";
import { ARENA_REFEREE } from "../../../shared/modes/arena/referee.ts";
import { ManualClock } from "../../support/clock.ts";
import { doorsOf, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

test.each([1, 3, 10, 60, 200])("under sustained load, a rate of %i ticks a second does not sag", (tickRate) => {
  const clock = new ManualClock();
  const scheduler = new Scheduler(clock);
  const beats = Array.from({ length: 20 }, () => 0);
  beats.forEach((_, index) => {
    scheduler.add(1000 / tickRate, () => {
      beats[index]++;
      // Together the sessions keep the process busy for 70% of the time.
      clock.nowMs += 35 / tickRate;
    });
  });
  // A session first waits for its turn, which is no sag.
  clock.advance(1000);
  beats.fill(0);
  clock.advance(60_000);
  for (const count of beats) expect(Math.abs(count - 60 * tickRate)).toBeLessThanOrEqual(Math.ceil(tickRate / 50));
});

test("fifty sessions share one turn, whenever they began", () => {
  const clock = new ManualClock();
  const scheduler = new Scheduler(clock);
  const turns = new Set();
  for (let session = 0; session < 50; session++) {
    scheduler.add(100, (dueMs) => void turns.add(dueMs % 100));
    clock.advance(37);
  }
  clock.advance(100);
  expect(turns.size).toBe(1);
});

test("sessions are spread over two turns of a tick, behind one timer", () => {
  const clock = new ManualClock();
  const scheduler = new Scheduler(clock);
  const beatsAt = new Map();
  for (let session = 0; session < 100; session++) {
    scheduler.add(100, (dueMs) => void beatsAt.set(dueMs, (beatsAt.get(dueMs) ?? 0) + 1));
  }
  clock.advance(100);
  expect(beatsAt.size).toBe(2);
  expect(new Set(beatsAt.values())).toEqual(new Set([100 / beatsAt.size]));
  expect(clock.timers.size).toBe(1);
});

test("more sessions get more turns, not longer ones", () => {
  const clock = new ManualClock();
  const scheduler = new Scheduler(clock);
  const dueMs = [];
  for (let session = 0; session < 500; session++) scheduler.add(100, (due) => void dueMs.push(due % 100));
  clock.advance(200);
  const turns = new Set(dueMs);
  expect(turns.size).toBe(10);
  for (const turn of turns) expect(dueMs.slice(0, 500).filter((due) => due === turn)).toHaveLength(50);
});

test("the sessions of a turn all play before any shows, and each shows a tick before it plays the next", () => {
  const clock = new ManualClock();
  const scheduler = new Scheduler(clock);
  const done = [];
  for (const name of ["a", "b"]) {
    scheduler.add(50, () => {
      done.push(`${name} plays`);
      return () => done.push(`${name} shows`);
    });
  }
  // Both wake a beat behind.
  clock.nowMs += 100;
  clock.advance(0);
  const turn = ["a plays", "b plays", "a shows", "b shows"];
  expect(done).toEqual([...turn, ...turn]);
});

test("after a long stall a session catches up five ticks, and no more", () => {
  const clock = new ManualClock();
  const beat = vi.fn();
  new Scheduler(clock).add(100, beat);
  clock.nowMs += 10_000;
  clock.advance(0);
  expect(beat).toHaveBeenCalledTimes(5);
});

test("a cancelled session gets no more beats, and leaves no timer", () => {
  const clock = new ManualClock();
  const beat = vi.fn();
  const cancel = new Scheduler(clock).add(100, beat);
  clock.advance(100);
  cancel();
  clock.advance(1000);
  expect(beat).toHaveBeenCalledTimes(1);
  expect(clock.timers.size).toBe(0);
});

test("a session that throws ends alone", async () => {
  const { url, watch, clock } = await table({ autoStart: true });
  const other = await createSession(url, { mode: "classic", autoStart: true });
  const [doomed, spared] = [await watch(), await doorsOf(url, other.id).watch()];
  const fault = vi.spyOn(ARENA_REFEREE, "score").mockImplementation(() => {
    throw new Error("a fault in the rules");
  });
  await clock.pass(2000).finally(() => fault.mockRestore());
  expect((await doomed.next("error")).code).toBe("session-ended");
  await until(() => spared.view.tick === 4);
});

test.each([
  ["another owner's", "eve", 200],
  ["its own owner's", "ana", 5],
])("a match keeps time beside a hundred heavy ones that are %s, and they all get beats", (_whose, owner, size) => {
  const clock = new ManualClock();
  const scheduler = new Scheduler(clock);
  const beatsAt = [];
  scheduler.add(100, () => void beatsAt.push(clock.nowMs), { owner: "ana", size: () => size });
  const heavyBeats = Array.from({ length: 100 }, () => 0);
  heavyBeats.forEach((_, index) => {
    const beat = () => {
      heavyBeats[index]++;
      clock.nowMs += 5;
    };
    scheduler.add(5, beat, { owner, size: () => 200 });
  });
  clock.advance(5000);
  expect(beatsAt.length).toBeGreaterThanOrEqual(49);
  expect(Math.max(...beatsAt.slice(1).map((atMs, index) => atMs - beatsAt[index]))).toBeLessThanOrEqual(160);
  expect(Math.min(...heavyBeats)).toBeGreaterThanOrEqual(7);
});
