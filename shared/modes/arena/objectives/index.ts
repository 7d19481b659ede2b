// One line for each objective. The name that it is exported by is the one that a setup asks for.

export { banner } from "./banner/index.ts";
export { lastStand as "last-stand" } from "./last-stand/index.ts";
export { shrine } from "./shrine/index.ts";
export { turf } from "./turf/index.ts";
