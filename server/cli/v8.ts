import { setFlagsFromString } from "node:v8";

export const V8_FLAGS = [
  // A view lives for one tick, and many are alive at each collection. V8 concludes that all views are long-lived, and
  // starts making them in the old generation, which then needs a full collection every few seconds.
  "--no-allocation-site-pretenuring",
  // V8 compiles the rules again inside each of their callers, and all of it again after a first death or shrine.
  // A tick's time goes on cache misses and not on calls, so less inlining loses little speed, and compiles sooner.
  "--max-inlined-bytecode-size=60",
  "--max-inlined-bytecode-size-cumulative=120",
  "--no-turbo-loop-peeling",
];

/** This affects the whole process, so only the command line calls it. */
export function tuneV8(): void {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
}
