import type { ComponentChildren } from "preact";
import { hasEscaped } from "../../../../shared/modes/dungeon/doors.ts";
import { relicsOf } from "../../../../shared/rules/relics.ts";
import type { View } from "../../../../shared/rules/view.ts";
import { findById } from "../../../../shared/rules/world.ts";
import type { Connection } from "../../../connection/connection.ts";
import { capitalised, clockTime, counted } from "../../lib/words.ts";
import { difficultyAfter, downfallOf } from "./run.ts";

interface Props {
  /** The last of the match. */
  view: View;
  tickRate: number;
  you?: number | null;
}

/** How a run went, for your hero or else the party's first. */
export function RunSummary({ view, tickRate, you }: Props): ComponentChildren {
  const { match, rooms, units, tick } = view;
  const heroes = units.filter((unit) => unit.class);
  const hero = findById(heroes, you ?? 0) ?? heroes[0];
  const kills = heroes.reduce((sum, one) => sum + one.kills, 0);
  const facts = [
    match.difficulty && capitalised(match.difficulty),
    clockTime(tick, tickRate),
    `${counted(rooms.length, "room")} found`,
    `${counted(kills, "monster")} slain`,
  ];
  const relics = hero ? relicsOf(match.rules, hero).map(({ title }) => title) : [];
  return (
    <p class="run-summary">
      <b>{facts.filter(Boolean).join(" · ")}</b>
      {hero && <span>{downfallOf(view, hero, hero.id === you)}</span>}
      {hero?.id === you && relics.length > 0 && <small>Your relics: {relics.join(", ")}</small>}
    </p>
  );
}

/** The host's way to go again at once, a step harder or easier. */
export function OtherDifficulty({ view, connection }: { view: View; connection: Connection }): ComponentChildren {
  const difficulty = view.match.difficulty && difficultyAfter(view.match.difficulty, view.units.some(hasEscaped));
  if (!difficulty) return null;
  return (
    <button
      type="button"
      class="button other-difficulty"
      onClick={() => connection.send({ type: "configure", difficulty, autoStart: true })}
    >
      Again on {difficulty}
    </button>
  );
}
