import { useEffect, useMemo, useState } from "preact/hooks";
import type { MatchView } from "../../../shared/rules/view.ts";
import { objectiveLooksOf } from "./arena/looks.ts";
import type { ObjectiveLooks } from "./looks.ts";

type Match = Pick<MatchView, "mode"> & Partial<Pick<MatchView, "objective">>;

/** The looks of a match's mode or objective. They are null while they are being fetched. */
export function useLooks({ mode, objective }: Match): ObjectiveLooks | null {
  // If the script does not come, the match is shown without it.
  const fetching = useMemo(() => fetchLooks({ mode, objective })?.catch(() => ({})), [mode, objective]);
  const [fetched, setFetched] = useState<{ by: unknown; looks: ObjectiveLooks } | null>(null);
  const own = objectiveLooksOf({ mode, objective });
  useEffect(() => {
    void fetching?.then((looks) => setFetched({ by: fetching, looks: { ...looks, ...own } }));
  }, [fetching]);
  if (!fetching) return own;
  return fetched?.by === fetching ? fetched.looks : null;
}

/** Null if the looks that come with the page are enough. */
function fetchLooks(match: Match): Promise<ObjectiveLooks> | null {
  const { mode, objective } = match;
  if (mode === "classic") return import("./classic/looks.ts").then((script) => script.LOOKS);
  if (mode === "dungeon") return import("./dungeon/looks.ts").then((script) => script.LOOKS);
  const { layer, lesson, hints, fetchRest } = objectiveLooksOf(match);
  if (fetchRest) return fetchRest();
  if (!objective || (layer && lesson && hints)) return null;
  return import("./arena/plain-looks.ts").then((script) => script.plainLooksOf(objective));
}
