import { useMemo } from "preact/hooks";
import type { Place } from "../../../../shared/rules/grid.ts";
import type { Feed } from "../../state/feed.ts";
import { useScenes } from "../../state/feed.ts";
import { firstChoice, nextChoice } from "./director.ts";

/** Where the action is. While that is not `wanted`, it is null and costs nothing. */
export function useDirector(feed: Feed, wanted: boolean, tickMs: number): Place | null {
  const latest = useMemo(() => ({ choice: wanted ? firstChoice(feed.scene.view) : null }), [feed, wanted]);
  useScenes(feed, (scene) => {
    latest.choice &&= nextChoice(latest.choice, scene, tickMs);
  });
  return latest.choice?.spot ?? null;
}
