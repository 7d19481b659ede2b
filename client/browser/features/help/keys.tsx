import type { ComponentChildren } from "preact";
import { type Ruleset, skillNamed } from "../../../../shared/rules/ruleset.ts";
import type { MatchView } from "../../../../shared/rules/view.ts";
import { useKeyNames } from "../../input/key-names.ts";
import { presentationOf } from "../../modes/presentation.ts";

/** A match's view is one. */
export type Game = Pick<MatchView, "mode" | "rules"> & Partial<Pick<MatchView, "objective">>;

/** The controls, in one line. */
export function Keys({ game }: { game: Game }): ComponentChildren {
  const strikes = game.rules.settings.startingWeapon !== null;
  const casts = someClassHas(game.rules, "skill");
  const castsSecond = someClassHas(game.rules, "secondSkill");
  const keys = useKeyNames();
  return (
    <p class="keys">
      <span class="for-keyboard">
        <kbd>{keys.walk}</kbd> <kbd>arrows</kbd> or click to walk&nbsp;·{" "}
        {casts && !castsSecond && (
          <>
            <kbd>{keys.skill}</kbd> or right-click skill&nbsp;·{" "}
          </>
        )}
        {castsSecond && (
          <>
            <kbd>{keys.skill}</kbd> <kbd>{keys.secondSkill}</kbd> or right/middle-click skills&nbsp;·{" "}
          </>
        )}
        {strikes && (
          <>
            <kbd>Space</kbd> strike&nbsp;·{" "}
          </>
        )}
        {presentationOf(game).explored && (
          <>
            <kbd>{keys.potion}</kbd> potion&nbsp;· <kbd>{keys.look}</kbd> look&nbsp;·{" "}
          </>
        )}
        <kbd>Enter</kbd> chat{keys.assumed && ` · letters as on ${keys.assumed}`}
      </span>
      <span class="for-touch">
        Steer with the pad or tap a tile. {strikes && "The gold button strikes. "}
        {casts && "Tap the blue one to cast your skill, or drag it to aim. "}
        {castsSecond && "The green one is your second skill."}
      </span>
    </p>
  );
}

export function someClassHas(rules: Ruleset, skill: "skill" | "secondSkill"): boolean {
  return Object.values(rules.classes).some((heroClass) => skillNamed(rules, heroClass[skill]));
}
