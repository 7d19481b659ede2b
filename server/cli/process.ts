import { constants } from "node:os";
import { getHeapStatistics, setFlagsFromString } from "node:v8";

/**
 * Fires at Ctrl-C, at `kill`, and when the terminal closes, and sets the exit status that a shell expects then.
 * Under npm one Ctrl-C arrives twice. The listeners stay, so that the second cannot cut the clearing up short.
 */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      controller.abort();
    });
  }
  return controller.signal;
}

/**
 * A view lives for one tick, and many are alive at each collection. V8 concludes that all views are long-lived, and
 * starts making them in the old generation, which then needs a full collection every few seconds.
 */
const NO_PRETENURING = "--no-allocation-site-pretenuring";

/**
 * Little reaches the old generation, so V8 would collect it whenever it had grown by a tenth. Each time, every match
 * stands still. With this it waits until the old generation has doubled.
 */
const COLLECT_WHEN_DOUBLED = "--heap-growing-percent=100";

/** In a smaller heap, so much garbage could have new sessions refused for want of memory. */
const LARGE_HEAP_BYTES = 1_000_000_000;

export function v8Flags(): string[] {
  const hasRoom = getHeapStatistics().heap_size_limit >= LARGE_HEAP_BYTES;
  return hasRoom ? [NO_PRETENURING, COLLECT_WHEN_DOUBLED] : [NO_PRETENURING];
}

/** This affects the whole process, so only the command line calls it. */
export function tuneV8(): void {
  for (const flag of v8Flags()) setFlagsFromString(flag);
}
