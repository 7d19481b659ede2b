import { Histogram as LibraryHistogram, Registry } from "prom-client";
import { expect, test } from "vitest";
import { Histogram } from "../../server/histogram.ts";

test("a histogram prints just as prom-client's own does", async () => {
  const buckets = [0.00025, 0.1, 1];
  const [ours, theirs] = [new Registry(), new Registry()];
  const histogram = new Histogram("wait_seconds", "A wait", buckets);
  ours.registerMetric(histogram);
  const reference = new LibraryHistogram({ name: "wait_seconds", help: "A wait", buckets, registers: [theirs] });
  for (const value of [0, 0.00025, 0.0003, 0.1, 0.5, 7, 1]) {
    expect(await ours.metrics()).toBe(await theirs.metrics());
    histogram.observe(value);
    reference.observe(value);
  }
  expect(await ours.metrics()).toContain('wait_seconds_bucket{le="+Inf"} 7');
});
