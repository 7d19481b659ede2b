import type { MatchView } from "../rules/view.ts";
import type { MatchSummary } from "./api.ts";

/** What a match's summary says of the game that was played. It leaves out what the match did not have. */
export function gameOf(match: MatchView): Pick<MatchSummary, "mode" | "objective" | "modifiers" | "difficulty"> {
  const { mode, objective, modifiers, difficulty } = match;
  return {
    mode,
    ...(objective && { objective }),
    ...(modifiers.length > 0 && { modifiers }),
    ...(difficulty && { difficulty }),
  };
}
