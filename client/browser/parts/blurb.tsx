import type { ComponentChildren } from "preact";
import { MODES } from "../../../shared/modes/index.ts";
import type { MatchView } from "../../../shared/rules/view.ts";
import { PRESENTATIONS } from "../presentation.ts";

/** What a session plays: its mode in a sentence, and the name of its house rules if it has any. */
export function Blurb({ mode, rules }: Pick<MatchView, "mode" | "rules">): ComponentChildren {
  const isOwn = rules.name === MODES[mode].rules.name;
  return (
    <p class="tagline">
      {PRESENTATIONS[mode].blurb}{" "}
      {!isOwn && (
        <span class="badge">
          Rules: <bdi>{rules.name}</bdi>
        </span>
      )}
    </p>
  );
}
