import { type Ruleset, skillNamed } from "../../../../shared/rules/ruleset.ts";
import type { MatchView } from "../../../../shared/rules/view.ts";
import { memo } from "../../components/memo.ts";
import { onDemand } from "../../components/on-demand.tsx";
import { useKeyNames } from "../../input/key-names.ts";
import { rich, t } from "../../lib/i18n.ts";
import { presentationOf } from "../../modes/presentation.ts";

const PadKeys = onDemand(() => import("./pad-keys.tsx").then((script) => script.PadKeys));

/** A match's view is one. */
export type Game = Pick<MatchView, "mode" | "rules"> & Partial<Pick<MatchView, "objective">>;

/** The controls, in one line. */
export const Keys = memo(({ game }: { game: Game }) => {
  const strikes = game.rules.settings.startingWeapon !== null;
  const casts = someClassHas(game.rules, "skill");
  const castsSecond = someClassHas(game.rules, "secondSkill");
  const keys = useKeyNames();
  if (keys.pad)
    return (
      <p class="keys">
        <PadKeys game={game} buttons={keys.pad.buttons} />
      </p>
    );
  const kbd = <kbd />;
  return (
    <p class="keys">
      <span class="for-keyboard">
        {rich("<kbd>{keys}</kbd> <kbd>arrows</kbd> or click to walk", { kbd, keys: <bdo dir="ltr">{keys.walk}</bdo> })}
        &nbsp;·{" "}
        {casts && !castsSecond && (
          <>{rich("<kbd>{key}</kbd> or right-click skill", { kbd, key: keys.skill })}&nbsp;· </>
        )}
        {castsSecond && (
          <>
            {rich("<kbd>{first}</kbd> <kbd>{second}</kbd> or right/middle-click skills", {
              kbd,
              first: keys.skill,
              second: keys.secondSkill,
            })}
            &nbsp;·{" "}
          </>
        )}
        {strikes && <>{rich("<kbd>{key}</kbd> strike", { kbd, key: keys.strike })}&nbsp;· </>}
        {presentationOf(game).explored && (
          <>
            {rich("<kbd>{key}</kbd> potion", { kbd, key: keys.potion })}&nbsp;·{" "}
            {rich("<kbd>{key}</kbd> look", { kbd, key: keys.look })}&nbsp;·{" "}
          </>
        )}
        {rich("<kbd>Enter</kbd> chat", { kbd })}
        {keys.assumed &&
          ` · ${t({ message: "letters as on {layout}", comment: "A keyboard's layout, such as QWERTY" }, { layout: keys.assumed })}`}
      </span>
      <span class="for-touch">
        {t("Steer with the pad or tap a tile.")} {strikes && `${t("The gold button strikes.")} `}
        {casts && `${t("Tap the blue one to cast your skill, or drag it to aim.")} `}
        {castsSecond && t("The green one is your second skill.")}
      </span>
    </p>
  );
});

export function someClassHas(rules: Ruleset, skill: "skill" | "secondSkill"): boolean {
  return Object.values(rules.classes).some((heroClass) => skillNamed(rules, heroClass[skill]));
}
