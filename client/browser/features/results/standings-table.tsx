import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Standing } from "../../../../shared/modes/standings.ts";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import { isAlive } from "../../../../shared/rules/world.ts";
import { Name } from "../../components/name.tsx";
import { TeamMark } from "../../components/team-mark.tsx";
import { presentationOf, scoreOf } from "../../modes/presentation.ts";

type Column = [heading: string, cell: (hero: Standing) => string | number | undefined];

/** What `tilefray simulate` prints. */
const SCENARIO_COLUMNS: readonly Column[] = [
  ["Level", (hero) => hero.level],
  ["XP", (hero) => hero.xp],
  ["HP", (hero) => (isAlive(hero) ? hero.hp : "dead")],
  ["Row", (hero) => (isAlive(hero) ? hero.row : "")],
  ["Column", (hero) => (isAlive(hero) ? hero.col : "")],
];

function columnsOf(session: SessionInfo): readonly Column[] {
  const { mode, seats, capacity } = session;
  // Only a scenario has no seats.
  if (capacity === 0) return SCENARIO_COLUMNS;
  return [
    [presentationOf(session).score.heading, (hero) => scoreOf(mode, hero).value],
    ["Kills", (hero) => hero.kills],
    ["Deaths", (hero) => hero.deaths],
    ["Wins", ({ id }) => seats.find((seat) => seat.id === id)?.wins],
    ["Total", ({ id }) => seats.find((seat) => seat.id === id)?.points],
  ];
}

interface Props {
  session: SessionInfo;
  standings: readonly Standing[];
  you: number | null;
}

export function StandingsTable({ session, standings, you }: Props): ComponentChildren {
  const columns = columnsOf(session);
  const frame = useRef<HTMLDivElement>(null);
  // On a short screen only a few rows show, and yours should be one of them.
  useEffect(() => {
    const row = frame.current?.querySelector<HTMLElement>(".marked");
    if (row) frame.current?.scrollTo({ top: row.offsetTop + row.offsetHeight - frame.current.clientHeight });
  }, [you]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must be in reach of the keyboard.
    <div class="standings" ref={frame} tabIndex={0}>
      <table aria-label="Standings">
        <thead>
          <tr>
            {["#", "Hero", ...columns.map(([heading]) => heading)].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((hero) => (
            <tr key={hero.id} class={hero.id === you ? "marked" : undefined}>
              <td>{hero.rank}</td>
              <th scope="row">
                {hero.team && <TeamMark team={hero.team} />} <Name name={hero.name} />{" "}
                {hero.left && <small>left</small>}
              </th>
              {columns.map(([heading, cell]) => (
                <td key={heading}>{cell(hero)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
