import { setFlagsFromString } from "node:v8";

/**
 * A view lives for one tick, and many are alive at each collection. V8 concludes that all views are long-lived, and
 * starts making them in the old generation, which then needs a full collection every few seconds.
 */
export const NO_PRETENURING = "--no-allocation-site-pretenuring";

/** This affects the whole process, so only the command line calls it. */
export function tuneV8(): void {
  setFlagsFromString(NO_PRETENURING);
}
