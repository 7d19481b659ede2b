import fc from "fast-check";

// A property that fails must fail on every run. Set SEED to explore other inputs.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
