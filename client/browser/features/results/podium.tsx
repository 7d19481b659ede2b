import type { ComponentChildren } from "preact";
import { rankedTeams, type Standing, winnersOf } from "../../../../shared/modes/standings.ts";
import type { View } from "../../../../shared/rules/view.ts";
import { lookOf } from "../../art/looks.ts";
import { teamStyle } from "../../art/teams.ts";
import { Figure } from "../../components/figure.tsx";
import { Icon } from "../../components/icon.tsx";
import { Name } from "../../components/name.tsx";
import { TeamMark } from "../../components/team-mark.tsx";
import { t } from "../../lib/i18n.ts";
import { winWordsOf } from "../../modes/arena/wins.tsx";
import { fateOf } from "../../modes/outcome.ts";
import { presentationOf, scoreOf } from "../../modes/presentation.ts";

/** How many of a team's heroes fit on its step. */
const MAX_ON_A_STEP = 3;

/** The best three heroes, or every team. */
export function Podium({ view, standings }: { view: View; standings: readonly Standing[] }): ComponentChildren {
  const { mode, rules } = view.match;
  const winners = winnersOf(mode, standings);
  const step = (id: number, rank: number, heroes: readonly Standing[], name: ComponentChildren, score: string) => (
    <li key={id} class={`rank-${rank}`}>
      {heroes.some((hero) => winners.includes(hero)) && <Icon name="crown" />}
      <span class="victors">
        {heroes.slice(0, MAX_ON_A_STEP).map((hero) => (
          <Figure key={hero.id} {...lookOf(rules, hero)} />
        ))}
      </span>
      <span class="step">
        <b>{name}</b>
        {heroes[0]?.wins !== undefined && <small>{winWordsOf(view.match).count(heroes[0].wins)}</small>}
        <small>
          {heroes.length > 0 && heroes.every(({ left }) => left)
            ? t({ message: "Left with {score}", comment: "Left the match. {score} is such as '3 points'" }, { score })
            : score}
        </small>
      </span>
    </li>
  );
  // A team's points come from the view, since they include those of heroes who have left.
  const teamSteps = rankedTeams(view.teams, standings).map(({ id, rank, points }) => {
    const name = (
      <>
        <TeamMark team={id} /> {teamStyle(id)?.name}
      </>
    );
    return step(
      id,
      rank,
      standings.filter(({ team }) => team === id),
      name,
      presentationOf(view.match).score.count(points),
    );
  });
  const heroSteps = standings
    .slice(0, 3)
    .map((hero) =>
      step(hero.id, hero.rank, [hero], <Name name={hero.name} whom={{ seat: hero.id }} />, scoreOf(mode, hero).text),
    );
  return (
    <>
      <ol class="podium" aria-label={t("Podium")}>
        {teamSteps.length > 0 ? teamSteps : heroSteps}
      </ol>
      {presentationOf(view.match).cooperative && <p class="party-fate">{fateOf(mode, standings)}.</p>}
    </>
  );
}
