import type { ComponentChildren } from "preact";
import type { Standing } from "../../../shared/modes/standings.ts";
import type { SessionInfo } from "../../../shared/protocol/messages.ts";
import { classOf, type Ruleset } from "../../../shared/rules/ruleset.ts";
import type { View } from "../../../shared/rules/view.ts";
import { findById, isAlive, type Team } from "../../../shared/rules/world.ts";
import { lookOf } from "../art/looks.ts";
import { teamStyle } from "../art/teams.ts";
import { Figure } from "../parts/figure.tsx";
import { memo } from "../parts/memo.ts";
import { Meter } from "../parts/meter.tsx";
import { TeamMark } from "../parts/team-mark.tsx";
import { rankedTeams } from "../play/outcome.ts";
import { standingsIn } from "../play/standings.ts";
import { PRESENTATIONS, scoreOf } from "../presentation.ts";

interface Props {
  view: View;
  session?: SessionInfo;
  /** You, or the hero that you follow. */
  marked: number | null;
  /** Given for a spectator. */
  onFollow?(id: number | null): void;
  /** What goes under the heading. */
  children?: ComponentChildren;
}

/** Redrawing 200 rows at every tick would cost the map its frame rate. The result lists everybody. */
const MAX_LISTED = 24;

export function Scoreboard({ view, session, marked, onFollow, children }: Props): ComponentChildren {
  const { mode, rules } = view.match;
  const { cooperative } = PRESENTATIONS[mode];
  const listed = standingsIn(view).filter(({ id }, index) => index < MAX_LISTED || id === marked);
  return (
    <section class="scoreboard" aria-label="Scoreboard">
      <header>
        <h2>{session?.dungeonName ?? (cooperative ? "The party" : "Scores")}</h2>
        {session && <span class="faint">{session.spectators} watching</span>}
      </header>
      {children}
      {view.teams.length > 0 && <TeamTotals teams={view.teams} marked={listed.find(({ id }) => id === marked)?.team} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be in reach of the keyboard. */}
      <ol tabIndex={0}>
        {listed.map((hero) => (
          <Row
            key={hero.id}
            {...hero}
            maxHp={findById(view.units, hero.id)?.maxHp ?? 1}
            score={scoreOf(mode, hero).value}
            rules={rules}
            isMarked={hero.id === marked}
            onFollow={onFollow}
          />
        ))}
      </ol>
      {onFollow && marked === null && <p class="faint hint">Pick a hero to follow.</p>}
    </section>
  );
}

interface RowProps extends Standing, Pick<Props, "onFollow"> {
  maxHp: number;
  score: ComponentChildren;
  rules: Ruleset;
  isMarked: boolean;
}

const Row = memo(({ maxHp, score, rules, isMarked, onFollow, ...hero }: RowProps) => (
  <li class={`${isMarked ? "marked" : ""} ${isAlive(hero) ? "" : "fallen"}`}>
    <span class="rank">{hero.team ? <TeamMark team={hero.team} /> : hero.rank}</span>
    <Figure {...lookOf(rules, hero)} label={classOf(rules, hero.class).title} />
    <span class="grows">
      <span class="who">
        <b>{hero.name}</b> {hero.bot && !hero.name.startsWith("Bot ") && <small>away</small>}
      </span>
      <Meter kind="hp" label={`${hero.name}'s HP`} value={hero.hp} max={maxHp} />
    </span>
    <span class="score">{score}</span>
    {onFollow && (
      <button
        type="button"
        class="covers"
        aria-label={`Follow ${hero.name}`}
        aria-pressed={isMarked}
        onClick={() => onFollow(isMarked ? null : hero.id)}
      />
    )}
  </li>
));

function TeamTotals({ teams, marked }: { teams: readonly Team[]; marked?: number }): ComponentChildren {
  return (
    <ul class="team-totals" aria-label="Teams">
      {rankedTeams(teams).map(({ id, points }) => (
        <li key={id} aria-current={id === marked}>
          <TeamMark team={id} />
          <b class="grows" aria-hidden="true">
            {teamStyle(id)?.name}
          </b>
          <span class="score">{points}</span>
        </li>
      ))}
    </ul>
  );
}
