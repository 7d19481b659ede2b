// One line for each objective that has looks, under the name that it has in the rules.

export { shrine } from "./shrine/index.ts";
