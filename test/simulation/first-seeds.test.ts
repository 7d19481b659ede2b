import { testSeeds } from "./seeds.ts";

// Two files, so that two cores share the seeds.
testSeeds(1, 125);
