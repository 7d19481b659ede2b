import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAP_NAMES, MAPS } from "../../../../shared/content/maps.ts";
import { MODIFIERS } from "../../../../shared/content/modifiers.ts";
import type { CupInfo, CupOffer } from "../../../../shared/protocol/cup.ts";
import { MapPicture } from "../../components/map-picture.tsx";
import { known, t } from "../../lib/i18n.ts";
import { isolated } from "../../lib/words.ts";
import { objectiveLooksOf, titleOf } from "../../modes/arena/looks.ts";
import { getPicturedContent } from "../../state/content.ts";
import { useAnswer } from "../../state/query.ts";
import { useSession } from "../../state/store.ts";

const MAX_VOTERS_NAMED = 3;

type Vote = NonNullable<CupInfo["vote"]>;

/** The offers for a cup's next match. A player presses one, and everybody sees the votes. */
export function Ballot({ cup, vote }: { cup: CupInfo; vote: Vote }): ComponentChildren {
  const { connection, session, you } = useSession();
  const seconds = useSecondsLeft(vote.endsInMs);
  const namesOf = (votes: readonly number[]): string =>
    votes.length > MAX_VOTERS_NAMED
      ? t("{count, plural, one {# vote} other {# votes}}", { count: votes.length })
      : votes.map((seat) => isolated(session.seats.find(({ id }) => id === seat)?.name ?? "")).join(", ");
  return (
    <section class="ballot" aria-label={t({ message: "Vote", comment: "A noun" })}>
      <header>
        <h3>
          {cup.match + 1 === cup.matches
            ? t("Vote for the last match. It counts double")
            : t("Vote for the next match")}
        </h3>
        <span class="score" role="timer">
          {t("{seconds} s", { seconds })}
        </span>
      </header>
      <div class="cup-offers">
        {vote.offers.map((offer, index) => {
          const face = (
            <>
              <OfferFace {...offer} voters={namesOf(offer.votes)} />
              {offer.votes.length > 0 && <span class="vote-count">{offer.votes.length}</span>}
            </>
          );
          return you === null ? (
            <div key={index} class="cup-offer">
              {face}
            </div>
          ) : (
            <button
              key={index}
              type="button"
              class="cup-offer"
              aria-pressed={offer.votes.includes(you)}
              onClick={() => connection.vote(index)}
            >
              {face}
            </button>
          );
        })}
      </div>
    </section>
  );
}

/** The notice has only the map's name, since it is sent again at every vote. */
function OfferedMapPicture({ map }: { map: string }): ComponentChildren {
  const picture = useAnswer(getPicturedContent).answer?.maps.find(({ name }) => name === map)?.picture;
  return picture ? <MapPicture tiles={picture} /> : null;
}

function OfferFace({ objective, map, mapTitle, modifiers, voters }: CupOffer & { voters: string }): ComponentChildren {
  const name = MAP_NAMES.find((builtIn) => builtIn === map);
  return (
    <>
      {name && <MapPicture tiles={MAPS[name].text.trim().split("\n")} />}
      {mapTitle && <OfferedMapPicture map={map} />}
      <span class="offer-words">
        <span class="offer-title">
          <b class="game">{titleOf(objective)}</b>
          <span class="where">
            {mapTitle ? <bdi>{mapTitle}</bdi> : name ? known(MAPS[name].title) : t("A random map")}
          </span>
          <span class="voters">{voters}</span>
        </span>
        <span class="gist">{objectiveLooksOf({ mode: "arena", objective }).blurb}</span>
        {modifiers.map((modifier) => (
          <span key={modifier} class="gist">
            <span class="badge">{known(MODIFIERS[modifier].title)}</span> {known(MODIFIERS[modifier].summary)}
          </span>
        ))}
      </span>
    </>
  );
}

/** Counts down by this device's clock from the server's latest word, so the two clocks need not agree. */
function useSecondsLeft(endsInMs: number): number {
  const [leftMs, setLeftMs] = useState(endsInMs);
  useEffect(() => {
    const endsAtMs = performance.now() + endsInMs;
    const timer = setInterval(() => setLeftMs(endsAtMs - performance.now()), 250);
    return () => clearInterval(timer);
  }, [endsInMs]);
  return Math.max(0, Math.ceil(leftMs / 1000));
}
