import type { Content, ObjectiveEntry } from "./api.ts";

/** The objective whose turn it is. After none, that is the default. */
export function objectiveAfter({ objectives }: Content, last: string | null | undefined): ObjectiveEntry {
  return objectives[(objectives.findIndex(({ name }) => name === last) + 1) % objectives.length] as ObjectiveEntry;
}
