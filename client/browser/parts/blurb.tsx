import type { ComponentChildren } from "preact";
import type { ModeName } from "../../../shared/rules/world.ts";
import { PRESENTATIONS } from "../presentation.ts";

/** What a session plays: its mode in a sentence, and the name of its house rules if it has any. */
export function Blurb({ mode, rulesName }: { mode: ModeName; rulesName: string | null }): ComponentChildren {
  return (
    <p class="tagline">
      {PRESENTATIONS[mode].blurb}{" "}
      {rulesName !== null && (
        <span class="badge">
          Rules: <bdi>{rulesName}</bdi>
        </span>
      )}
    </p>
  );
}
