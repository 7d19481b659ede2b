import type { ComponentChildren } from "preact";
import type { PlayedMatch } from "../../../../shared/protocol/api.ts";
import { UNRATED_TEXTS, type UnratedReason } from "../../../../shared/protocol/unrated.ts";
import { onDemand } from "../../components/on-demand.tsx";
import { known, rich, t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { PRESENTATIONS } from "../../modes/presentation.ts";
import { useStore } from "../../state/store.ts";

// Only a player who has just been rated, and is not on the leaderboard, is offered a place there.
const Listing = onDemand(() => import("./listing.tsx").then((loaded) => loaded.Listing));

export function Gain({ before, after }: { before: number; after: number }): ComponentChildren {
  if (after === before) return <b class="gain">±0</b>;
  return after > before ? <b class="gain up">+{after - before}</b> : <b class="gain down">−{before - after}</b>;
}

/** Why a match did not rate you. Null where no rating is expected: in co-op, or without a ladder. */
export function whyNotRated({ mode, unrated }: PlayedMatch): string | null {
  if (!unrated || unrated === "ladder-off" || PRESENTATIONS[mode].cooperative) return null;
  return notRated(unrated);
}

function notRated(reason: UnratedReason): string {
  return `${t("Not rated.")} ${known(UNRATED_TEXTS[reason])}`;
}

/** What a stored match did to your rating, or why it did nothing. `unrated` is given if it rated nobody. */
export function RatingChange({ matchId, unrated }: { matchId: string; unrated?: UnratedReason }): ComponentChildren {
  const { answer, problem, askAgain } = useStore().personalPage.value;
  if (!answer && !problem) return null;
  const played = answer?.matches.find(({ id }) => id === matchId);
  const entry = answer?.entry;
  if (!played?.rating || !entry) {
    const forSpectators = unrated && unrated !== "mode" && unrated !== "ladder-off" && notRated(unrated);
    const reason = played ? whyNotRated(played) : forSpectators;
    return reason ? <p class="rating-change faint">{reason}</p> : null;
  }
  return (
    <div class="rating-change">
      <p>
        {rich("Your rating: {rating}", { rating: <b>{played.rating.after}</b> })} <Gain {...played.rating} />
        {entry.listed && (
          <>
            {" · "}
            {/* In a tab of its own, so that the seat is kept. */}
            <a href={hashOf({ page: "ladder" })} target="_blank" rel="noopener">
              {t("Rank {rank}", { rank: entry.rank })}
            </a>
          </>
        )}
      </p>
      {!entry.listed && <Listing entry={entry} onChanged={askAgain} />}
    </div>
  );
}
