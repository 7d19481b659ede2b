import type { ComponentChildren } from "preact";
import { hasEscaped } from "../../../../shared/modes/dungeon/doors.ts";
import { relicsOf } from "../../../../shared/rules/relics.ts";
import type { View } from "../../../../shared/rules/view.ts";
import { findById } from "../../../../shared/rules/world.ts";
import type { Connection } from "../../../connection/connection.ts";
import { titled } from "../../lib/built-in.ts";
import { known, t } from "../../lib/i18n.ts";
import { clockTime } from "../../lib/words.ts";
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
    match.difficulty && titled(match.difficulty),
    clockTime(tick, tickRate),
    t("{count, plural, one {# room} other {# rooms}} found", { count: rooms.length }),
    t("{count, plural, one {# monster} other {# monsters}} slain", { count: kills }),
  ];
  const relics = hero ? relicsOf(match.rules, hero).map(({ title }) => known(title)) : [];
  return (
    <p class="run-summary">
      <b>{facts.filter(Boolean).join(" · ")}</b>
      {hero && <span>{downfallOf(view, hero, hero.id === you)}</span>}
      {hero?.id === you && relics.length > 0 && (
        <small>{t("Your relics: {relics}", { relics: relics.join(", ") })}</small>
      )}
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
      {t(
        { message: "Again on {difficulty}", comment: "A button: play again at this difficulty" },
        { difficulty: known(difficulty) },
      )}
    </button>
  );
}
