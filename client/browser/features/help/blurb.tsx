import type { ComponentChildren } from "preact";
import type { Difficulty } from "../../../../shared/content/difficulties.ts";
import type { ModeName } from "../../../../shared/rules/world.ts";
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
          <bdi>{dungeonName}</bdi>.{" "}
        </b>
      )}
      {rulesName !== null && house ? house.blurb : blurb} {daily && <span class="badge">The dungeon of {daily}</span>}{" "}
      {difficulty && <span class="badge">Difficulty: {difficulty}</span>}{" "}
      {rulesName !== null && (
        <span class="badge">
          Rules: <bdi>{rulesName}</bdi>
        </span>
      )}
    </p>
  );
}
