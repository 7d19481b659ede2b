// One line for each objective that has looks, under the name that it has in the rules.

export { banner } from "./banner/index.ts";
export { lastStand as "last-stand" } from "./last-stand/index.ts";
export { shrine } from "./shrine/index.ts";
export { turf } from "./turf/index.ts";
