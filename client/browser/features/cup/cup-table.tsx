import type { ComponentChildren } from "preact";
import type { CupInfo, CupRow } from "../../../../shared/protocol/cup.ts";
import { lookOf } from "../../art/looks.ts";
import { Figure } from "../../components/figure.tsx";
import { Icon } from "../../components/icon.tsx";
import { Name } from "../../components/name.tsx";
import { t } from "../../lib/i18n.ts";
import { useSession } from "../../state/store.ts";
import { awardWords } from "./awards.ts";

/** How many of those who share the title fit side by side. */
const MAX_CHAMPIONS_DRAWN = 4;

/** The given rows of a cup's table. Until the cup is over, a name has the handicap of the next match beside it. */
export function CupTable({ rows }: { rows: readonly CupRow[] }): ComponentChildren {
  const { session, rules, you } = useSession();
  const handicapOf = ({ seat }: CupRow) => session.seats.find(({ id }) => id === seat)?.handicap;
  return (
    <ol class="cup-table" aria-label={t("Cup table")}>
      {rows.map((row, index) => {
        const award = row.award && awardWords(row.award);
        return (
          // Somebody who has left has no seat, and may share a name with somebody who came later.
          <li key={row.seat ?? `gone ${index}`} class={you !== null && row.seat === you ? "marked" : undefined}>
            <span class="place">{row.rank}</span>
            <Figure {...lookOf(rules, row)} />
            <span class="grows">
              <b>
                <Name name={row.name} handicap={handicapOf(row)} whom={row.seat ? { seat: row.seat } : undefined} />
              </b>
              {award && (
                <small class="award">
                  <b>{award.title}:</b> {award.detail}
                </small>
              )}
            </span>
            {row.seat === null && (
              <small>{t({ message: "left", context: "player", comment: "Has left the cup" })}</small>
            )}
            {row.gained > 0 && <small class="gained">+{row.gained}</small>}
            <span class="score">{row.points}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** What stands under the champions' names. */
function triumphOf(champions: number, points: number): string {
  const more = champions - MAX_CHAMPIONS_DRAWN;
  if (more > 0)
    return t(
      {
        message: "and {more} more share the cup with {points, plural, one {# point} other {# points}}",
        comment: "Under four champions' names",
      },
      { more, points },
    );
  return champions > 1
    ? t(
        {
          message: "share the cup with {points, plural, one {# point} other {# points}}",
          comment: "Under the champions' names",
        },
        { points },
      )
    : t(
        {
          message: "wins the cup with {points, plural, one {# point} other {# points}}",
          comment: "Under the champion's name",
        },
        { points },
      );
}

export function Champion({ cup }: { cup: CupInfo }): ComponentChildren {
  const { rules } = useSession();
  const champions = cup.table.filter(({ rank }) => rank === 1);
  const drawn = champions.slice(0, MAX_CHAMPIONS_DRAWN);
  if (!champions[0]) return null;
  return (
    <section class="champion" aria-label={t("Champion")}>
      <Icon name="crown" />
      <ul>
        {drawn.map((row, index) => (
          <li key={index}>
            <Figure {...lookOf(rules, row)} />
            <Name name={row.name} />
          </li>
        ))}
      </ul>
      <p>{triumphOf(champions.length, champions[0].points)}</p>
    </section>
  );
}
