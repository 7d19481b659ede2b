import type { ComponentChildren } from "preact";
import { winsOf } from "../../../../shared/modes/arena/wins.ts";
import { rankedTeams, type Standing, standingsOf } from "../../../../shared/modes/standings.ts";
import type { SessionInfo } from "../../../../shared/protocol/messages.ts";
import { classOf, type Ruleset } from "../../../../shared/rules/ruleset.ts";
import type { View } from "../../../../shared/rules/view.ts";
import { findById, isAlive, type Team } from "../../../../shared/rules/world.ts";
import { lookOf } from "../../art/looks.ts";
import { INK } from "../../art/palette.ts";
import { teamStyle } from "../../art/teams.ts";
import { Figure } from "../../components/figure.tsx";
import { memo } from "../../components/memo.ts";
import { Meter } from "../../components/meter.tsx";
import { Name } from "../../components/name.tsx";
import { TeamMark } from "../../components/team-mark.tsx";
import { dungeonTitle } from "../../lib/built-in.ts";
import { known, t } from "../../lib/i18n.ts";
import { WinPips, winWordsOf } from "../../modes/arena/wins.tsx";
import type { ObjectiveLooks, WinWords } from "../../modes/looks.ts";
import { PRESENTATIONS, scoreOf } from "../../modes/presentation.ts";
import { useLooks } from "../../modes/use-looks.ts";

interface Props {
  view: View;
  session?: SessionInfo;
  /** A hero that is a bot's here stands in for nobody, though it may have a person's name. */
  seats?: readonly { id: number; bot: boolean }[];
  /** How many heroes to list. */
  most?: number;
  /** You, or the hero that you follow. */
  marked: number | null;
  /** Given for a spectator. */
  onFollow?(id: number | null): void;
  /** What goes under the heading. */
  children?: ComponentChildren;
}

/** Redrawing 200 rows at every tick would cost the map its frame rate. The result lists everybody. */
const MAX_LISTED = 24;

export const Scoreboard = memo(
  ({ view, session, seats = session?.seats, most = MAX_LISTED, marked, onFollow, children }: Props) => {
    const { mode, rules, winsNeeded } = view.match;
    const tagOf = useLooks(view.match)?.tag;
    const { cooperative } = PRESENTATIONS[mode];
    const cup = session?.cup;
    const contest = cup ? t("Cup: {match} of {matches}", { match: cup.match, matches: cup.matches }) : t("Scores");
    const standings = standingsOf(view);
    const listed = standings.filter(({ id }, index) => index < most || id === marked);
    return (
      <section class="scoreboard" aria-label={t("Scoreboard")}>
        <header>
          <h2>
            {session?.dungeonName
              ? dungeonTitle(session.dungeonName)
              : cooperative
                ? t({ message: "The party", comment: "The heroes who explore a dungeon together" })
                : contest}
          </h2>
          {session && (
            <span class="faint">{t("{count, plural, other {# watching}}", { count: session.spectators })}</span>
          )}
        </header>
        {children}
        {view.teams.length > 0 && (
          <TeamTotals
            view={view}
            tagOf={tagOf}
            teams={rankedTeams(view.teams, standings)}
            marked={listed.find(({ id }) => id === marked)?.team}
          />
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be in reach of the keyboard. */}
        <ol tabIndex={0}>
          {listed.map((hero) => {
            const unit = findById(view.units, hero.id);
            // What belongs to a team is shown once, with its total.
            const tag = hero.team ? undefined : tagOf?.(view, hero.id, hero.id === marked);
            return (
              <Row
                key={hero.id}
                {...hero}
                winsNeeded={hero.team ? 0 : winsNeeded}
                winWords={winWordsOf(view.match)}
                tag={tag?.text}
                tagColour={tag?.style.colour}
                tagShape={tag?.style.shape}
                maxHp={unit?.maxHp ?? 1}
                handicap={unit?.handicap}
                score={scoreOf(mode, hero).value}
                rules={rules}
                isMarked={hero.id === marked}
                hasBotSeat={seats?.some(({ id, bot }) => bot && id === hero.id)}
                onFollow={onFollow}
              />
            );
          })}
        </ol>
        {listed.length < standings.length && (
          <p class="faint">{t("{count, plural, one {# hero} other {# heroes}} in all", { count: standings.length })}</p>
        )}
        {onFollow && marked === null && <p class="faint hint">{t("Pick a hero to follow.")}</p>}
      </section>
    );
  },
);

/** They are all plain values, so that a row is drawn again only when it has changed. */
interface RowProps extends Standing, Pick<Props, "onFollow"> {
  winsNeeded: number;
  winWords: WinWords;
  tag?: string;
  tagColour?: string;
  tagShape?: string;
  maxHp: number;
  handicap?: number;
  score: ComponentChildren;
  rules: Ruleset;
  isMarked: boolean;
  /** In a try a bot keeps the name of the person who really played its hero, and stands in for nobody. */
  hasBotSeat?: boolean;
}

const Row = memo(
  ({ maxHp, score, rules, isMarked, onFollow, winsNeeded, winWords, tag, tagColour, tagShape, ...hero }: RowProps) => (
    <li class={`${isMarked ? "marked" : ""} ${isAlive(hero) ? "" : "fallen"}`}>
      <span class="rank">{hero.team ? <TeamMark team={hero.team} /> : hero.rank}</span>
      <Figure {...lookOf(rules, hero)} label={known(classOf(rules, hero.class).title)} />
      <span class="grows">
        <Who
          name={hero.name}
          handicap={hero.handicap}
          seat={onFollow && !isMarked && !hero.left ? null : hero.id}
          note={noteOn(hero)}
        />
        <Meter kind="hp" label={t("{name}'s HP", { name: hero.name })} value={hero.hp} max={maxHp} />
      </span>
      {tag && (
        <small class="side-tag">
          <svg class="icon" viewBox="-13 -13 26 26" aria-hidden="true">
            <path d={tagShape} fill={tagColour} stroke={INK} stroke-width="2.5" />
          </svg>
          {tag}
        </small>
      )}
      {winsNeeded > 0 && <WinPips wins={hero.wins ?? 0} needed={winsNeeded} words={winWords} />}
      <Score isLesser={winsNeeded > 0}>{score}</Score>
      {onFollow && !hero.left && (
        <button
          type="button"
          class="covers"
          aria-label={t({ message: "Follow {name}", comment: "With the camera" }, { name: hero.name })}
          aria-pressed={isMarked}
          onClick={() => onFollow(isMarked ? null : hero.id)}
        />
      )}
    </li>
  ),
);

function noteOn({ left, bot, name, hasBotSeat }: Standing & Pick<RowProps, "hasBotSeat">): string {
  if (left) return t({ message: "left", context: "player", comment: "Has left the match" });
  if (!bot || name.startsWith("Bot ")) return "";
  return hasBotSeat ? t("bot") : t({ message: "away", context: "player", comment: "Is absent for now" });
}

/** It stays as it is while the health and the points of its row change. With a `seat`, the name can be pressed. */
const Who = memo(
  ({ seat, note, ...hero }: Pick<RowProps, "name" | "handicap"> & { seat: number | null; note: string }) => (
    <span class="who">
      <b>
        <Name {...hero} whom={seat === null ? undefined : { seat }} />
      </b>{" "}
      {note && <small>{note}</small>}
    </span>
  ),
);

interface TotalsProps {
  view: View;
  tagOf: ObjectiveLooks["tag"];
  teams: readonly Team[];
  marked?: number;
}

function TeamTotals({ view, tagOf, teams, marked }: TotalsProps): ComponentChildren {
  const { winsNeeded } = view.match;
  return (
    <ul class={`team-totals ${winsNeeded || tagOf ? "detailed" : ""}`} aria-label={t("Teams")}>
      {teams.map(({ id, points }) => (
        <li key={id} aria-current={id === marked}>
          <TeamMark team={id} />
          <b class="grows" aria-hidden="true">
            {teamStyle(id)?.name}
          </b>
          {tagOf && <small>{tagOf(view, id).text}</small>}
          {winsNeeded > 0 && <WinPips wins={winsOf(view, id)} needed={winsNeeded} words={winWordsOf(view.match)} />}
          <Score isLesser={winsNeeded > 0}>{points}</Score>
        </li>
      ))}
    </ul>
  );
}

/** Beside captures or rounds, the stylesheet adds the unit. */
function Score({ isLesser, children }: { isLesser: boolean; children: ComponentChildren }): ComponentChildren {
  return (
    <span
      class={isLesser ? "score lesser" : "score"}
      data-unit={t({ message: "pts", comment: "Points, in very few letters" })}
    >
      {children}
    </span>
  );
}
