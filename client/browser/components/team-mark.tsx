import type { ComponentChildren } from "preact";
import { INK } from "../art/palette.ts";
import { teamName, teamStyle } from "../art/teams.ts";

export function TeamMark({ team }: { team: number }): ComponentChildren {
  const style = teamStyle(team);
  if (!style) return null;
  return (
    <svg class="icon" viewBox="-13 -13 26 26" role="img" aria-label={teamName(team)}>
      <path d={style.shape} fill={style.colour} stroke={INK} stroke-width="2.5" stroke-linejoin="round" />
    </svg>
  );
}
