import type { ComponentChildren } from "preact";
import { getPersonalPage } from "../../connection/api.ts";
import { loadKey } from "../identity.ts";
import { hashOf } from "../routes.ts";
import { SERVER } from "../site.ts";
import { useAnswer } from "./use-answer.ts";

export function Gain({ before, after }: { before: number; after: number }): ComponentChildren {
  if (after === before) return <b class="gain">±0</b>;
  return after > before ? <b class="gain up">+{after - before}</b> : <b class="gain down">−{before - after}</b>;
}

/** What a stored match did to your rating. It shows nothing if you were not rated. */
export function RatingChange({ matchId }: { matchId: string }): ComponentChildren {
  const { answer } = useAnswer(() => getPersonalPage(SERVER, loadKey()));
  const rating = answer?.matches.find(({ id }) => id === matchId)?.rating;
  if (!rating || !answer?.entry) return null;
  return (
    <p class="rating-change">
      Your rating: <b>{rating.after}</b> <Gain {...rating} /> · {/* In a tab of its own, so that the seat is kept. */}
      <a href={hashOf({ page: "ladder" })} target="_blank" rel="noopener">
        Rank {answer.entry.rank}
      </a>
    </p>
  );
}
