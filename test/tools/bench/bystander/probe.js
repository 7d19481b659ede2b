// Loaded into the server with `--import`. Other programs can stretch a gap on the clock, but not the CPU time that the
// ticks' thread spends in it, so that is measured too.

import { subscribe } from "node:diagnostics_channel";
import { readFileSync } from "node:fs";
import { getHeapStatistics } from "node:v8";
import { isMainThread } from "node:worker_threads";
import { answerWith } from "../child.js";

const threadCpuMs = () => Number.parseInt(readFileSync("/proc/thread-self/schedstat", "utf8"), 10) / 1e6;

const worst = { cpuGapMs: 0, heapBytes: 0 };

if (isMainThread) {
  answerWith({
    watch(id) {
      let lastCpuMs = threadCpuMs();
      subscribe("tilefray:tick", ({ session }) => {
        if (session !== id) return;
        const cpuMs = threadCpuMs();
        worst.cpuGapMs = Math.max(worst.cpuGapMs, cpuMs - lastCpuMs);
        worst.heapBytes = Math.max(worst.heapBytes, getHeapStatistics().used_heap_size);
        lastCpuMs = cpuMs;
      });
    },
    report: () => worst,
  });
}
