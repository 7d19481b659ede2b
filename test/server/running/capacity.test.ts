import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { limitsWith } from "../../../server/limits.ts";
import { Metrics } from "../../../server/monitoring/metrics.ts";
import { Capacity } from "../../../server/running/capacity.ts";
import { ManualClock } from "../../support/clock.ts";

const PLAIN = { setup: { seats: 12 } };
const LARGE = { setup: { seats: 8, scenario: { heroes: [], rounds: ["_".repeat(1_000_000)] } } };

function node(limitBytes = 256e6) {
  const [clock, heap] = [new ManualClock(), { usedBytes: 30e6, limitBytes }];
  const capacity = new Capacity({ clock, limits: limitsWith(), metrics: new Metrics() }, () => heap);
  const start = (owner, options = PLAIN, load = 0) => {
    capacity.requireRoom(owner, options);
    return capacity.add({ owner, state: { options }, takeBusyMs: () => 1000 * load });
  };
  const startMany = (count, act) => Array.from({ length: count }, (_, index) => act(index));
  return { clock, heap, capacity, start, startMany };
}

test("one address gets ten scenarios of 1 MB in a heap of 256 MB, and then still a plain game", () => {
  const { capacity, start, startMany } = node();
  const [end] = startMany(10, () => start("eve", LARGE));
  const own = /from one address take too much of this server's memory/;
  expect(() => start("eve", LARGE)).toThrow(own);
  expect(() => capacity.requireRoomToChange({ owner: "eve", state: { options: PLAIN } }, LARGE)).toThrow(own);
  start("eve");
  start("ana", LARGE);
  end();
  start("eve", LARGE);
});

test("sessions are refused when they could grow to half of the heap, or when half of it is in use", () => {
  const { start, startMany } = node();
  startMany(31, (address) => start(address, LARGE));
  expect(() => start("ana", LARGE)).toThrow("no memory");
  const other = node();
  other.heap.usedBytes = 129e6;
  expect(() => other.start("ana")).toThrow("no memory");
});

test("one address cannot take more than half of the sessions", () => {
  const { start, startMany } = node(4e9);
  startMany(1000, () => start("eve"));
  expect(() => start("eve")).toThrow("Too many sessions from one address. The limit is 1000.");
  start("ana");
});

test("a server whose time is taken refuses everybody, until sessions end", () => {
  const { clock, start, startMany } = node();
  const ends = startMany(70, (address) => start(address, PLAIN, 0.01));
  clock.advance(5000);
  expect(() => start("ana")).toThrow("too busy");
  for (const end of ends.slice(50)) end();
  start("ana");
});

test("an address whose matches take all the time is refused, and nobody else is", () => {
  const { clock, start, startMany } = node();
  startMany(9, () => start("eve", PLAIN, 0.1));
  clock.advance(5000);
  expect(() => start("eve")).toThrow("too busy");
  start("ana");
});

test("a large young generation does not count as room for sessions", () => {
  const compiled = new URL("../../../.test-build/server/running/capacity.js", import.meta.url);
  const script = `import("${compiled}").then(({ heapOfProcess }) => console.log(String(heapOfProcess().limitBytes)))`;
  const flags = ["--max-old-space-size=256", "--max-semi-space-size=64"];
  expect(Number(execFileSync(process.execPath, [...flags, "--eval", script]))).toBe(256 * 2 ** 20);
});
