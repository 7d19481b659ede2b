import type { ComponentChildren } from "preact";
import type { ModeName } from "../../../shared/rules/world.ts";
import { PRESENTATIONS } from "../presentation.ts";

interface Props {
  mode: ModeName;
  rulesName: string | null;
  dungeonName?: string | null;
}

/** What a session plays: its mode in a sentence, with the names of its dungeon and its house rules. */
export function Blurb({ mode, rulesName, dungeonName }: Props): ComponentChildren {
  return (
    <p class="tagline">
      {dungeonName && (
        <b>
          <bdi>{dungeonName}</bdi>.{" "}
        </b>
      )}
      {PRESENTATIONS[mode].blurb}{" "}
      {rulesName !== null && (
        <span class="badge">
          Rules: <bdi>{rulesName}</bdi>
        </span>
      )}
    </p>
  );
}
