// One line for each objective. The name that it is exported by is the one that a setup asks for.

export { shrine } from "./shrine/index.ts";
