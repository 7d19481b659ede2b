import type { ComponentChildren } from "preact";
import type { Difficulty } from "../../../../shared/content/difficulties.ts";
import type { ModeName } from "../../../../shared/rules/world.ts";
import { dungeonTitle } from "../../lib/built-in.ts";
import { known, rich, t } from "../../lib/i18n.ts";
import { presentationOf } from "../../modes/presentation.ts";

interface Props {
  mode: ModeName;
  objective?: string | null;
  rulesName: string | null;
  dungeonName?: string | null;
  difficulty: Difficulty | null;
  daily: string | null;
}

/** What a session plays: its mode in a sentence, with its dungeon, its difficulty and its house rules. */
export function Blurb({ mode, objective, rulesName, dungeonName, difficulty, daily }: Props): ComponentChildren {
  const { blurb, house } = presentationOf({ mode, objective });
  return (
    <p class="tagline">
      {dungeonName && (
        <b>
          <bdi>{dungeonTitle(dungeonName)}</bdi>.{" "}
        </b>
      )}
      {rulesName !== null && house ? house.blurb : blurb}{" "}
      {daily && (
        <span class="badge">{t({ message: "The dungeon of {day}", comment: "{day} is a date" }, { day: daily })}</span>
      )}{" "}
      {difficulty && <span class="badge">{t("Difficulty: {difficulty}", { difficulty: known(difficulty) })}</span>}{" "}
      {rulesName !== null && (
        <span class="badge">{rich("Rules: {name}", { name: <bdi>{known(rulesName)}</bdi> })}</span>
      )}
    </p>
  );
}
