import { useMemo } from "preact/hooks";
import type { Place } from "../../../../shared/rules/grid.ts";
import { useLooks } from "../../modes/use-looks.ts";
import type { Feed } from "../../state/feed.ts";
import { useScenes } from "../../state/feed.ts";
import { type SeenBy, withoutUnseen } from "../../state/sight.ts";
import { firstChoice, nextChoice } from "./director.ts";

/** Where the action is. While that is not `wanted`, it is null and costs nothing. */
export function useDirector(feed: Feed, wanted: boolean, tickMs: number, seenBy: SeenBy): Place | null {
  const looks = useLooks(feed.scene.view.match) ?? undefined;
  const latest = useMemo(
    () => ({ choice: wanted ? firstChoice(withoutUnseen(feed.scene.view, seenBy), looks) : null }),
    [feed, wanted],
  );
  useScenes(feed, (scene) => {
    latest.choice &&= nextChoice(latest.choice, { ...scene, view: withoutUnseen(scene.view, seenBy) }, tickMs, looks);
  });
  return latest.choice?.spot ?? null;
}
